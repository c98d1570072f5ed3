"""Every screen in every theme, at large text and for fingers; and the options for hands, eyes and ears."""

import pytest
from playwright.sync_api import expect

from spider.history.settings import CHOICES
from tests.browser import axe, screens
from tests.browser.engines import wait_until
from tests.browser.layout import overflowing, too_small
from tests.browser.player import PHONE, link
from tests.positions import EASY

LISTEN = """{
    Object.assign(window, { notes: 0, buzzes: 0, AudioContext: class extends AudioContext {
        constructor() { super(); window.audio = this; }
    } });
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...when) { notes++; start.apply(this, when); };
    navigator.vibrate = () => buzzes++;
}"""


def every_screen(player):
    yield "welcome"
    screens.import_history(player)
    yield from screens.table_screens(player)
    yield from screens.dialogs(player)


def test_axe_finds_nothing_on_any_screen_in_any_theme(arrive, axe_source):
    player = arrive(viewport={"width": 900, "height": 600})
    player.page.evaluate(axe_source)
    themes = [("forest", "on"), ("linen", "on"), *((table, "") for table in CHOICES["table"])]
    found = []
    for screen in every_screen(player):
        for theme in themes:
            found += [(screen, theme, fault) for fault in axe.colour_faults(player.page, *theme)]
        found += [(screen, fault) for fault in axe.faults(player.page, without=axe.COLOUR_RULES)]
    assert found == []


@pytest.mark.parametrize(("width", "height"), [(320, 568), (844, 390)])
def test_controls_suit_fingers_and_dialogs_hold_text_at_twice_the_size(arrive, axe_source, width, height):
    player = arrive(**{**PHONE, "viewport": {"width": width, "height": height}})
    player.page.evaluate(axe_source)
    faults = []
    for screen in every_screen(player):
        faults += [f"{screen}: {fault}" for fault in axe.faults(player.page)]
        for size in ("200%", ""):
            player.page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", size)
            faults += [f"{screen} at {size or '100%'} scrolls sideways: {box}" for box in overflowing(player.page)]
        faults += [f"{screen} too small: {control}" for control in too_small(player.page)]
    assert not faults, "\n".join(faults)


def test_options_show_on_the_table_while_settings_is_open(arrive):
    player = arrive(link("spider4-7"), viewport={"width": 500, "height": 600})
    page, picture = player.page, "document.getElementById('canvas').toDataURL()"
    deck = page.locator("[data-stock]")
    before, pictures = deck.bounding_box(), [page.evaluate(picture)]
    player.press("Settings")
    for name in ("Four-colour suits", "Largest", "Linen", "Ruby", "Left-handed layout", "Deck at the bottom"):
        page.get_by_label(name).check()
        pictures.append(page.evaluate(picture))
    page.emulate_media(contrast="more")
    expect(page.locator("html")).to_have_attribute("data-contrast", "on")
    expect(page.locator("html")).to_have_attribute("data-motion", "reduced")
    assert len({*pictures, page.evaluate(picture)}) == 8
    assert deck.bounding_box()["x"] < 20 < before["x"]
    assert deck.bounding_box()["y"] > 300 > before["y"]
    page.get_by_label("Hide score and clock").check()
    expect(page.locator("[data-score]")).to_be_hidden()


def test_the_choice_of_large_print_stays_in_view_when_the_dialog_grows(arrive):
    page = arrive(viewport={"width": 320, "height": 568}).press("Settings").page
    choice = page.get_by_label("Largest")
    choice.evaluate("(control) => control.scrollIntoView({ block: 'end' })")
    choice.check()
    expect(choice).to_be_in_viewport(ratio=0.9)


def test_sound_wakes_on_a_gesture_and_both_it_and_haptics_have_a_switch(arrive):
    player = arrive(link(EASY), script=LISTEN).play("D")
    assert player.page.evaluate("notes > 0 && buzzes > 0")
    player.page.evaluate("audio.suspend()")
    wait_until(player.play("D").page, "audio.state === 'running'")
    heard = player.choose(sound=False, haptics=False).page.evaluate("[notes, buzzes]")
    assert player.play("D").page.evaluate("[notes, buzzes]") == heard
