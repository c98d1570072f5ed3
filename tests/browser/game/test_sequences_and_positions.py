"""One pass through what is done with real pointers and real layout. tests/ui has the behaviour."""

from playwright.sync_api import expect

from spider.rules.cards import code
from spider.rules.notation import parse_deal
from tests.browser import axe
from tests.browser.engines import wait_until
from tests.browser.layout import overflowing, too_small
from tests.browser.player import link
from tests.rules.games import OTHERS, position_id, unseen_play0

SIZES = [(320, 568), (640, 360), (844, 390), (1440, 900)]
COVERED = """() => {
    const panel = document.getElementById("finder").getBoundingClientRect();
    return [...document.querySelectorAll("[data-column], #deck, #toolbar")].filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < panel.right - 1 && right > panel.left + 1 && top < panel.bottom - 1 && bottom > panel.top + 1;
    }).length;
}"""


def faults(page):
    return axe.faults(page) + overflowing(page) + too_small(page)


def test_a_sequence_is_dragged_while_the_finder_covers_nothing(arrive, axe_source):
    player = arrive(link(position_id("8D 8S 7H", "9C", "")), animated=True)
    page = player.page
    page.evaluate(axe_source)
    page.keyboard.press("/")
    for key in "Tab", "7":
        page.keyboard.press(key)
    expect(player.status).to_contain_text("7: in column 1.")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        wait_until(page, f"({COVERED})() === 0")
        if width == 320:
            assert faults(page) == []
    player.drag(1, 2, 2)
    expect(player.status).to_contain_text("in 3 moves")
    assert player.columns[:3] == [["8D"], ["9C", "8S", "7H"], []]
    expect(page.locator("#finder")).to_contain_text("7: in column 2.")


def test_deals_from_other_programs_and_naming_a_card(arrive, axe_source):
    theirs = "spider4-pysol-12345678901234567890"  # by the Mersenne Twister, which the browser's Python must have too
    player = arrive(link(theirs), viewport={"width": 320, "height": 568})
    page = player.page
    page.evaluate(axe_source)
    assert player.columns == [[code(pile[-1])] for pile in parse_deal(OTHERS["numbers"][theirs]).opening().columns]
    player.open_chooser().press("Open a game by number")
    page.get_by_label("Which program is it from?").select_option("typed")
    page.get_by_label("Your cards").fill(unseen_play0("2S 3S 4S 5S 6S 7S 8S AS AS KH"))
    player.press("Play this game")
    expect(player.button("2 suits")).to_be_in_viewport()
    assert faults(page) == []
    player.press("4 suits").deal()
    expect(player.dialog).to_contain_text("Which card is in column 1?")
    assert faults(page) == []
    page.get_by_label("King of clubs").dblclick()
    expect(page.get_by_text("Which card is in column 2?")).to_be_in_viewport()
    page.get_by_label("Type a card").fill("2h 3h 4h 5h 6h 7h 8h 9h 10h")
    page.keyboard.press("Enter")
    expect(player.status).to_contain_text("Column 10: 10 of hearts.")
    assert [column[-1] for column in player.reload().columns[:2]] == ["KC", "2H"]
