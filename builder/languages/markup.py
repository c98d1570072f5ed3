"""Finds the messages of a rendered page, and numbers them so that web/shell/language/translate.js can replace them.

A message is a stretch of text together with the emphasis inside it, or the value of an attribute that is read or heard.
"""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from spider.text.language import CONTEXT_ENDS

EMPHASIS = re.compile(r"</?(?:b|i|em|strong|kbd|code)>")
_TOKEN = re.compile(r"<(script|style|noscript|pre|textarea|title)\b.*?</\1>|<[^>]*>|[^<]+", re.DOTALL)
_WORDED = re.compile(r'(?<=\s)(title|aria-label|placeholder|alt|(?<=name="description" )content)="([^"]*)"')
_NEVER_CLOSED = re.compile(r"<(?:!|(?:br|hr|img|input|link|meta|wbr)\b|.*/>$)", re.DOTALL)
_SHOWN_BY_THE_GAME = re.compile(r'^<(?:dialog(?! id="menu")|aside)|id="(?:review|watchbar|touch-table|table-help)"')
_WORD = re.compile(r"[^\W\d_]{2}")


@dataclass(frozen=True)
class Found:
    key: str  # the English, after any context
    place: str  # tells a translator where it is
    is_first: bool  # whether it can be seen while the game loads


def marked(page: str, number: Callable[[Found], int]) -> str:
    return "".join(_Marker(number).parts(page))


class _Marker:
    def __init__(self, number: Callable[[Found], int]) -> None:
        self._number = number
        self._open: list[str] = []  # the tags around the place that has been reached

    def parts(self, page: str) -> Iterator[str]:
        stretch: list[str] = []
        for match in _TOKEN.finditer(page):
            token, whole_element = match[0], match[1]
            if EMPHASIS.fullmatch(token) or not token.startswith("<"):
                stretch.append(token)
                continue
            if token.startswith("</"):
                yield self._stretch(stretch)
                self._open.pop()
                yield token
                continue
            yield self._stretch(stretch)
            tag, _end, rest = token.partition(">")
            self._open.append(tag)
            yield f"{self._tag(tag, rest.removesuffix('</title>') if whole_element == 'title' else '')}>{rest}"
            if whole_element or _NEVER_CLOSED.match(token):
                self._open.pop()
        yield self._stretch(stretch)

    def _stretch(self, tokens: list[str]) -> str:
        """Empties the list. Emphasis with no words beside it is no part of a message."""
        depth, depths = 0, []
        for token in tokens:
            depth += -1 if token.startswith("</") else token.startswith("<")
            depths.append(depth)
            if depth < 0:
                break
        is_whole = depth == 0 and any(
            at == 0 and not token.startswith("<") and token.strip() for token, at in zip(tokens, depths, strict=True)
        )
        written = self._text("".join(tokens)) if is_whole else "".join(map(self._piece, tokens))
        tokens.clear()
        return written

    def _piece(self, token: str) -> str:
        if token.startswith("</"):
            self._open.pop()
        elif token.startswith("<"):
            self._open.append(token[:-1])
        return token if token.startswith("<") else self._text(token)

    def _text(self, text: str) -> str:
        words = text.strip()
        number = self._found(words)
        return text if number is None else text.replace(words, f"<!--{number}-->{_english(words)}<!--/-->")

    def _tag(self, tag: str, text: str) -> str:
        named = [*_WORDED.findall(tag), ("text", text)]
        numbers = [f"{name}:{number}" for name, words in named if (number := self._found(words, name)) is not None]
        tag = _WORDED.sub(lambda match: f'{match[1]}="{_english(match[2])}"', tag)
        return f'{tag} data-words="{" ".join(numbers)}"' if numbers else tag

    def _found(self, words: str, attribute: str = "") -> int | None:
        key = html.unescape(re.sub(r"[ \n]+", " ", words))
        if not _WORD.search(EMPHASIS.sub("", key)) or any('translate="no"' in tag for tag in self._open):
            return None
        ids = [found[1] for tag in self._open if (found := re.search(r'\sid="([^"]*)"', tag))]
        names = [tag[1:].split()[0] for tag in self._open]
        kind = "button" if "button" in names else names[-1]
        kind = "toolbar button, very short" if any('class="tool"' in tag for tag in self._open) else kind
        kind = "for a screen reader" if attribute == "aria-label" else kind
        place = f"{kind}, in #{ids[0]}" if ids else kind
        return self._number(Found(key, place, not any(map(_SHOWN_BY_THE_GAME.search, self._open))))


def _english(words: str) -> str:
    return words.rpartition(CONTEXT_ENDS)[2]
