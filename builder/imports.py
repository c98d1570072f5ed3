"""Finds what the game imports of Python's library, so that the rest of the library can be left out of the download."""

import ast
import sys
from collections.abc import Iterator

from .errors import BuildError
from .packs import Files


def standard_imports(sources: Files) -> list[str]:
    names = {name for path, source in sources.items() if path.endswith(".py") for name in _imports(path, source)}
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def _imports(path: str, source: bytes) -> Iterator[str]:
    """`from a import b` gives `a` and `a.b`, since the line does not tell whether `b` is a module."""
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"game/{path}, line {error.lineno}: {error.msg}.") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
