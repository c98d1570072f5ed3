"""Keeps the editor's work on this device. docs/formats.md has the format."""

import json
from typing import Literal, NamedTuple, get_args

from spider.history.storage.saves import Saves
from spider.rules.cards import SUIT_LETTERS, code, parse_card_or_unknown
from spider.rules.errors import Explained
from spider.rules.position import Position
from spider.rules.variants import VARIANTS

from .draft import Draft

VERSION = 1
COPY, CORRECTION = "draft", "correction"  # two keys, so that a correction never replaces an unfinished copy

Step = Literal["suits", "cards", "check"]


class Work(NamedTuple):
    draft: Draft
    step: Step
    column: int = 0


class Stored(NamedTuple):
    work: Work
    corrects: str  # names the game and the point in it; empty for a new copy
    is_open: bool


def save(saves: Saves, stored: Stored) -> None:
    draft, step, column = stored.work
    fields = {
        "version": VERSION,
        "variant": draft.table.variant.id,
        "columns": [" ".join(map(code, pile)) for pile in draft.table.columns],
        "down": draft.table.hidden,
        "finished": None if draft.finished is None else "".join(SUIT_LETTERS[suit] for suit in draft.finished),
        "gaps": draft.free_dealing,
        "step": step,
        "column": column,
        "corrects": stored.corrects,
        "open": stored.is_open,
    }
    saves.set_notes(_key(stored.corrects), [json.dumps(fields)])


def load(saves: Saves, corrects: str) -> Stored | None:
    """None if there is no such draft, or if it cannot be read."""
    try:
        stored = _parse(saves.notes(_key(corrects))[0])
    except (Explained, ValueError, LookupError, TypeError, AttributeError):
        return None
    return stored if stored.corrects == corrects else None


def forget(saves: Saves, corrects: str) -> None:
    saves.set_notes(_key(corrects), [])


def _key(corrects: str) -> str:
    return CORRECTION if corrects else COPY


def _parse(note: str) -> Stored:
    fields = json.loads(note)
    variant = {variant.id: variant for variant in VARIANTS}[fields["variant"]]
    count = len(variant.heights)
    if fields["version"] != VERSION or fields["step"] not in get_args(Step) or fields["column"] not in range(count):
        raise ValueError(note)
    finished = None if fields["finished"] is None else tuple(map(SUIT_LETTERS.index, fields["finished"]))
    draft = Draft(Position(variant, ((),) * count, (0,) * count, ()), finished, fields["gaps"])
    for column in range(count):
        cards = tuple(map(parse_card_or_unknown, fields["columns"][column].split()))
        draft = draft.with_column(column, cards, range(len(cards) + 1).index(fields["down"][column]))
    return Stored(Work(draft, fields["step"], fields["column"]), fields["corrects"], fields["open"])
