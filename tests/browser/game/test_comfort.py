"""Every screen in every theme, at large text and for fingers; and the options for hands, eyes and ears."""

import pytest
from playwright.sync_api import expect

from spider.history.settings import CHOICES
from spider.history.sharing.result import Result
from tests.backups import history
from tests.browser import axe
from tests.browser.engines import wait_until
from tests.browser.layout import overflowing, too_small
from tests.browser.player import PHONE, after, link
from tests.positions import EASY, line

LISTEN = """{
    Object.assign(window, { notes: 0, buzzes: 0, AudioContext: class extends AudioContext {
        constructor() { super(); window.audio = this; }
    } });
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...when) { notes++; start.apply(this, when); };
    navigator.vibrate = () => buzzes++;
}"""


def every_screen(player):
    """Opens each screen in turn, and yields its name."""
    yield "table with a tip"
    player.press("Statistics", "Back up, import or erase").page.get_by_label("Backup code").fill(history())
    player.press("Import the code")
    yield "data"
    for name, buttons in {
        "erase": ["Erase my data"],
        "statistics": ["Close", "Statistics"],
        "unfinished": ["Unfinished games"],
        "replay": ["Close", "Statistics", "Watch"],
        "settings": ["Close", "Settings"],
        "chooser": ["Choose a game"],
        "deals": ["Choose a deal"],
        "help": ["Close", "How to play"],
        "keys": ["Play with the keyboard"],
        "lessons": ["Close", "How to play", "Learn with short lessons"],
        "lesson": ["Kings"],
        "paused": ["Leave", "Pause"],
        "coach": ["Resume", "Coach"],
        "daily": ["Close", "Daily Deal", "Daily Deal"],
    }.items():
        player.press(*buttons)
        yield name
    player.press("Close").follow("#result=" + Result(after(EASY, line(EASY)), 60, "a").write())
    yield "friend"
    player.press("Play this deal", "Hint")
    expect(player.button("Play it")).to_be_visible()
    yield "hint"
    player.type_moves("D U 1-2:1 U").press("Timeline")
    yield "timeline"
    player.press("Other lines")
    yield "lines"
    player.press("Close", "Close")
    expect(player.type_moves(line(EASY)).dialog).to_contain_text("Your friend")
    yield "won"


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
    for screen in every_screen(player):
        assert (screen, axe.faults(player.page)) == (screen, [])
        for size in ("200%", ""):
            player.page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", size)
            assert (screen, overflowing(player.page)) == (screen, [])
        assert (screen, too_small(player.page)) == (screen, [])


def test_options_show_on_the_table_while_settings_is_open(arrive):
    player = arrive(link("spider4-7"), viewport={"width": 500, "height": 600})
    page, picture = player.page, "document.getElementById('canvas').toDataURL()"
    deck = page.locator("[data-stock]")
    before, pictures = deck.bounding_box(), [page.evaluate(picture)]
    player.press("Settings")
    for name in ("Four-colour suits", "Larger indices", "Linen", "Navy", "Left-handed layout", "Deck by the thumb"):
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


def test_sound_wakes_on_a_gesture_and_both_it_and_haptics_have_a_switch(arrive):
    player = arrive(link(EASY), script=LISTEN).play("D")
    assert player.page.evaluate("notes > 0 && buzzes > 0")
    player.page.evaluate("audio.suspend()")
    wait_until(player.play("D").page, "audio.state === 'running'")
    heard = player.choose(sound=False, haptics=False).page.evaluate("[notes, buzzes]")
    assert player.play("D").page.evaluate("[notes, buzzes]") == heard
