"""From first deal to win, and every refusal on the way."""

from playwright.sync_api import expect

from spider.rules.actions import DEAL, Move
from spider.rules.cards import fits, follows
from spider.rules.tap import tap_move
from tests.browser.engines import wait_until
from tests.browser.player import PHONE, after, face_up, link
from tests.positions import EASY, STUCK, first, line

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
    expect(player.dialog).to_contain_text("Excellent")
    expect(player.dialog).to_contain_text("Score1254Moves46")
    player.press("Play another")
    assert (player.score, player.deals_left) == (500, 5)


def test_a_whole_game_by_touch_with_every_tap_going_to_the_best_place(arrive):
    player = arrive(link("spiderette2-4"), animated=True, **PHONE)
    game, tapped = after("spiderette2-4", line("spiderette2-4")), []
    for position, play, result in zip(game.positions, game.line, game.positions[1:], strict=False):
        if play == DEAL:
            player.page.locator("[data-stock]").tap()
        elif position.columns[play.target] and tap_move(position, play.source, play.size) == play:
            if tapped[-1:] == [play.source]:
                player.page.wait_for_timeout(350)  # or it would be a double tap
            player.touch(play.source + 1, play.size)
            tapped.append(play.source)
        else:
            player.drag(play.source + 1, play.size, play.target + 1)
        assert player.columns == face_up(result)
    assert len(tapped) > 20
    expect(player.dialog).to_contain_text("You won")


def test_deals_match_native_python(arrive):
    player = arrive()
    for deal in ("spider1-1", "spider2-relaxed-gaps-4294967295", "spider4-12345", "spiderette4-7", "daily-2026-12-01"):
        assert player.follow(link(deal, "D D")).columns == face_up(after(deal, "D D").position)


def test_undo_and_redo_cross_deals_and_runs_and_survive_a_reload(arrive):
    moves = first(EASY, lambda position: position.runs)
    game = after(EASY, moves)
    player = arrive(link(EASY)).play(moves).choose(table="wine").press("Undo").reload()
    assert (player.columns, player.score) == (face_up(game.positions[-2]), game.score - 101)
    expect(player.page.locator("html")).to_have_attribute("data-table", "wine")
    player.press(*["Undo"] * (game.cursor - 1))
    assert (player.columns, player.deals_left) == (face_up(game.positions[0]), 5)
    player.press("Undo")
    expect(player.status).to_contain_text("nothing to undo")
    player.press(*["Redo"] * game.cursor)
    assert (player.columns, player.score) == (face_up(game.position), game.score - game.cursor - game.moves)


def test_refusals_say_why_mark_the_cause_and_cost_nothing(arrive):
    def suit_change(position):
        ends = (position.face_up(column)[-2:] for column in range(10))
        return [at for at, end in enumerate(ends, 1) if end[1:] and fits(*end[::-1]) and not follows(*end[::-1])]

    moves = first("spider2-11", lambda position: not all(position.columns))
    player = arrive(link("spider2-11", moves))
    gap, before = player.columns.index([]) + 1, (player.columns, player.score)
    assert not player.page.evaluate(BLAMED, player.box(gap))
    player.deal()
    expect(player.status).to_have_text(f"Column {gap} is empty. Every column needs a card before you deal.")
    wait_until(player.page, f"({BLAMED})({player.box(gap)})")
    assert (player.columns, player.score) == before

    moves = first("spider2-11", suit_change)
    column = suit_change(after("spider2-11", moves).position)[0]
    player.follow(link("spider2-11", moves)).click(column, 2)
    expect(player.page.locator("#notice")).to_contain_text("Cards move together only in one suit")
    wait_until(player.page, f"({BLAMED})({player.box(column, 2)})")

    player.follow(link(EASY)).drag(1, 1, 3)
    expect(player.status).to_contain_text("The 6 needs a 7 or an empty column")
    assert (player.columns, player.score) == (face_up(after(EASY).position), 500)


def test_with_no_move_left_it_offers_undo_restart_and_a_new_game(arrive):
    deal, moves = STUCK
    player = arrive(link(deal)).play(moves)
    notice = player.page.locator("#notice")
    expect(player.status).to_contain_text("No moves are left")
    expect(notice.get_by_role("button")).to_have_text(["Undo", "Restart", "New game", ""])
    notice.get_by_role("button", name="Undo").click()
    assert player.deals_left == 1
    expect(player.page.get_by_text("No moves are left")).to_be_hidden()


def test_a_game_left_by_mistake_can_be_had_back(arrive):
    player = arrive(link(EASY)).play("1-2:1 D")
    mine = player.columns, 499
    for button in ("Restart", "New game"):
        player.press(button)
        assert (player.score, player.deals_left) == (500, 5)
        assert (player.press("Go back").columns, player.score) == mine
    player.follow(link("spider4-7", "D")).reload()
    assert (player.press("My game").columns, player.score) == mine


def test_a_bad_link_names_the_cause_and_leaves_the_game_alone(arrive):
    player = arrive(link(EASY)).play("D")
    mine = player.columns
    for fragment, cause in {
        "#deal=spider3-1": "1, 2 or 4 suits",
        "#deal=spider1-1&moves=D,U,U": "Move 3 (U) is not legal",
        "#deal=a<img/src=x>b": "a<img/src=x>b",
        "#result=1.spider1-1.5.abc": "do not win the deal",
    }.items():
        expect(player.follow(fragment).page.locator("#notice")).to_contain_text(cause)
        assert player.columns == mine


def test_settings_choose_the_next_game_and_offer_to_start_it(arrive):
    player = arrive()
    expect(player.page.locator("#caption")).to_have_text("Winnable deal · 1 suit")
    player.choose(game="spiderette", suits="4", gaps=True, winnable=False)
    assert len(player.columns) == 10
    player.press("Settings", "Start Spiderette, 4 suits, gaps")
    assert (len(player.columns), player.deals_left) == (7, 4)
    expect(player.page.locator("#caption")).to_contain_text("Random deal")
    assert ",spiderette4-gaps-" in player.stored("game")


def test_a_deal_can_be_chosen_by_number_or_pasted_link(arrive):
    player = arrive()
    for typed, deal, moves in (
        (" 12,345 ", "spider1-12345", ""),
        (player.url + link("spider2-7", "D"), "spider2-7", "D"),
    ):
        player.press("Settings", "Choose a deal").page.get_by_label("Deal number, ID or link").fill(typed)
        assert player.press("Play this deal").columns == face_up(after(deal, moves).position)
    player.press("Settings", "Choose a deal").page.get_by_label("Deal number, ID or link").fill("0")
    expect(player.press("Play this deal").dialog.get_by_role("alert")).to_contain_text("from 1 to 4294967295")
    player.press("Share the position")
    expect(player.dialog).to_contain_text("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == player.url + link("spider2-7", "D")


def test_tap_then_place_makes_a_move_that_a_tap_would_not(arrive):
    player = arrive(link(EASY), **PHONE).choose(tap="select")
    assert tap_move(after(EASY).position, 0, 1) != Move(0, 3, 1)
    player.touch(1)
    expect(player.status).to_have_text("Holding 6. Fits columns 2, 4, 6.")
    x, y, width, height = player.box(4)
    player.page.touchscreen.tap(x + width / 2, y + height / 2)
    assert player.columns == face_up(after(EASY, "1-4:1").position)
