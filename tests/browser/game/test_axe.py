"""axe reports nothing where it cannot tell, so this makes sure that it can."""

from tests.browser import axe
from tests.browser.player import link
from tests.positions import EASY


def test_faint_text_in_a_dialog_is_found(arrive, axe_source):
    page = arrive(link(EASY), viewport={"width": 900, "height": 600}).press("Settings").page
    page.evaluate(axe_source)
    page.locator("#language-label").evaluate("(label) => { label.style.color = '#aaa'; }")
    assert any("#language-label" in fault for fault in axe.colour_faults(page, "linen"))
    assert any("#language-label" in fault for fault in axe.faults(page))
