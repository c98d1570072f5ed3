"""Turns the settings, and the system's preferences, into the look of the page and of the table."""

from typing import NamedTuple

from spider.history.settings import Settings
from spider.table.look import Colour, Look
from spider.table.timing import PACES
from spider.ui.ports import ROOT, Page


class Appearance(NamedTuple):
    look: Look
    pace: float


def apply_appearance(page: Page, settings: Settings) -> Appearance:
    contrast = _wanted(page, settings["contrast"], "(prefers-contrast: more), (forced-colors: active)")
    still = _wanted(page, settings["reduced_motion"], "(prefers-reduced-motion: reduce)")
    print_size = settings["print_size"]
    for name, value in {
        "data-table": settings["table"],
        "data-back": settings["back"],
        "data-contrast": "on" if contrast else None,
        "data-hand": "left" if settings.on("left_handed") else None,
        "data-large-print": None if print_size == "normal" else "",
        "data-motion": "reduced" if still else None,
        "data-score-hidden": "" if settings.on("hide_score") else None,
    }.items():
        page.set_attribute(ROOT, name, value)
    page.set_attribute('meta[name="theme-color"]', "content", page.variable("--rail"))
    look = Look(
        felt=_colour(page, "--felt"),
        felt_edge=_colour(page, "--felt-edge"),
        back=_colour(page, "--back"),
        accent=_colour(page, "--accent"),
        four_colours=settings.on("four_colours"),
        large_indices=print_size == "large",
        large_print=print_size == "largest",
        high_contrast=contrast,
        left_handed=settings.on("left_handed"),
        deck_by_thumb=settings.on("deck_by_thumb"),
    )
    return Appearance(look, 0 if still else PACES[settings["speed"]])


def _wanted(page: Page, choice: str, media_query: str) -> bool:
    return page.prefers(media_query) if choice == "system" else choice == "on"


def _colour(page: Page, variable: str) -> Colour:
    digits = page.variable(variable).removeprefix("#")
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    return red, green, blue
