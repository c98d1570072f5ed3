"""The review's panel: real presses on its graph, its place beside the table, and axe."""

from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.layout import overflowing, resize, too_small
from tests.browser.player import PHONE, link

COVERS_A_COLUMN = """() => {
    const panel = document.getElementById("review").getBoundingClientRect();
    return [...document.querySelectorAll("[data-column]")].some((column) => {
        const { right, bottom } = column.getBoundingClientRect();
        return panel.left < right - 1 && panel.top < bottom - 1;
    });
}"""


def test_the_graph_shows_positions_and_the_panel_suits_every_screen(arrive, axe_source):
    player = arrive(link("spider4-1"), **PHONE)
    page, tables = player.page, [player.columns]
    for _ in range(2):
        tables.append(player.play("D").columns)
    player.press("Review")
    expect(player.status).to_contain_text("Accuracy")

    graph = page.get_by_role("slider", name="Point in the game")
    box = graph.bounding_box()
    graph.tap(position={"x": box["width"] * 0.6, "y": 22})
    expect(page.locator("#watch-count")).to_have_text("Review · After deal 1")
    assert player.columns == tables[1]
    graph.press("ArrowRight")
    assert player.columns == tables[2]
    page.locator("#review-pins [data-value='0']").tap()
    expect(page.locator("#watch-count")).to_have_text("Review · Before your first move")
    assert player.columns == tables[0]

    page.evaluate(axe_source)
    for width, height in (320, 568), (844, 390), (1440, 900):
        resize(page, width, height)
        expect(player.button("Play from here")).to_be_visible()
        assert (width, page.evaluate(COVERS_A_COLUMN), overflowing(page)) == (width, False, [])
        assert (width, too_small(page)) == (width, [])
    assert axe.faults(page) == []
    assert axe.colour_faults(page, "linen") == []
    expect(player.press("Details").dialog.get_by_role("listitem").first).to_contain_text("Chance of winning")
    assert axe.faults(page) == []
