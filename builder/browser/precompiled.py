"""Dataclasses and named tuples write their methods as source text. Compiling it would double the time of the imports.

The build imports the game once and ships what was compiled. Any other text is still compiled when it comes up.
"""

import collections
import dataclasses
import marshal
from types import CodeType
from typing import Any

_code_by_source: dict[str, CodeType] = {}


def use(shipped: bytes) -> None:
    _code_by_source.update(marshal.loads(shipped))
    # A module's own names hide the built-in ones.
    vars(dataclasses)["exec"] = _exec
    vars(collections)["eval"] = _eval


def all_compiled() -> bytes:
    """For the build. Format 2 gives the same bytes every time."""
    return marshal.dumps(dict(sorted(_code_by_source.items())), 2)


def _exec(source: str, *namespaces: dict[str, Any]) -> None:
    exec(_compiled(source, "exec"), *namespaces)


def _eval(source: str, *namespaces: dict[str, Any]) -> object:
    return eval(_compiled(source, "eval"), *namespaces)


def _compiled(source: str, mode: str) -> CodeType:
    if source not in _code_by_source:
        _code_by_source[source] = compile(source, "<string>", mode)
    return _code_by_source[source]
