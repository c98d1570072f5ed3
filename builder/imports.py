"""Reads the game's imports, to tell what the first moves need from what can come later."""

import ast
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.util import resolve_name

from .errors import BuildError
from .packs import Files, module_name

# An import inside a function counts as needed first, unless it is of Python's library or of one of these. Only a
# dialog, a search or a link leads to them, and those wait for the part "rest".
LATER = (
    *("spider.online", "spider.solver", "spider.ui.dialogs", "spider.ui.panels", "spider.ui.online"),
    *(
        "spider.controller.lessons.catalogue.lesson_mode",
        "spider.controller.viewer.timeline",
        "spider.controller.viewer.viewer_mode",
    ),
    *("spider.history.sharing.friends", "spider.history.sharing.result"),
    *("spider.rules.other_programs", "spider.rules.play0", "spider.rules.written"),
)
# Besides the entry point: what chooses a new player's first deal, and what opens the games of one who is signed in.
FIRST = ("main", "spider.solver.peeking.proven", "spider.online.session")


@dataclass(frozen=True)
class Import:
    name: str
    in_function: bool


class Imports:
    def __init__(self, sources: Files) -> None:
        self._of = {module_name(path): _imports(path, code) for path, code in sources.items() if path.endswith(".py")}

    def first_modules(self) -> set[str]:
        found: set[str] = set()
        waiting = list(FIRST)
        while waiting:
            name = waiting.pop()
            if name in self._of and name not in found:
                found.add(name)
                waiting.append(name.rpartition(".")[0])
                waiting += (each.name for each in self._of[name] if not (each.in_function and _is_later(each.name)))
        return found

    def first_standard(self) -> list[str]:
        return _standard(each for name in self.first_modules() for each in self._of[name] if not each.in_function)

    def all_standard(self) -> list[str]:
        return _standard(each for imports in self._of.values() for each in imports)


def _is_later(name: str) -> bool:
    return any(f"{name}.".startswith(f"{package}.") for package in LATER)


def _standard(imports: Iterable[Import]) -> list[str]:
    return sorted({each.name for each in imports if each.name.partition(".")[0] in sys.stdlib_module_names})


def _imports(path: str, source: bytes) -> list[Import]:
    """`from a import b` gives `a` and `a.b`, since the line does not tell whether `b` is a module."""
    package = path.rpartition("/")[0].replace("/", ".")

    def within(nodes: Iterable[ast.AST], in_function: bool) -> Iterator[Import]:
        for node in nodes:
            if isinstance(node, ast.Import):
                yield from (Import(alias.name, in_function) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                names = module, *(f"{module}.{alias.name}" for alias in node.names)
                yield from (Import(name, in_function) for name in names)
            elif isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
                yield from within(node.orelse, in_function)
            elif not isinstance(node, ast.expr):
                yield from within(ast.iter_child_nodes(node), in_function or isinstance(node, ast.FunctionDef))

    try:
        return list(within(ast.parse(source, path).body, False))
    except SyntaxError as error:
        raise BuildError(f"game/{path}, line {error.lineno}: {error.msg}.") from None
