"""Turns the controller's events into drawing, announcements and dialogs. It gives no commands."""

from typing import assert_never

from spider.controller import events
from spider.controller.commands import ShowStep
from spider.controller.events import Event
from spider.rules.actions import DEAL
from spider.rules.errors import Reason
from spider.text import play as words
from spider.text.messages import _, explain, pgettext

from . import news
from .notices import Offer
from .panels.scoreboard import Scoreboard
from .routes import Routes
from .table.appearance import apply_appearance
from .ui import Ui


class Presenter:
    def __init__(self, ui: Ui, routes: Routes) -> None:
        self._ui, self._controller, self._routes = ui, ui.controller, routes
        self._scoreboard = Scoreboard(ui.page, ui.controller, ui.notices)
        self._mode = ui.controller.mode  # as last shown
        self._in_review = False  # likewise
        self._problem: Reason | None = None  # with saving
        self._opened_at = ui.host.scheduler.now()

    def hear(self, told: list[Event]) -> None:
        if self._mode is not self._controller.mode:
            self._ui.notices.stand("")
        for event in told:
            self._show(event)
        if self._mode is not self._controller.mode or not self._controller.is_playing:
            self._mode = self._controller.mode
            self._routes.replay.show()
        if self._in_review or self._controller.takes(ShowStep):
            self._in_review = self._controller.takes(ShowStep)
            self._routes.review.show()
        self._scoreboard.show()

    def apply_settings(self) -> None:
        ui = self._ui
        ui.selection.put_back()
        ui.host.sound.enable(self._controller.settings.on("sound"))
        ui.table.fit(apply_appearance(ui.page, self._controller.settings))
        ui.selection.show_cursor()
        if ui.page.current_dialog() == "settings":
            self._routes.settings.fill()
        elif ui.page.current_dialog() == "chooser":
            self._routes.chooser.fill()

    def retell(self) -> None:
        """Writes everything again, in a new language. News is dropped."""
        ui = self._ui
        ui.notices.clear()
        ui.table.accessible.retell(ui.table.placement)
        self._scoreboard.retell()
        if ui.notices.is_standing and self._controller.is_playing:
            news.show_situation(ui, self._controller.situation)
        if ui.notices.is_warning and self._problem:
            ui.notices.warn(explain(self._problem))
        for retell in ui.retellers:
            retell()
        # Translators: name your own language.
        ui.notices.announce(_("The game is now in English."))

    def _show(self, event: Event) -> None:
        ui, routes = self._ui, self._routes
        match event:
            case events.Played():
                self._played(event)
            case events.Undone(plays, position):
                ui.notices.announce(words.undone(plays, ui.table.position, position))
                self._lay(same_deal=True)
                ui.feedback.signal("undo")
            case events.Jumped():
                ui.page.close_dialogs()
                self._lay(same_deal=True)
            case events.CardNamed() | events.NameTakenBack():
                self._lay(same_deal=True)
                routes.naming.hear(event)
            case events.Stepped():
                self._lay(same_deal=True)
                (routes.review if self._controller.takes(ShowStep) else routes.replay).announce_step()
            case events.Refused(error):
                ui.selection.put_back()
                ui.feedback.refuse(error)
            case events.GameShown():
                self._game_shown(event)
            case events.ModeEntered(same_deal):
                ui.page.close_dialogs()
                ui.after_replay = None
                self._lay(same_deal=same_deal)
            case events.Won():
                ui.table.celebrate()
            case events.ResultDue(record):
                routes.won.show(record)
            case events.Invited(result):
                routes.friend.invite(result)
            case events.SituationChanged(situation):
                news.show_situation(ui, situation)
            case events.Tip(name, offers_lesson):
                offers = [Offer(_("Teach me"), "lessons.start")] * offers_lesson
                ui.notices.say(news.tip(name), offers, stays=True, adds=name != "tip_move")
            case events.Taught():
                pass  # the lessons listen for themselves
            case events.SettingsChanged():
                self.apply_settings()
            case events.DayChecked(unplayed, is_new):
                ui.page.set_flag("#daily-button", "data-waiting", unplayed)
                if ui.page.current_dialog() == "daily":
                    routes.daily.fill()
                elif is_new and unplayed:
                    offer = Offer(pgettext("the Daily Deal", "Play it"), "daily.play")
                    ui.notices.say(_("A new Daily Deal is ready."), [offer])
            case events.SavingChanged(problem):
                self._problem = problem
                ui.notices.warn(explain(problem) if problem else "")
            case _ if isinstance(event, events.ReviewEvent):
                routes.review.hear(event)
            case _ if isinstance(event, events.CoachEvent):
                routes.coach.hear(event)
            case _:
                assert_never(event)

    def _played(self, event: events.Played) -> None:
        ui, play, (*_, before, after) = self._ui, event.plays[-1], event.positions
        finished = len(after.runs) > len(before.runs)
        ui.notices.clear()
        landed = [before.lay(play)] if finished else []
        if event.plays[1:]:
            ui.table.show_in_turn([*event.positions[1:-1], *landed, after])
        else:
            ui.table.show(after, next(iter(landed), None))
        if play != DEAL:
            ui.table.mark_moved(event.positions[0])
        ui.selection.position_changed()
        ui.notices.announce(words.played(event.plays, event.positions, event.redo))
        ui.feedback.signal("win" if after.won else "run" if finished else "deal" if play == DEAL else "move")
        if self._controller.situation == "unnamed":
            self._routes.naming.open()

    def _game_shown(self, event: events.GameShown) -> None:
        ui, games = self._ui, self._controller.games
        if event.cause == "start":
            is_fresh = games.record.began >= self._opened_at - 1000
        else:
            is_fresh = event.cause not in ("tab", "backup", "account", "closed")
        if event.cause not in ("start", "tab", "backup", "account", "player"):
            ui.page.close_dialogs()
        self._lay(same_deal=event.same_deal, deal_out=is_fresh and not games.game.actions)
        if games.current.won:
            ui.table.celebrate()
        news.tell_change(ui, event)
        then, ui.after_replay = ui.after_replay, None
        if then and event.cause == "closed":
            then()

    def _lay(self, *, same_deal: bool, deal_out: bool = False) -> None:
        ui, position = self._ui, self._controller.position
        ui.notices.clear()
        if same_deal and ui.table.position.variant == position.variant:
            ui.table.show(position)
        else:
            ui.table.open(position, deal_out=deal_out)
        ui.selection.position_changed()
