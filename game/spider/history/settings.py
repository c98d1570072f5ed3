"""The player's choices. Each carries the time it was made, so copies merge choice by choice."""

from __future__ import annotations

import json

from spider.rules.variants import Variant

from .belongings import LESSON, Item
from .clock import LAST_TIME, is_ahead
from .faults import TooNew, damaged

VERSION = 1
LONGEST_TEXT = 20_000

_LESSON = "lesson:"

_OFF, _ON = ("off", "on"), ("on", "off")
# The first value of each is its default.
CHOICES: dict[str, tuple[str, ...]] = {
    "game": ("spider", "spiderette"),
    "suits": ("1", "2", "4"),
    "relaxed": _OFF,
    "gaps": _OFF,
    "winnable": _ON,
    "difficulty": ("any", "easy", "medium", "hard"),
    "show_chance": _OFF,
    "tap": ("move", "select"),
    "left_handed": _OFF,
    "deck_by_thumb": _OFF,
    "four_colours": _OFF,
    "print_size": ("normal", "large", "largest"),
    "language": ("system", "en", "de", "es", "fr", "it", "pl", "pt-BR", "ru", "zh-Hans"),
    "contrast": ("system", "on", "off"),
    "reduced_motion": ("system", "on", "off"),
    "speed": ("normal", "slow", "fast"),
    "hide_score": _OFF,
    "table": ("forest", "ocean", "wine", "slate", "linen", "sky"),
    "back": ("navy", "ruby", "gold", "ink"),
    "sound": _ON,
    "haptics": _ON,
    "shortcuts": _ON,
    "tip_move": _ON,  # a tip is on until it has been shown
    "tip_deal": _ON,
    "tip_gap": _ON,
    "tip_suit": _ON,
    "tip_lesson": _ON,
    "send_results": ("ask", "on", "off"),
}


Choice = tuple[int, str]  # when it was made, in Unix milliseconds, and the value


class Settings:
    def __init__(self, chosen: dict[str, Choice] | None = None) -> None:
        # Names and values of later versions are carried along.
        self.chosen = chosen or {}

    def __getitem__(self, name: str) -> str:
        if name == "print_size" and name not in self.chosen:
            return self._earlier_print_size()
        value = self._value(name)
        return value if value in CHOICES[name] else CHOICES[name][0]

    def _value(self, name: str) -> str:
        _, value = self.chosen.get(name, (0, ""))
        return value

    def _earlier_print_size(self) -> str:
        """Earlier releases had two switches for it."""
        if self._value("large_print") == "on":
            return "largest"
        return "large" if self._value("large_indices") == "on" else "normal"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settings) and self.chosen == other.chosen

    def on(self, name: str) -> bool:
        return self[name] == "on"

    @property
    def variant(self) -> Variant:
        return Variant(self["game"], int(self["suits"]), self.on("relaxed"), self.on("gaps"))

    def lesson_items(self) -> list[Item]:
        """Earlier releases kept each finished lesson among the settings."""
        return [Item(LESSON, name.removeprefix(_LESSON)) for name in self.chosen if name.startswith(_LESSON)]

    def without_lessons(self) -> Settings:
        return Settings({name: choice for name, choice in self.chosen.items() if not name.startswith(_LESSON)})

    def choosing(self, name: str, value: str, now: int) -> Settings:
        before, _ = self.chosen.get(name, (0, ""))
        # Later than the choice it replaces, even if the clock has gone back a little.
        when = now if is_ahead(before, now) else max(now, before + 1)
        return Settings({**self.chosen, name: (min(when, LAST_TIME), value)})

    def merged(self, other: Settings, now: int = LAST_TIME) -> Settings:
        """The later choice wins, but one dated in the future loses to any that is not."""

        def rank(choice: Choice) -> tuple[bool, Choice]:
            when, _ = choice
            return not is_ahead(when, now), choice

        chosen = dict(self.chosen)
        for name, choice in other.chosen.items():
            chosen[name] = max(choice, chosen.get(name, choice), key=rank)
        return Settings(chosen)

    def write(self) -> str:
        return json.dumps({"version": VERSION, "chosen": self.chosen}, sort_keys=True, separators=(",", ":"))


def parse_settings(text: str) -> Settings:
    """Raises TooNew or Malformed."""
    if len(text) > LONGEST_TEXT:
        raise damaged(f"the settings are too long: the limit is {LONGEST_TEXT:,} characters.")
    if text.count("[") + text.count("{") > 400:
        raise damaged("the settings are nested too deeply.")
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError):
        entry = None
    match entry:
        case {"version": int(version)} if version > VERSION:
            raise TooNew
        case {"version": 1, "chosen": dict(chosen)} if all(map(_is_choice, chosen.values())):
            return Settings({name: (when, value) for name, (when, value) in chosen.items()})
    raise damaged("the settings cannot be read.")


def _is_choice(choice: object) -> bool:
    match choice:
        case [int(when), str()]:
            return 0 <= when <= LAST_TIME
    return False
