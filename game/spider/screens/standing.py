"""The score, the moves, what kind of deal this is, and which buttons are of use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.history.record import ASSISTED, PROVEN, UNCOUNTED
from spider.history.sitting import Sitting
from spider.host import page

from . import words

if TYPE_CHECKING:
    from spider.app import App


class Standing:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shown: dict[str, object] = {}

    def show(self) -> None:
        sitting, replay = self._app.sitting, self._app.replay
        game = sitting.game
        score, moves = (replay.frame.score, replay.frame.moves) if replay else (game.score, game.moves)
        if self._is_new("score", score):
            page.set_text("#score", str(score))
            page.set_attribute("#score", "data-score", str(score))
        if self._is_new("moves", moves):
            page.set_text("#moves", str(moves))
        if self._is_new("caption", text := replay.caption if replay else caption(sitting)):
            page.set_text("#caption", text)
        for selector, usable in ("#undo", game.cursor > 0), ("#redo", game.redo is not None):
            if self._is_new(selector, usable):
                page.set_usable(selector, usable)
        if self._is_new("away", away := not replay and sitting.is_away):
            if not away and page.has_focus("#my-game"):
                page.focus("#daily-button")
            page.set_shown("#my-game", away)

    def _is_new(self, name: str, value: object) -> bool:
        new = self._shown.get(name) != value
        self._shown[name] = value
        return new


def caption(sitting: Sitting) -> str:
    deal, marks = sitting.game.deal, sitting.record.marks
    if deal.day is not None:
        parts = ["Daily Deal" if deal.day == sitting.today else f"Daily, {words.day_name(deal.day, year=False)}"]
    elif UNCOUNTED in marks:
        parts = []
    else:
        parts = ["Winnable deal" if PROVEN in marks else "Random deal"]
    parts += ["practice"] * (UNCOUNTED in marks) + ["assisted"] * (ASSISTED in marks)
    if deal.day is None and len(parts) == 1:
        parts[1:] = deal.variant.options or [words.count(deal.variant.suits, "suit")]
    text = " · ".join(parts)
    return text[0].upper() + text[1:]
