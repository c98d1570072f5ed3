import subprocess
import sys
from itertools import accumulate, pairwise

import pytest

from spider.rules.actions import DEAL, Move
from spider.rules.cards import parse_card
from spider.rules.position import Position
from spider.table.look import Look
from spider.table.marks import BLAME, HELD, Arrow, Reach, moved_cards
from spider.table.placement import Spot
from tests.rules.games import table
from tests.table.pictures import pixels

POSITION = table("2C | 9H 8S 7D", "TS", "", "9H " * 28, stock="5D " * 10)
OTHER_SIZE = (741, 390, 1)


def drawn(shown, now=10_000):
    shown.draw(now)
    return pixels(shown.screen)


def difference(one, other):
    return len(one) - (int.from_bytes(one) ^ int.from_bytes(other)).to_bytes(len(one)).count(0)


@pytest.mark.parametrize(
    "mark",
    [
        lambda shown: shown.point(Move(0, 2, 1), 0),
        lambda shown: shown.point(DEAL, 0),
        lambda shown: shown.mark([Reach(1, 5)]),
        lambda shown: shown.mark([(HELD, Spot(0, 3)), (BLAME, POSITION.columns[1])]),
        lambda shown: shown.mark_moved(POSITION.columns[0][-2:]),
        lambda shown: shown.light([parse_card("9H")]),
    ],
)
def test_a_mark_outlasts_a_change_of_size_and_leaves_no_trace(new_table, mark):
    resized, fresh = new_table(POSITION), new_table(POSITION, OTHER_SIZE)
    plain = drawn(fresh)
    for shown in resized, fresh:
        mark(shown)
        shown.draw(100)
    resized.arrange(Look(), OTHER_SIZE)
    # An arrow's smoothed edge differs by a few pixels where it crosses the border of a repainted part.
    assert difference(drawn(resized), drawn(fresh)) < 40
    assert difference(drawn(fresh), plain) > 400
    fresh.open(POSITION, 0)
    assert drawn(fresh) == plain


def test_an_arrow_ends_on_its_target(new_table):
    shown = new_table(POSITION)
    shown.mark([Arrow(Move(0, 2, 1))])
    inside = shown.layout.slot(2).grown(-6)
    shown.draw(0)
    assert bytes(shown.look.accent) in pixels(shown.screen, inside)


def test_a_reach_shows_its_number(new_table):
    shown = new_table(POSITION)
    pictures = set()
    for moves in 3, 5, 13:
        shown.mark([Reach(1, moves)])
        pictures.add(drawn(shown))
    assert len(pictures) == 3


def test_only_face_up_copies_light_up_and_they_stay_lit_through_a_move(new_table):
    position = table("9H | 9H 8S", "9S", "9H " * 30)
    plain, lit = new_table(position, OTHER_SIZE), new_table(position, OTHER_SIZE)
    lit.light([parse_card("9H")])
    for shown in plain, lit:
        shown.show(position.play(Move(0, 1, 1)), 0)
        drawn(shown)

    def differs(strip):
        point = strip.x + strip.w // 2, strip.y + min(strip.h // 2, 8)
        return plain.screen.get_at(point) != lit.screen.get_at(point)

    found = [[differs(strip) for strip in strips] for strips in lit.placement.strips[:3]]
    assert found == [[False, True], [False, False], [True] * 30]


def test_the_cards_last_moved_are_those_that_changed_column():
    moved = POSITION.play(Move(0, 2, 1))
    assert moved_cards(POSITION, moved) == moved_cards(moved, POSITION) == POSITION.columns[0][-1:]
    assert moved_cards(moved, moved.play(DEAL)) == ()


def test_a_sequence_of_mixed_suits_is_carried_together(new_table):
    shown = new_table(POSITION)
    head = shown.carry(Spot(0, 3), 80, 200)
    assert tuple(shown.motion.held) == POSITION.face_up(0)
    assert {pose.x for pose in shown.motion.held.values()} == {head.x}


def test_moves_in_turn_pass_through_each_position_and_can_be_interrupted(new_table):
    moves = Move(0, 2, 1), Move(0, 3, 1), Move(0, 1, 1), Move(3, 1, 1), Move(2, 1, 1)
    positions = list(accumulate(moves, Position.play, initial=table("2C | 9H 8S 7D", "TS", "", "")))
    shown = new_table(positions[0])
    shown.show_in_turn(positions[1:], 0)
    assert shown.placement.position is positions[-1]
    departures = []
    for before, following in pairwise(positions):
        card = moved_cards(before, following)[0]
        legs = (leg for leg in shown.motion.legs[card] if leg.source.x != leg.target.x)
        departures.append(next(leg.start for leg in legs if leg.start > max(departures, default=-1)))
    assert departures[-1] < 2000
    for interruption in positions[-1], positions[2]:
        shown.show_in_turn(positions[1:], 0)
        shown.draw(200)
        shown.show(interruption, 200)
        assert drawn(shown, 600) == drawn(new_table(interruption))
        assert not shown.moving
        shown.open(positions[0], 0)


def test_geometry_and_marks_need_no_pygame():
    modules = ", ".join(f"spider.table.{name}" for name in ("layout", "placement", "look", "timing", "marks"))
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; assert 'pygame' not in sys.modules"], check=True)
