"""Ranks and suits, measured by their ink."""

from itertools import combinations, groupby

import pytest

from spider.rules.cards import KING, SPADES, UNKNOWN, make_face
from spider.table.faces import Faces
from spider.table.layout import Layout, pixel_size
from spider.table.look import Look
from tests.rules.games import WINS, after, table
from tests.table.pictures import pixels, rank_ink

PHONE, SIDEWAYS, TABLET = pixel_size(390, 780, 3), pixel_size(771, 390, 3), pixel_size(820, 1106, 2)
# The ink of the tallest rank but the Queen in version 1, in device pixels.
FIRST_ON_PHONE, FIRST_ON_TABLET = 41, 38


def last_ranks(shown):
    return [rank_ink(shown, strips[-1]).h for strips in shown.placement.strips]


@pytest.mark.parametrize(
    ("deal", "size", "look", "least"),
    [
        ("spider4-7", PHONE, Look(large_print=True), 2 * FIRST_ON_PHONE),
        ("spiderette4-1", PHONE, Look(large_print=True), 2.3 * FIRST_ON_PHONE),
        ("spider4-7", PHONE, Look(), 1.3 * FIRST_ON_PHONE),
        ("spider4-7", TABLET, Look(), 1.2 * FIRST_ON_TABLET),
    ],
)
def test_ranks_use_the_room_in_the_opening_position(new_table, deal, size, look, least):
    assert min(last_ranks(new_table(after(deal).position, size, look))) >= least


def test_thirty_cards_in_large_print_can_all_be_read(new_table):
    shown = new_table(table("2C 2C 2C 2C 2C | " + "KS 9H 4S " * 10), PHONE, Look(large_print=True))
    assert min(rank_ink(shown, strip).h for strip in shown.placement.strips[0][5:]) >= 10 * 3


@pytest.mark.parametrize("look", [Look(), Look(large_indices=True), Look(large_print=True)])
def test_a_column_has_one_size_of_rank_and_none_is_cut_off(new_table, look):
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S "
    columns = [f"2C 2C | {'8S ' * count}" for count in (2, 8, 11, 14, 18, 23, 30)] + [run + "8S " * 6, run * 3]
    shown = new_table(table(*columns), SIDEWAYS, look)
    for column in range(len(columns)):
        strips = shown.placement.strips[column][shown.placement.position.hidden[column] :]
        inks = [(ink, strip) for strip in strips if (ink := rank_ink(shown, strip))]
        assert len(inks) == len(strips) or (column >= 7 and len(inks) >= 6)
        assert all(ink.bottom < strip.h for ink, strip in inks)
        heights = [ink.h for ink, _ in inks]
        assert max(heights) <= min(heights) * 1.1 + 1  # a Queen has a tail


@pytest.mark.parametrize("size", [(320, 466, 1), (390, 742, 1), (537, 360, 1), (1440, 848, 1)])
def test_every_finished_run_shows_its_suit(new_table, size):
    won = after("spider4-7", WINS["spider4-7"]).position
    shown = new_table(won, size)
    # Without the corners, where the felt shows.
    inside = [box.grown(-shown.layout.run_card.radius) for box in shown.layout.runs]
    for (one, here), (other, there) in combinations(zip(won.runs, inside, strict=True), 2):
        assert (pixels(shown.screen, here) == pixels(shown.screen, there)) is (one[0] & 63 == other[0] & 63)


@pytest.mark.parametrize("size", [pixel_size(320, 510, 2), PHONE, SIDEWAYS])
def test_a_finished_run_shows_its_rank_on_a_phone(art_folder, size):
    layout = Layout(*size, table().variant, Look())
    faces = Faces(layout.run_card, layout.ratio, Look(), str(art_folder))
    king, queen = (faces.middle(make_face(rank, SPADES)) for rank in (KING, KING - 1))
    assert pixels(king) != pixels(queen)


@pytest.mark.parametrize("size", [(320, 510, 1), PHONE, SIDEWAYS, (770, 390, 1), (1440, 848, 1)])
@pytest.mark.parametrize("face_up", [1, 12, 18, 30])
def test_face_down_cards_can_be_counted_in_any_column(new_table, size, face_up):
    shown = new_table(table("2C 2C 2C 2C 2C | " + "9H " * face_up), size)
    first, *_rest, first_face_up = shown.placement.strips[0][:6]
    down_the_column = (shown.screen.get_at((first.x + first.w // 3, y)) for y in range(first.y, first_face_up.y))
    bands = [is_blue for is_blue, _pixels in groupby(pixel.b > pixel.r + 30 for pixel in down_the_column)]
    assert bands.count(True) == 5


@pytest.mark.parametrize("size", [(390, 742, 1), (1440, 848, 1)])
def test_a_card_that_nobody_has_named_has_a_face_of_its_own(new_table, size):
    position = table("9S")
    unknown = tuple(place << 6 | UNKNOWN for place in range(200, 225))
    shown = new_table(position._replace(columns=(unknown[:1], unknown[1:], *position.columns[2:])), size)
    list(shown.warm_up())
    assert all(rank_ink(shown, strip) for strips in shown.placement.strips[:2] for strip in strips)
