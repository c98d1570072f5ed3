"""The player's choices. Each carries the time it was made, so copies merge choice by choice."""

from __future__ import annotations

import json

from spider.rules.errors import Malformed
from spider.rules.variants import Variant

from .record import LAST_TIME, TooNew

VERSION = 1
LONGEST_TEXT = 20_000

_OFF, _ON = ("off", "on"), ("on", "off")
# The first value of each is its default.
CHOICES: dict[str, tuple[str, ...]] = {
    "game": ("spider", "spiderette"),
    "suits": ("1", "2", "4"),
    "relaxed": _OFF,
    "gaps": _OFF,
    "winnable": _ON,
    "tap": ("move", "select"),
    "left_handed": _OFF,
    "deck_by_thumb": _OFF,
    "four_colours": _OFF,
    "large_indices": _OFF,
    "contrast": ("system", "on", "off"),
    "reduced_motion": ("system", "on", "off"),
    "speed": ("normal", "slow", "fast"),
    "hide_score": _OFF,
    "table": ("forest", "ocean", "wine", "slate", "linen", "sky"),
    "back": ("ruby", "navy", "gold", "ink"),
    "sound": _ON,
    "haptics": _ON,
    "shortcuts": _ON,
    "tip_move": _ON,  # a tip is on until it has been shown
    "tip_deal": _ON,
    "tip_gap": _ON,
    "tip_suit": _ON,
    "send_results": ("ask", "on", "off"),
}


class Settings:
    def __init__(self, chosen: dict[str, tuple[int, str]] | None = None) -> None:
        # name: (Unix milliseconds, value). Names and values of later versions are carried along.
        self.chosen = chosen or {}

    def __getitem__(self, name: str) -> str:
        value = self.chosen.get(name, (0, ""))[1]
        return value if value in CHOICES[name] else CHOICES[name][0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settings) and self.chosen == other.chosen

    def on(self, name: str) -> bool:
        return self[name] == "on"

    @property
    def variant(self) -> Variant:
        return Variant(self["game"], int(self["suits"]), self.on("relaxed"), self.on("gaps"))

    def choosing(self, name: str, value: str, now: int) -> Settings:
        # Later than the choice it replaces, even if the clock has gone back.
        when = min(max(now, self.chosen.get(name, (0, ""))[0] + 1), LAST_TIME)
        return Settings({**self.chosen, name: (when, value)})

    def merged(self, other: Settings) -> Settings:
        both = sorted([*self.chosen.items(), *other.chosen.items()])
        return Settings(dict(both))

    def write(self) -> str:
        return json.dumps({"version": VERSION, "chosen": self.chosen}, sort_keys=True, separators=(",", ":"))


def parse_settings(text: str) -> Settings:
    chosen = parse_versioned(text, "The settings entry", VERSION).get("chosen")
    if not isinstance(chosen, dict) or not all(map(_is_choice, chosen.values())):
        raise Malformed("The settings entry is damaged.")
    return Settings({name: (when, value) for name, (when, value) in chosen.items()})


def parse_versioned(text: str, what: str, version: int) -> dict[str, object]:
    """A small JSON object with a `version`. Raises TooNew or Malformed."""
    if len(text) > LONGEST_TEXT:
        raise Malformed(f"{what} is too long: the limit is {LONGEST_TEXT:,} characters.")
    if text.count("[") + text.count("{") > 400:
        raise Malformed(f"{what} is nested too deeply.")
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError):
        entry = None
    found = entry.get("version") if isinstance(entry, dict) else None
    if type(found) is int and found > version:
        raise TooNew(what)
    if not isinstance(entry, dict) or found != version:
        raise Malformed(f"{what} is damaged.")
    return entry


def _is_choice(choice: object) -> bool:
    match choice:
        case [int(when), str()]:
            return 0 <= when <= LAST_TIME
    return False
