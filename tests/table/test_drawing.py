"""The table drawn by native pygame-ce. It needs no display."""

from itertools import combinations

import pytest

from spider.rules.actions import DEAL
from spider.rules.cards import make_face
from spider.table.faces import Faces
from spider.table.layout import CardSize
from spider.table.look import Look
from spider.table.marks import BLAME
from spider.table.ornaments import SHADOW
from spider.table.painter import Painter, Sprite
from spider.table.placement import Spot
from tests.rules.games import WINS, after
from tests.table.pictures import pixels

SIZES = [(390, 742, 1), (741, 390, 1)]


@pytest.mark.parametrize(("size", "look"), [(SIZES[0], Look(large_print=True)), (SIZES[1], Look())])
def test_presenting_only_what_changed_ends_in_the_same_picture_as_drawing_afresh(new_table, size, look):
    game = after("spider4-7", WINS["spider4-7"])
    table, now = new_table(game.positions[0], size, look), 0
    canvas = table.screen.copy()

    def frame(milliseconds):
        nonlocal now
        now += milliseconds
        for rect in table.draw(now):
            canvas.blit(table.screen, rect, rect)

    for at, (before, play) in enumerate(zip(game.positions[:-2], game.line, strict=False), 1):
        if play != DEAL and at % 3 == 0:
            table.carry(Spot(play.source, play.size), 37, 55)
            frame(16)
        # Each move interrupts the one before.
        table.show(game.positions[at], now, before.lay(play))
        frame(70)
        if at % 20 == 0:
            frame(5000)
            assert pixels(canvas) == pixels(new_table(game.positions[at], size, look).screen)


def test_an_idle_table_draws_nothing(new_table):
    game = after("spider1-5", "D")
    table = new_table(game.positions[0])
    table.show(game.position, 0)
    assert table.draw(100)
    assert table.moving
    table.draw(5000)
    assert (table.moving, table.draw(5016)) == (False, [])


def test_a_drag_redraws_only_around_the_cards(new_table):
    table = new_table(after("spider1-5").position, (2880, 1700, 2))
    table.carry(Spot(0, 1), 900, 700)
    table.draw(0)
    table.carry(Spot(0, 1), 910, 706)
    card = table.layout.card
    assert 0 < sum(rect.w * rect.h for rect in table.draw(16)) < 2 * card.w * card.h


@pytest.mark.parametrize("size", [(320, 480, 1), (1440, 900, 1)])
@pytest.mark.parametrize("longer", [0, 1, 37, 200])
def test_the_shadow_of_a_run_has_no_seams(new_table, art_folder, size, longer):
    layout = new_table(after("spider1-5").position, size).layout
    pieced, whole = (Painter(layout, Look(), str(art_folder)) for _ in range(2))
    w, h, pad = layout.card.w, layout.card.h + longer, whole.ornaments.pad(SHADOW)
    pieced.paint([Sprite(0, SHADOW, 50, 50, w, h)])
    whole.paint([])
    whole.screen.blit(whole.ornaments.image(SHADOW, w, h, 0), (50 - pad, 50 - pad))
    assert pixels(pieced.screen) == pixels(whole.screen)


def test_without_motion_every_change_is_there_at_once(new_table):
    game = after("spiderette1-1", WINS["spiderette1-1"])
    table = new_table(game.positions[-2])
    table.motion.pace = 0
    table.show(game.position, 0, game.positions[-2].lay(game.line[-1]))
    table.celebrate(0)
    assert table.draw(0)
    assert not table.moving


def test_a_mark_comes_and_goes(new_table):
    table = new_table(after("spider1-5").position)
    plain = pixels(table.screen)
    table.mark([(BLAME, table.layout.slot(3))])
    table.draw(0)
    assert pixels(table.screen) != plain
    table.mark([])
    table.draw(0)
    assert pixels(table.screen) == plain


@pytest.mark.parametrize("size", [(120, 120, 1), (2000, 120, 1), (120, 2000, 3)])
@pytest.mark.parametrize("large_print", [False, True])
def test_absurd_windows_still_draw(new_table, size, large_print):
    position = after("spider4-7", "D D D D D").position
    table = new_table(position, size, Look(deck_by_thumb=True, large_indices=True, large_print=large_print))
    table.show(position, 0, fanned=9)
    table.point(DEAL, 0)
    assert table.draw(1000)


def test_suits_differ_in_a_small_strip_in_greyscale(art_folder):
    size = CardSize.of(36, 56, 1, Look())
    faces = Faces(size, 1, Look(), str(art_folder))

    def inked(suit):
        middle = faces.middle(make_face(7, suit))
        corner = [(x, y) for x in range(middle.width // 2, middle.width) for y in range(size.strip - faces.inset)]
        return {point for point in corner if middle.get_at(point).grayscale().r < 170}

    for one, other in combinations(map(inked, range(4)), 2):
        assert len(one ^ other) > 0.25 * len(one | other)
