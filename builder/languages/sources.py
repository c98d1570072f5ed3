"""Collects the messages of the page and of the game's code."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message

from spider.text.language import CONTEXT_ENDS

from ..errors import BuildError
from ..page import render
from ..paths import PACKAGE
from .markup import Found, marked

PAGE = "web/index.html"
# What the first arguments of each call are.
KEYWORDS = {
    "_": ("message",),
    "ngettext": ("message", "plural"),
    "pgettext": ("context", "message"),
    "Name": ("context", "message"),
    "Reason": ("message", "plural"),
}
NOTE = "# Translators:"
_NOT_IN_THE_BROWSER = ("cli", "builder", "server")


class _AnyFile(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return name


def page_messages() -> list[Found]:
    """Those of every edition of the page, each as often as it stands there."""
    found: list[Found] = []

    def note(message: Found) -> int:
        found.append(message)
        return 0

    blanks = dict.fromkeys(("address", "styles", "first_script", "words_script", "main_script", "policy", "build"), "")
    empty: dict[str, object] = {"embedded": {}, "licences": [], "languages": {}, "first_words": {}}
    for service, one_file in ("./", False), ("", False), ("", True):
        page = render("index.html", service=service, one_file=one_file, files=_AnyFile(), **blanks, **empty)
        marked(page.decode(), note)
    return found


def template() -> Catalog:
    """What gettext's tools call the .pot."""
    catalogue = Catalog()
    for found in page_messages():
        context, _end, english = found.key.rpartition(CONTEXT_ENDS)
        catalogue.add(english, locations=[(PAGE, 0)], auto_comments=[found.place], context=context or None)
    for path in sorted(PACKAGE.rglob("*.py")):
        if path.relative_to(PACKAGE).parts[0] not in _NOT_IN_THE_BROWSER:
            for message in code_messages(path, f"game/spider/{path.relative_to(PACKAGE).as_posix()}"):
                catalogue[message.id] = message
    return catalogue


def code_messages(path: Path, shown_as: str) -> Iterator[Message]:
    source = path.read_text("utf-8")
    if not any(f"{keyword}(" in source for keyword in KEYWORDS):
        return
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if not (isinstance(call.func, ast.Name) and call.func.id in KEYWORDS):
            continue
        given = dict(zip(KEYWORDS[call.func.id], call.args, strict=False))
        texts = {name: str(node.value) for name, node in given.items() if isinstance(node, ast.Constant)}
        if len(texts) == len(given):
            english = (texts["message"], texts["plural"]) if "plural" in texts else texts["message"]
            notes = _note_above(lines, call.lineno)
            yield Message(english, locations=[(shown_as, 0)], auto_comments=notes, context=texts.get("context"))
        elif call.func.id != "Reason":
            raise BuildError(f"{shown_as}, line {call.lineno}: a message must be written out where it is looked up.")


def _note_above(lines: list[str], line: int) -> list[str]:
    above = lines[line - 2].strip()
    return [above.removeprefix(NOTE).strip()] if above.startswith(NOTE) else []
