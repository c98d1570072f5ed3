"""The score, the moves, the clock, what kind of deal this is, and which buttons are of use."""

from spider.controller.commands import FinishForMe, Undo
from spider.controller.controller import Controller
from spider.text import formats
from spider.text.games import caption, game_name
from spider.ui.notices import Notices
from spider.ui.ports import Page


class Scoreboard:
    def __init__(self, page: Page, controller: Controller, notices: Notices) -> None:
        self._page, self._controller, self._notices = page, controller, notices
        self._shown: dict[str, object] = {}

    def show(self) -> None:
        page, controller, games = self._page, self._controller, self._controller.games
        (_, score, moves), own_game = controller.mode.view, controller.is_playing
        if self._is_new("score", score):
            page.set_text("#score", str(score))
            page.set_attribute("#score", "data-score", str(score))
        if self._is_new("moves", moves):
            page.set_text("#moves", str(moves))
        if self._is_new(
            "time", time := formats.duration(games.current.played_ms // 1000) if own_game else formats.NONE
        ):
            page.set_html("#time", "".join(f"<i>{sign}</i>" if sign.isdigit() else sign for sign in time))
        if self._is_new("shows chance", shows_chance := own_game and controller.settings.on("show_chance")):
            page.set_shown("#chance-figure", shows_chance)
        if self._is_new(
            "chance", chance := formats.NONE if controller.chance is None else formats.chance(controller.chance)
        ):
            page.set_text("#chance", chance)
        # Any other mode writes its own caption.
        if self._is_new("caption", own_game and (games.record.deal_id, games.record.marks, games.today)) and own_game:
            page.set_text("#caption", caption(games.game.deal, games.record.marks, games.today))
        is_named = own_game and games.game.deal.day is None
        if self._is_new("title", title := game_name(games.game.deal.variant) if is_named else ""):
            page.set_text("#game-title", title)
        can_undo = games.game.cursor > 0 if own_game else controller.takes(Undo) and moves > 0
        for selector, usable in ("#undo", can_undo), ("#redo", own_game and bool(games.current.to_redo)):
            if self._is_new(selector, usable):
                page.set_usable(selector, usable)
        if self._is_new("finish", offered := controller.finish_offered and controller.takes(FinishForMe)):
            self._notices.set_shown("#finish", offered)
        if self._is_new("away", away := own_game and games.is_away):
            if not away and page.has_focus("#my-game"):
                page.focus("#daily-button")
            page.set_shown("#my-game", away)

    def retell(self) -> None:
        self._shown.clear()
        self.show()

    def _is_new(self, name: str, value: object) -> bool:
        new = self._shown.get(name) != value
        self._shown[name] = value
        return new
