"""A game's log: two characters an action. It only ever grows, so two copies can be compared."""

from collections.abc import Iterable

from spider.rules.actions import DEAL, UNDO, Action, Move
from spider.rules.cards import KING

from .faults import damaged

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
RESTART = ".."  # outside the alphabet, so it can be found without decoding
_DEAL, _UNDO = "__", "--"


def pack(actions: Iterable[Action]) -> str:
    return "".join(map(_pack_one, actions))


def _pack_one(action: Action) -> str:
    if not isinstance(action, Move):
        return _DEAL if action == DEAL else _UNDO
    high, low = divmod((action.source * 10 + action.target) * KING + action.size - 1, 64)
    return ALPHABET[high] + ALPHABET[low]


def unpack(log: str) -> list[Action]:
    """The actions since the last restart."""
    return _unpack(log.rpartition(RESTART)[2])


def attempts(log: str) -> list[list[Action]]:
    """The actions between restarts, oldest first. The last is the attempt under way, and may be empty."""
    return [_unpack(attempt) for attempt in log.split(RESTART)]


def _unpack(attempt: str) -> list[Action]:
    pairs = [attempt[at : at + 2] for at in range(0, len(attempt), 2)]
    known = {pair: _unpack_one(pair) for pair in set(pairs)}
    return [known[pair] for pair in pairs]


def _unpack_one(pair: str) -> Action:
    if pair == _DEAL:
        return DEAL
    if pair == _UNDO:
        return UNDO
    high, low = ALPHABET.find(pair[0]), ALPHABET.find(pair[-1])
    columns, size = divmod(high * 64 + low, KING)
    if len(pair) != 2 or min(high, low) < 0 or columns >= 100:
        raise damaged("a game’s moves cannot be read.")
    return Move(columns // 10, columns % 10, size + 1)
