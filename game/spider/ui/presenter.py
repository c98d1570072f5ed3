"""Shows on the card table what has happened: it moves the cards, plays the sounds and announces each move."""

from spider.controller import events
from spider.controller.commands import SetPace
from spider.rules.actions import DEAL
from spider.text import play as words

from .jobs import PageJob
from .screen import BackOnline, Heard, LanguageChanged, PreferencesChanged, Screen
from .table.appearance import apply_appearance
from .ui import Ui

# These changes of game come from elsewhere, so they close no dialog that the player is using.
_FROM_ELSEWHERE = ("start", "tab", "backup", "account", "player")


class Presenter(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._opened_at = ui.host.scheduler.now()

    def hear(self, event: Heard) -> None:
        ui = self.ui
        match event:
            case events.Played():
                self._played(event)
            case events.Undone(plays, position):
                ui.notices.announce(words.undone(plays, ui.table.position, position))
                self._lay(same_deal=True)
                ui.feedback.signal("undo")
            case events.Jumped():
                self.page.close_dialogs()
                self._lay(same_deal=True)
            case events.CardNamed() | events.NameTakenBack() | events.Stepped():
                self._lay(same_deal=True)
            case events.DraftChanged():
                self._lay(same_deal=False)
            case events.Refused(error):
                ui.selection.put_back()
                ui.feedback.refuse(error)
            case events.GameShown():
                self._game_shown(event)
            case events.ModeEntered(same_deal):
                self.page.close_dialogs()
                self._lay(same_deal=same_deal)
            case events.SettingsChanged() | PreferencesChanged():
                self._apply_settings()
            case LanguageChanged():
                ui.table.accessible.on_language_change(ui.table.placement)
            case BackOnline():
                ui.table.fetch_courts()

    def _apply_settings(self) -> None:
        ui, settings = self.ui, self.controller.settings
        ui.selection.put_back()
        ui.host.sound.enable(settings.on("sound"))
        ui.table.fit(apply_appearance(self.page, settings))
        ui.selection.show_cursor()
        ui.host.scheduler.later(PageJob.SET_PACE, 0, lambda: self.controller.do(SetPace(ui.table.pace)))

    def _played(self, event: events.Played) -> None:
        ui, play = self.ui, event.plays[-1]
        before, after = event.positions[-2:]
        finishes_run = len(after.runs) > len(before.runs)
        landed = before.lay(play) if finishes_run else None  # the whole run is seen before it leaves
        ui.notices.clear()
        if len(event.plays) == 1:
            ui.table.show(after, landed)
        else:
            ui.table.show_in_turn([*event.positions[1:-1], *([landed] if landed else []), after])
        if play != DEAL:
            ui.table.mark_moved(event.positions[0])
        ui.selection.position_changed()
        ui.notices.announce(words.played(event.plays, event.positions, event.redo))
        if finishes_run:
            ui.feedback.signal("win" if after.won else "run")
        else:
            ui.feedback.signal("deal" if play == DEAL else "move")

    def _game_shown(self, event: events.GameShown) -> None:
        games = self.controller.games
        if event.cause == "start":
            is_fresh = games.record.began >= self._opened_at - 1000
        else:
            is_fresh = event.cause not in ("tab", "backup", "account", "closed")
        if event.cause not in _FROM_ELSEWHERE:
            self.page.close_dialogs()
        self._lay(same_deal=event.same_deal, deal_out=is_fresh and not games.game.actions)
        if games.current.won:
            self.ui.table.celebrate()

    def _lay(self, *, same_deal: bool, deal_out: bool = False) -> None:
        ui, position = self.ui, self.controller.position
        ui.notices.clear()
        if same_deal and ui.table.position.variant == position.variant:
            ui.table.show(position)
        else:
            ui.table.open(position, deal_out=deal_out)
        ui.selection.position_changed()
