"""From first deal to win, and every refusal on the way."""

from playwright.sync_api import expect

from spider.rules.actions import DEAL, Move
from spider.rules.cards import fits, follows
from spider.rules.tap import tap_move
from tests.browser.engines import wait_until
from tests.browser.player import PHONE, after, face_up, link
from tests.positions import EASY, first, line

DOUBLE_MS = 350  # taps in one place that are closer than this are one double tap
# Whether the canvas has the red of a refusal's ring near a box.
BLAMED = """([x, y, width, height]) => {
    const canvas = document.getElementById("canvas"), corner = canvas.getBoundingClientRect();
    const box = [x - corner.x - 6, y - corner.y - 6, width + 12, height + 12];
    const { data } = canvas.getContext("2d").getImageData(...box.map((n) => (n * canvas.width) / corner.width));
    return data.some((red, at) => at % 4 === 0 && red === 255 && data[at + 1] === 70 && data[at + 2] === 60);
}"""


def test_the_perfect_game_by_real_drags(arrive):
    player = arrive(link(EASY), animated=True)
    assert (player.score, player.deals_left) == (500, 5)
    player.play(line(EASY))
    assert (player.score, player.deals_left, player.columns) == (1254, 0, [[]] * 10)
    expect(player.dialog).to_contain_text("Your first one-suit win!")
    expect(player.dialog).to_contain_text("Score1254Moves46")
    player.press("Play another")
    assert (player.score, player.deals_left) == (500, 5)


def test_a_whole_game_by_touch_with_every_tap_going_to_the_best_place(arrive):
    player = arrive(link("spiderette2-4"), animated=True, **PHONE)
    game, tapped = after("spiderette2-4", line("spiderette2-4")), []
    for position, play, result in zip(game.positions, game.line, game.positions[1:], strict=False):
        if play == DEAL:
            if tapped[-1:] == [DEAL]:
                player.page.wait_for_timeout(DOUBLE_MS)
            player.page.locator("[data-stock]").tap()
            tapped.append(DEAL)
        elif position.columns[play.target] and tap_move(position, play.source, play.size) == play:
            if tapped[-1:] == [play.source]:
                player.page.wait_for_timeout(DOUBLE_MS)  # or it would be a double tap
            player.touch(play.source + 1, play.size)
            tapped.append(play.source)
        else:
            player.drag(play.source + 1, play.size, play.target + 1)
        assert player.columns == face_up(result)
    assert len(tapped) > 24
    expect(player.dialog).to_contain_text("You won")


def test_deals_match_native_python_and_a_refusal_marks_its_cause(arrive):
    player = arrive()
    for deal in ("spider1-1", "spider2-relaxed-gaps-4294967295", "spider4-12345", "spiderette4-7", "daily-2026-12-01"):
        assert player.follow(link(deal, "D D")).columns == face_up(after(deal, "D D").position)

    def suit_change(position):
        ends = (position.face_up(column)[-2:] for column in range(10))
        return [at for at, end in enumerate(ends, 1) if end[1:] and fits(*end[::-1]) and not follows(*end[::-1])]

    player.follow(link("spider2-11", first("spider2-11", lambda position: not all(position.columns))))
    gap, before = player.columns.index([]) + 1, (player.columns, player.score)
    assert not player.page.evaluate(BLAMED, player.box(gap))
    player.deal()
    expect(player.status).to_have_text(f"Column {gap} is empty. Every column needs a card before you deal.")
    wait_until(player.page, f"({BLAMED})({player.box(gap)})")
    assert (player.columns, player.score) == before

    moves = first("spider2-11", suit_change)
    column = suit_change(after("spider2-11", moves).position)[0]
    player.follow(link("spider2-11", moves)).click(column, 2)
    wait_until(player.page, f"({BLAMED})({player.box(column, 2)})")


def test_tap_then_place_makes_a_move_that_a_tap_would_not(arrive):
    player = arrive(link(EASY), **PHONE).choose(tap="select")
    assert tap_move(after(EASY).position, 0, 1) != Move(0, 3, 1)
    player.touch(1)
    expect(player.status).to_have_text("Holding 6. Fits columns 2, 4, 6.")
    x, y, width, height = player.box(4)
    player.page.touchscreen.tap(x + width / 2, y + height / 4)
    assert player.columns == face_up(after(EASY, "1-4:1").position)
