"""Every screen, with and without large print. docs/accessibility.md says how to try each language at each size."""

import os

import pytest

from tests.browser import screens
from tests.browser.layout import cut_off, out_of_reach, overflowing, resize, text_sizes

SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]
SMALL, PHONE, SIDEWAYS, TABLET, DESKTOP = SIZES
if os.environ.get("SPIDER_EVERY_SIZE"):
    CASES = dict.fromkeys(["en", "de", "ru"], SIZES)
else:  # each size once, and the tightest in the languages with the longest words
    CASES = {"en": [PHONE, DESKTOP], "de": [SMALL, TABLET], "ru": [SIDEWAYS]}
LEAST_IN_LARGE_PRINT = 15
# A card's rank and suit lie along its top, so a notice may cover the foot of a column's last card.
UNREADABLE = """() => {
    const faults = [];
    for (const card of document.querySelectorAll("[data-card]")) {
        const { x, y, width, height } = card.getBoundingClientRect();
        const over = document.elementFromPoint(x + width / 2, y + Math.min(height - 1, height / 3 + 5));
        if (!over?.closest("#touch-table")) faults.push(`${over?.closest("[id]")?.id} covers a card`);
        const neighbours = [card.previousElementSibling, card.nextElementSibling];
        const mayBeFolded = neighbours.every((other) => other?.dataset.card[1] === card.dataset.card[1]);
        if (height < 7 && !mayBeFolded) faults.push("a card's strip is under 7px");
    }
    for (const words of document.querySelectorAll(".notice > p")) {
        if (words.scrollHeight > words.clientHeight + 4) faults.push(`${words.parentElement.id} scrolls`);
    }
    return [...new Set(faults)];
}"""
# With a dialog open the cards are not measured, and drawing them again at each size would take most of the time.
HOLD_THE_TABLE = """() => Object.assign(document.getElementById("canvas").style, { width: "300px", height: "300px" })"""


def faults_of_fit(page):
    return [
        *(f"cut off: {text}" for text in cut_off(page)),
        *(f"out of reach: {control}" for control in out_of_reach(page)),
        *(f"scrolls sideways: {box}" for box in overflowing(page)),
    ]


def faults_of_print(usual, large):
    return [
        f"{size:.1f}px in large print: {name}"
        for name, size in large.items()
        if size < max(LEAST_IN_LARGE_PRINT, usual.get(name, 0)) - 0.05
    ]


def measure(player, sizes, set_large_print, look):
    """Yields each fault of the screen that is open, with its size."""
    texts = {}
    for is_large in False, True:
        set_large_print(is_large)
        for size in sizes:
            faults = [*look(size), *faults_of_fit(player.page)]
            texts[size, is_large] = text_sizes(player.page)
            if is_large:
                faults += faults_of_print(texts[size, False], texts[size, True])
            yield from (f"{size}{' large' if is_large else ''} {fault}" for fault in faults)
    set_large_print(False)


@pytest.mark.parametrize("language", CASES)
def test_nothing_on_the_table_is_cut_off_and_the_cards_can_be_read(arrive, language):
    player = arrive(locale=language)

    def set_large_print(is_large):
        screens.choose(player, "print_size", "largest" if is_large else "normal")

    def look(size):
        resize(player.page, *size)
        return player.page.evaluate(UNREADABLE)

    faults = [f"welcome {fault}" for fault in measure(player, CASES[language], set_large_print, look)]
    screens.choose(player, "winnable", "off")  # or it would be proving games all the while
    for screen in screens.table_screens(player):
        faults += [f"{screen} {fault}" for fault in measure(player, CASES[language], set_large_print, look)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", CASES)
def test_nothing_in_a_dialog_is_cut_off(arrive, language):
    player = arrive(locale=language)
    page = player.page
    screens.choose(player, "winnable", "off")
    screens.import_history(player)
    page.evaluate(HOLD_THE_TABLE)

    def set_large_print(is_large):
        page.evaluate("(on) => document.documentElement.toggleAttribute('data-large-print', on)", is_large)

    def look(size):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        return []

    faults = []
    for screen in screens.dialogs(player):
        faults += [f"{screen} {fault}" for fault in measure(player, CASES[language], set_large_print, look)]
    assert not faults, "\n".join(faults)
