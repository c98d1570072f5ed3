"""The searches in the page: loaded when needed, run in slices, and with the answers that native Python gives."""

from playwright.sync_api import expect

from spider.solver.hints import suggest
from spider.solver.task import finish
from tests.browser.engines import wait_until
from tests.browser.player import after, face_up, link
from tests.positions import LOST


def test_hints_verdicts_and_proven_deals(arrive):
    player = arrive(link("spider2-11"))
    best, second, *_ = finish(suggest(after("spider2-11")))
    for move in (best.play, second.play):
        expect(player.press("Hint").status).to_contain_text(f"from column {move.source + 1} to {move.target + 1}.")
    assert player.press("Play it").columns == face_up(after("spider2-11", str(second.play)).position)

    player.follow(link(*LOST)).press("I’m stuck")
    expect(player.page.locator("#stuck-answer")).to_contain_text("You can’t win from here.")
    player.press("Close")

    proven = wait_until(
        player.page, "Object.entries(localStorage).find(([key]) => /:proven/.test(key))?.[1]", seconds=60
    )
    assert player.press("New game").columns == face_up(after(proven.split()[0].split(",")[1]).position)
    expect(player.page.locator("#caption")).not_to_contain_text("random")
