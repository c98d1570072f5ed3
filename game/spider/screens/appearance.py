"""Turns the settings, and the system's preferences, into the look of the page and of the table."""

from typing import NamedTuple

from spider.history.settings import Settings
from spider.host import page, sound
from spider.table.look import Colour, Look
from spider.table.timing import PACES


class Appearance(NamedTuple):
    look: Look
    pace: float


def apply_appearance(settings: Settings) -> Appearance:
    contrast = _wanted(settings["contrast"], "(prefers-contrast: more), (forced-colors: active)")
    still = _wanted(settings["reduced_motion"], "(prefers-reduced-motion: reduce)")
    for name, value in {
        "data-table": settings["table"],
        "data-back": settings["back"],
        "data-contrast": "on" if contrast else None,
        "data-hand": "left" if settings.on("left_handed") else None,
        "data-motion": "reduced" if still else None,
        "data-score-hidden": "" if settings.on("hide_score") else None,
    }.items():
        page.set_attribute(page.ROOT, name, value)
    page.set_attribute('meta[name="theme-color"]', "content", page.variable("--rail"))
    sound.enable(settings.on("sound"))
    look = Look(
        felt=_colour("--felt"),
        felt_edge=_colour("--felt-edge"),
        back=_colour("--back"),
        accent=_colour("--accent"),
        four_colours=settings.on("four_colours"),
        large_indices=settings.on("large_indices"),
        high_contrast=contrast,
        left_handed=settings.on("left_handed"),
        deck_by_thumb=settings.on("deck_by_thumb"),
    )
    return Appearance(look, 0 if still else PACES[settings["speed"]])


def _wanted(choice: str, media_query: str) -> bool:
    return page.prefers(media_query) if choice == "system" else choice == "on"


def _colour(variable: str) -> Colour:
    digits = page.variable(variable).removeprefix("#")
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    return red, green, blue
