"""Joins the core's Python files into one Cython module, so that the C compiler can inline across them.

On the way, the names of spider/solver/core/c.pyi become what Cython calls them, and constants become literals.
"""

import ast
import hashlib
import re
from collections.abc import Iterable, Sequence
from graphlib import TopologicalSorter
from pathlib import Path

PRELUDE = '''\
# cython: language_level=3, infer_types=True, cdivision=True
# cython: auto_pickle=False, binding=False, initializedcheck=False
cimport cython
from cython cimport ccall, cfunc
from libc.math cimport sqrt
from libc.stdlib cimport free
from libc.string cimport memset

ctypedef signed char Int8
ctypedef short Int16
ctypedef unsigned long long Key
ctypedef float Float32

cdef extern from *:
    """
    static void *allocated(void *items) {
        if (!items) Py_FatalError("The solver ran out of memory.");
        return items;
    }
    #define resized(items, size) allocated(realloc(items, size))
    #define zeroed(size) allocated(calloc(size, 1))
    """
    void *resized(void *items, size_t size)
    void *zeroed(size_t size)
    int lowest_bit "__builtin_ctz" (int bits)
    int count_bits "__builtin_popcount" (int bits)
'''
C_TYPES = {"int": "cython.int", "bool": "cython.bint", "float": "cython.double", "Any": "object"}


def joined(files: Sequence[Path]) -> str:
    modules = {path.stem: ast.parse(path.read_text(encoding="utf-8"), path) for path in sorted(files)}
    needs = {
        name: [(node.module or "").rpartition(".")[2] for node in module.body if isinstance(node, ast.ImportFrom)]
        for name, module in modules.items()
    }
    lowering = _Lowering()
    order = [name for name in TopologicalSorter(needs).static_order() if name in modules]
    code = "\n".join(ast.unparse(ast.fix_missing_locations(lowering.visit(modules[name]))) for name in order)
    # Without a suffix, Cython takes a number this long for a Python object.
    code = PRELUDE + re.sub(r"\b\d{12,}\b", r"\g<0>ULL", code)
    return f"{code}\nSOURCE = {source_hash(files)!r}\n"


def source_hash(files: Iterable[Path]) -> str:
    """A compiled module keeps this as `SOURCE`, which tells whether it is stale."""
    return hashlib.sha256("".join(path.read_text(encoding="utf-8") for path in files).encode()).hexdigest()


def _expression(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body


def _call_of(name: str, node: ast.AST | None) -> ast.Call | None:
    return node if isinstance(node, ast.Call) and ast.unparse(node.func) == name else None


class _Lowering(ast.NodeTransformer):
    def __init__(self) -> None:
        self.constants: dict[str, int] = {}
        self.structs: list[str] = []
        self.inside: ast.FunctionDef | None = None

    def c_type(self, node: ast.expr) -> str:
        if isinstance(node, ast.BinOp):
            return "object"
        if isinstance(node, ast.Subscript):
            outer = ast.unparse(node.value)
            return f"cython.pointer[{self.c_type(node.slice)}]" if outer == "Array" else outer
        name = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ast.unparse(node)
        return C_TYPES.get(name, name)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        return None

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return _expression(str(self.constants[node.id])) if node.id in self.constants else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        value = node.value and self.visit(node.value)
        if ast.unparse(node.annotation) == "Final" and value:
            name = ast.unparse(node.target)
            self.constants[name] = eval(ast.unparse(value), {})
            return ast.parse(f"{name} = {self.constants[name]}").body[0]
        return ast.AnnAssign(node.target, _expression(self.c_type(node.annotation)), value, node.simple)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | list[ast.stmt]:
        name = ast.unparse(node.targets[0])
        if call := _call_of("array", node.value):
            length = eval(ast.unparse(call.args[1]), dict(self.constants))
            cleared = f"; memset({name}, 0, sizeof({name}))" if self.inside else ""
            return ast.parse(f"{name}: {self.c_type(call.args[0])}[{length}]{cleared}").body
        for struct in self.structs:
            if (call := _call_of(struct, node.value)) and not call.keywords:
                return ast.parse(f"{name}: {struct}; memset(cython.address({name}), 0, sizeof({name}))").body
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = ast.unparse(node.func)
        if name in ("cast", "sizeof"):
            node.func, node.args[0] = _expression(f"cython.{name}"), _expression(self.c_type(node.args[0]))
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        for argument in node.args.args:
            argument.annotation = argument.annotation and _expression(self.c_type(argument.annotation))
        if node.returns and node.decorator_list:
            node.returns = _expression(self.c_type(node.returns).replace("None", "cython.void"))
            # Only work on Python objects can raise, and checking after every other call would be slow.
            if not re.search(r"\b(object|list)\b", ast.unparse(node.args) + " " + ast.unparse(node.returns)):
                node.decorator_list.append(_expression("cython.exceptval(check=False)"))
        else:
            node.returns = None
        self.inside = node
        self.generic_visit(node)
        self.inside = None
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        if not node.bases:
            node.decorator_list = [_expression("cython.final"), _expression("cython.cclass")]
            return node
        fields = {ast.unparse(f.target): ast.unparse(f.annotation) for f in node.body if isinstance(f, ast.AnnAssign)}
        self.structs.append(node.name)
        members = ", ".join(f"{name}={kind}" for name, kind in fields.items())
        return ast.parse(f"{node.name} = cython.struct({members})").body[0]
