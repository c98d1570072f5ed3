"""The one list of what is a person's own. Backups, accounts and the question at sign-in all go by it.

A person owns their games, which are records, and items of the kinds below. An item is one line of text that never
changes and is never removed, so two sets of items merge by union. A new feature only has to add a kind.

Settings are not in the list: they describe how the game looks, and they follow rules of their own.
"""

import re
from dataclasses import dataclass

from .faults import check_version, damaged

GAME = "game"
LESSON = "lesson"  # the name of a finished lesson
FRIEND_RESULT = "friend"  # a friend's result link, without "#result="
SEEN_DEAL = "seen"  # the ID of a deal whose face-down cards were seen
UNRANKED = "unranked"  # a Daily Deal result that must not be ranked, and why
COUNT_FROM = "count-from"  # when the statistics were told to start again, and the time that they count from
PUZZLE_RESULT = "puzzle"  # a puzzle, a time, and whether it was missed, solved or earned a star
MISTAKE = "mistake"  # one that a review found, with its table if it was a blunder

ITEM_KINDS = (LESSON, FRIEND_RESULT, SEEN_DEAL, UNRANKED, COUNT_FROM, PUZZLE_RESULT, MISTAKE)
KINDS = (GAME, *ITEM_KINDS)

VERSION = 1
LONGEST_TEXT = 12_000  # the longest result link fits

_ITEM = re.compile(rf"{VERSION},([a-z][a-z-]{{0,29}}),([!-~]{{1,{LONGEST_TEXT}}})")


@dataclass(frozen=True, order=True)
class Item:
    kind: str  # a kind that only a later version knows is carried along like any other
    text: str  # printable ASCII without spaces

    def write(self) -> str:
        return f"{VERSION},{self.kind},{self.text}"


def parse_item(row: str) -> Item:
    """Checks the form alone. Raises TooNew or Malformed."""
    match = _ITEM.fullmatch(row)
    if not match:
        check_version(row, VERSION)
        raise damaged("an item cannot be read.")
    return Item(match[1], match[2])
