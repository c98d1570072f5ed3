"""The search for a puzzle's goal agrees with trying every move by the plain rules."""

from random import Random

import pytest

from spider.rules.actions import DEAL
from spider.rules.cards import KING, make_face
from spider.rules.position import Position
from spider.rules.variants import Variant
from spider.solver import finish
from spider.solver.fair.goals import Wanted, out_of_reach, shortest_way


def small_table(dice):
    """One or two suits in a few pieces, piled at random on four columns."""
    pieces = []
    for suit in range(dice.choice([1, 2])):
        cuts = sorted(dice.sample(range(1, KING), 3))
        run = [make_face(rank, suit) for rank in range(KING, 0, -1)]
        pieces += [tuple(run[start:end]) for start, end in zip([0, *cuts], [*cuts, KING], strict=True)]
    dice.shuffle(pieces)
    hidden = tuple(dice.choice([0, 0, 1]) for _ in range(4))
    columns = [(make_face(KING, 3),) * down for down in hidden]
    for piece in pieces:
        columns[dice.randrange(4)] += piece
    return Position(Variant(suits=4), tuple(columns), hidden, ()).settled()._replace(runs=())


def is_met(wanted, start, position):
    has_turned = position.hidden != start.hidden
    return (
        has_turned >= wanted.turn and len(position.runs) >= wanted.runs and position.columns.count(()) >= wanted.empty
    )


def fewest_moves(wanted, start):
    seen, edge, moves = {start}, [start], 0
    while edge:
        moves, reached = moves + 1, {each.play(play) for each in edge for play in each.legal() if play != DEAL}
        if any(is_met(wanted, start, each) for each in reached):
            return moves
        edge = [each for each in reached - seen if each.hidden == start.hidden]
        seen |= reached
    return None


@pytest.mark.parametrize("aim", ["run", "empty", "turn"])
def test_it_finds_a_shortest_way_or_proves_that_there_is_none(aim):
    dice, lengths = Random(aim), set()
    for _ in range(25):
        start = small_table(dice)
        empty = start.columns.count(())
        wanted = {"run": Wanted(False, 1, 0), "empty": Wanted(False, 0, empty + 1), "turn": Wanted(True, 0, empty)}[aim]
        if empty > 1:  # the plain rules would take too long
            continue
        fewest, way = fewest_moves(wanted, start), finish(shortest_way(start, wanted, 30))
        assert (way and len(way)) == fewest
        assert finish(out_of_reach(start, wanted)) == (fewest is None)
        end = start
        for move in way or ():
            assert end.hidden == start.hidden
            end = end.play(move)
        assert is_met(wanted, start, end) == (way is not None)
        lengths.add(fewest)
    assert None in lengths
    assert len(lengths) > 3
