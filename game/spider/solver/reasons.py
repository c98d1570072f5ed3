"""Says in a few words why each play of a plan is made."""

from itertools import pairwise

from spider.rules.actions import Move, Play
from spider.rules.cards import SUIT_NAMES, fits, follows, suit
from spider.rules.position import Position


def reasons(view: Position, plan: tuple[Play, ...]) -> list[str]:
    """A plan falls into stretches, each ending with a play that gains something on the stretch's start."""
    told: list[str] = []
    start, steps = view, 0
    dealing = not isinstance(plan[-1], Move)
    for index, play in enumerate(plan):
        before, view, steps = view, view.play(play), steps + 1
        if not isinstance(play, Move):
            told += _steps(steps - 1, "prepares for the deal", "prepare for the deal")
            return [*told, "deals, as nothing else helps" if index == 0 else "deals, now that the table is ready"]
        filling = dealing and before.blocking_gaps() and _only_fills(before, plan[index:-1])
        gain = _gain(start, before, view, play)
        if filling:
            told += _steps(steps - 1, "prepares for the deal", "prepare for the deal")
            told.append("fills the gap so that you can deal")
        elif gain:
            told += _steps(steps, *gain)
        else:
            continue
        start, steps = view, 0
    return told


def _steps(count: int, alone: str, aim: str) -> list[str]:
    return [alone] if count == 1 else [f"step {step} of {count} to {aim}" for step in range(1, count + 1)]


def _only_fills(view: Position, moves: tuple[Play, ...]) -> bool:
    return len(moves) == len(view.blocking_gaps())


def _gain(start: Position, before: Position, after: Position, move: Move) -> tuple[str, str] | None:
    """What has been gained since `start`, as said of one play and of several."""
    card, onto = before.columns[move.source][-move.size], before.columns[move.target]
    name = SUIT_NAMES[suit(card)]
    if len(after.runs) > len(start.runs):
        return f"finishes a run of {name}", f"finish a run of {name}"
    if after.hidden != start.hidden:
        return "turns a card", "turn a card"
    if _gaps(after) > _gaps(start):
        return "frees a column", "free a column"
    if _gaps(after) == _gaps(start) and onto:
        suited, ordered = _joins(after)
        was_suited, was_ordered = _joins(start)
        if suited > was_suited and follows(card, onto[-1]):
            return f"joins the {name}", f"join the {name}"
        if ordered > was_ordered and suited >= was_suited:
            return "puts cards in order", "put cards in order"
    return None


def _gaps(view: Position) -> int:
    return view.columns.count(())


def _joins(view: Position) -> tuple[int, int]:
    """How many face-up cards lie on the next rank in their own suit, and in any suit."""
    pairs = [pair for column in range(len(view.columns)) for pair in pairwise(view.face_up(column))]
    return sum(follows(card, onto) for onto, card in pairs), sum(fits(card, onto) for onto, card in pairs)
