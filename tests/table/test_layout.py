from itertools import pairwise

import pytest

from spider.rules.notation import parse_deal
from spider.table.layout import INDEX, MOST_PIXELS, Box, Layout, pixel_size
from spider.table.look import Look
from spider.table.placement import Placement, Spot
from tests.rules.games import table

# The table's own size in CSS pixels, and the pixel ratio.
SCREENS = [
    (320, 510, 2),
    (360, 580, 3),
    (390, 780, 3),
    (567, 360, 2),
    (771, 390, 3),
    (1440, 848, 1.25),
    (3840, 2050, 2),
]
LOOKS = [Look(), Look(left_handed=True, large_indices=True), Look(deck_by_thumb=True), Look(large_print=True)]
TALL = "2C 2C 2C 2C 2C | " + "KS QH JS TH 9S 8S 7S 6S 5S 4H " * 3


def placement_of(position, screen=SCREENS[5], look=LOOKS[0], fanned=None):
    return Placement(Layout(*pixel_size(*screen), position.variant, look), position, fanned)


def inside(box, layout):
    return box.overlap(Box(0, 0, layout.width, layout.height)) == box.w * box.h


def without_foot(box, layout, look):
    """In large print, a notice may cover the part of a column's last card that lies below its rank and suit."""
    foot = layout.card.h - layout.card.head
    return box._replace(h=box.h - foot) if look.large_text and box.h >= layout.card.h else box


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("deal", ["spider1-1", "spiderette1-1"])
def test_everything_has_a_place_of_its_own(screen, look, deal):
    layout = placement_of(parse_deal(deal).opening(), screen, look).layout
    lanes = [without_foot(layout.lane(column), layout, look) for column in range(len(layout.lefts))]
    boxes = [*layout.runs, layout.deck, layout.scoreboard, layout.notices, *lanes]
    assert all(inside(box, layout) for box in boxes)
    assert not [(one, other) for at, one in enumerate(boxes) for other in boxes[:at] if one.overlap(other)]
    assert min(layout.deck_target[2:]) >= 44 * layout.ratio - 1
    assert (layout.tray.x < layout.deck.x) is not look.left_handed
    assert min(layout.notices[2:]) >= 60 * layout.ratio - 1


@pytest.mark.parametrize("screen", SCREENS[:5])
def test_ten_columns_fill_the_width(screen):
    layout = placement_of(table(), screen).layout
    assert 10 * layout.card.w > 0.8 * layout.field.w
    assert layout.field.w == layout.width or layout.field.h > 0.97 * layout.height


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("fanned", [None, 0, 9])
def test_thirty_face_up_cards_stay_on_screen_and_each_can_be_pressed(screen, look, fanned):
    placement = placement_of(table(filler=TALL), screen, look, fanned)
    for column in (0, 9) if fanned is None else [fanned]:
        for size, strip in enumerate(reversed(placement.strips[column][5:]), 1):
            assert inside(strip, placement.layout)
            assert placement.spot_at(strip.x + strip.w / 2, strip.y + strip.h / 2) == Spot(column, size)
            assert fanned is None or strip.h >= placement.layout.card.strip
            assert not without_foot(strip, placement.layout, look).overlap(placement.notice_room)
            assert not strip.overlap(placement.layout.scoreboard)


def test_face_down_cards_give_way_first_and_then_the_inside_of_a_run():
    def heights(column):
        placement = placement_of(table(column), SCREENS[4])
        return [strip.h / placement.layout.card.strip for strip in placement.strips[0]]

    roomy, tight = heights("2C 2C | 9H"), heights("2C 2C 2C 2C 2C | " + "9H " * 12)
    assert tight[0] < roomy[0]
    assert min(tight[5:]) >= 0.9
    even = heights("3D 9C KS QS JS TS 9S 8S 7S 6S 5S 4D 9H 3D 9C 5H")
    assert len(set(even[:-1])) == 1
    long = heights("3D 9C " + "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S " * 3 + "4D 9H")
    assert max(long[3:13]) < 0.25 < 0.7 <= min(*long[:3], *long[13:15], *long[37:])


def test_notices_may_spread_over_bare_table():
    short, long = (placement_of(table(column), SCREENS[2]) for column in ("9H", TALL))
    assert short.notice_room.h > 4 * long.notice_room.h >= 4 * long.layout.notices.h


@pytest.mark.parametrize("screen", SCREENS)
def test_large_print_is_never_the_smaller_print(screen):
    def rank_height(look, cards):
        placement = placement_of(table("9H " * cards), screen, look)
        return placement.indices[0] or placement.layout.card.strip * INDEX

    assert rank_height(Look(large_print=True), 1) > 1.4 * rank_height(Look(), 1)
    # Both have much the same room, and sizes come in steps.
    assert all(rank_height(Look(large_print=True), n) > 0.85 * rank_height(Look(), n) for n in range(2, 31))


def test_the_canvas_follows_the_pixel_ratio_up_to_a_cap():
    assert pixel_size(1000, 600, 1.25) == (1250, 750, 1.25)
    width, height, _ = pixel_size(3840, 2160, 3)
    assert width * height == pytest.approx(MOST_PIXELS, rel=0.001)


def test_a_drop_goes_to_the_legal_column_it_overlaps_most_at_any_height():
    placement = placement_of(table("5S", "KD", "6H", "6S"))
    layout = placement.layout

    def dropped(columns_across, y=layout.height - layout.card.h):
        held = Box(round(layout.lefts[0] + layout.pitch * columns_across), y, *layout.card[:2])
        return placement.drop_column(held, 0, [2, 3])

    assert [dropped(across) for across in (0.2, 1, 1.3, 2.4, 2.6, 3.8, 6)] == [None, 1, 2, 2, 3, 3, 6]
    assert dropped(2, y=-layout.card.h) is None


def test_columns_are_evenly_spaced():
    gaps = [right - left for left, right in pairwise(placement_of(table()).layout.lefts)]
    assert max(gaps) - min(gaps) <= 1
