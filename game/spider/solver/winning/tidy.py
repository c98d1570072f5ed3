"""Shortens a winning line, so that it is pleasant to watch and cheap to play."""

from spider.rules.actions import Move, Play
from spider.rules.errors import Illegal
from spider.rules.position import Position
from spider.solver.task import Task

LOOK_AHEAD = 24


def polished(position: Position, line: tuple[Play, ...]) -> Task[tuple[Play, ...]]:
    """The line tidied, and then replayed by the rules: nobody is told of a win on the search's word alone."""
    line = yield from _tidied(position, line)
    for play in line:
        position = position.play(play)
        yield 1.0
    if not position.won:
        raise AssertionError("The solver's line does not win.")
    return line


def _tidied(position: Position, line: tuple[Play, ...]) -> Task[tuple[Play, ...]]:
    """Where cards move twice and could have moved once, or not at all, they do."""
    plays, views = list(line), [position]
    for play in plays:
        views.append(views[-1].play(play))
        yield 0.0
    at = 0
    while at < len(plays):
        yield at / len(plays)
        for end, shorter in _shortcuts(plays, at):
            passed = _replayed(views[at], shorter)
            if passed and _same(passed[-1], views[end]):
                plays[at:end], views[at:end] = shorter, passed[:-1]
                break
        else:
            at += 1
    return tuple(plays)


def _shortcuts(plays: list[Play], at: int) -> list[tuple[int, list[Play]]]:
    """Ways to merge the move at `at` with a later one that takes the same cards on, each with where it ends."""
    first, found = plays[at], list[tuple[int, list[Play]]]()
    if not isinstance(first, Move):
        return found
    for end, second in enumerate(plays[at + 1 : at + LOOK_AHEAD], at + 2):
        if isinstance(second, Move) and second.source == first.target and second.size == first.size:
            between, direct = plays[at + 1 : end - 1], first._replace(target=second.target)
            ways = [between] if direct.source == direct.target else [[direct, *between], [*between, direct]]
            found += [(end, way) for way in ways]
    return found


def _replayed(position: Position, plays: list[Play]) -> list[Position] | None:
    passed = [position]
    try:
        for play in plays:
            passed.append(passed[-1].play(play))
    except Illegal:
        return None
    return passed


def _same(one: Position, other: Position) -> bool:
    """Twins may have changed places."""
    return one.hidden == other.hidden and all(
        a == b or [card & 63 for card in a] == [card & 63 for card in b]
        for a, b in zip(one.columns, other.columns, strict=True)
    )
