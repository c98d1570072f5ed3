"""The one table of routes: what a control with `data-action`, `data-input` or `data-submit` does with its value."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from spider.controller import commands

from .ui import Ui

if TYPE_CHECKING:
    from .dialogs.chooser import ChooserDialog
    from .dialogs.daily import DailyDialog
    from .dialogs.data import DataDialog
    from .dialogs.deals import DealsDialog
    from .dialogs.friend import FriendDialog
    from .dialogs.lessons import LessonsDialog
    from .dialogs.naming import NamingDialog
    from .dialogs.past_games import PastGames
    from .dialogs.settings import SettingsDialog
    from .dialogs.statistics import StatisticsDialog
    from .dialogs.stuck import CoachDialog
    from .dialogs.unfinished import UnfinishedDialog
    from .dialogs.won import WonDialog
    from .input.keys import Keys
    from .input.toolbar import Toolbar
    from .online.service import Service
    from .panels.finder import Finder
    from .panels.replay import ReplayBar
    from .panels.review import ReviewPanel
    from .panels.timeline import TimelineDialog


class Routes:
    """Each part is imported when it is first used, which keeps it out of start-up."""

    def __init__(self, ui: Ui) -> None:
        self.ui, self.do = ui, ui.controller.do

    def follow(self, route: str, value: str = "") -> None:
        ROUTES[route](self, value)

    def pause(self) -> None:
        self.ui.interrupt()
        self.ui.show_dialog("paused")

    def dismiss_notice(self) -> None:
        self.ui.notices.dismiss()
        self.ui.table.mark([])

    @cached_property
    def toolbar(self) -> Toolbar:
        from .input.toolbar import Toolbar

        return Toolbar(self.ui)

    @cached_property
    def keys(self) -> Keys:
        from .input.keys import Keys

        return Keys(self.ui, self.follow)

    @cached_property
    def coach(self) -> CoachDialog:
        from .dialogs.stuck import CoachDialog

        return CoachDialog(self.ui)

    @cached_property
    def replay(self) -> ReplayBar:
        from .panels.replay import ReplayBar

        return ReplayBar(self.ui)

    @cached_property
    def timeline(self) -> TimelineDialog:
        from .panels.timeline import TimelineDialog

        return TimelineDialog(self.ui)

    @cached_property
    def lessons(self) -> LessonsDialog:
        from .dialogs.lessons import LessonsDialog

        return LessonsDialog(self.ui)

    @cached_property
    def review(self) -> ReviewPanel:
        from .panels.review import ReviewPanel

        return ReviewPanel(self.ui)

    @cached_property
    def won(self) -> WonDialog:
        from .dialogs.won import WonDialog

        return WonDialog(self.ui)

    @cached_property
    def friend(self) -> FriendDialog:
        from .dialogs.friend import FriendDialog

        return FriendDialog(self.ui)

    @cached_property
    def daily(self) -> DailyDialog:
        from .dialogs.daily import DailyDialog

        return DailyDialog(self.ui, lambda record: self.won.show(record))

    @cached_property
    def deals(self) -> DealsDialog:
        from .dialogs.deals import DealsDialog

        return DealsDialog(self.ui)

    @cached_property
    def naming(self) -> NamingDialog:
        from .dialogs.naming import NamingDialog

        return NamingDialog(self.ui)

    @cached_property
    def finder(self) -> Finder:
        from .panels.finder import Finder

        return Finder(self.ui)

    @cached_property
    def chooser(self) -> ChooserDialog:
        from .dialogs.chooser import ChooserDialog

        return ChooserDialog(self.ui)

    @cached_property
    def settings(self) -> SettingsDialog:
        from .dialogs.settings import SettingsDialog

        return SettingsDialog(self.ui)

    @cached_property
    def past_games(self) -> PastGames:
        from .dialogs.past_games import PastGames

        return PastGames(self.ui, lambda record: self.won.show(record))

    @cached_property
    def statistics(self) -> StatisticsDialog:
        from .dialogs.statistics import StatisticsDialog

        return StatisticsDialog(self.ui, self.past_games)

    @cached_property
    def unfinished(self) -> UnfinishedDialog:
        from .dialogs.unfinished import UnfinishedDialog

        return UnfinishedDialog(self.ui)

    @cached_property
    def data(self) -> DataDialog:
        from .dialogs.data import DataDialog

        return DataDialog(self.ui, self.service.account if self.ui.host.shell.service() else None)

    @cached_property
    def service(self) -> Service:
        from .online.service import Service

        return Service(self.ui, lambda: self.won.record)


ROUTES: dict[str, Callable[[Routes, str], object]] = {
    "game.deal": lambda to, _: to.toolbar.deal(),
    "game.undo": lambda to, value: to.toolbar.undo(held=value == "held"),
    "game.redo": lambda to, value: to.toolbar.redo(held=value == "held"),
    "game.new": lambda to, _: to.do(commands.NewGame()),
    "game.restart": lambda to, _: to.do(commands.Restart()),
    "game.return_to_attempt": lambda to, number: to.do(commands.ReturnToAttempt(int(number) if number else None)),
    "game.resume": lambda to, game_id: to.toolbar.resume(game_id),
    "game.mine": lambda to, _: to.do(commands.MyGame()),
    "game.pause": lambda to, _: to.pause(),
    "game.finish": lambda to, _: to.do(commands.FinishForMe()),
    "notices.dismiss": lambda to, _: to.dismiss_notice(),
    "notices.dismiss_warning": lambda to, _: to.ui.notices.warn(""),
    "keys.list": lambda to, _: to.ui.show_dialog("keys"),
    "keys.fan": lambda to, _: to.keys.fan(),
    "keys.read_column": lambda to, _: to.keys.read_column(),
    "keys.read_tops": lambda to, _: to.keys.read_tops(),
    "keys.read_moves": lambda to, _: to.keys.read_moves(),
    "keys.read_score": lambda to, _: to.keys.read_score(),
    "hints.next": lambda to, _: to.do(commands.AskHint()),
    "hints.play": lambda to, _: to.do(commands.PlayHint()),
    "hints.play_all": lambda to, _: to.do(commands.PlayHint(whole_plan=True)),
    "hints.preview": lambda to, _: to.coach.preview(),
    "coach.open": lambda to, _: to.coach.open(),
    "coach.judge": lambda to, _: to.do(commands.AskCanWin()),
    "coach.show": lambda to, _: to.do(commands.AskShowMe()),
    "coach.take_back": lambda to, _: to.do(commands.AskTakeBack()),
    "coach.go_back": lambda to, value: to.do(commands.TakeBack(then_play=value == "play")),
    "coach.cancel": lambda to, _: to.do(commands.CancelSearch()),
    "watch.scrub": lambda to, step: to.do(commands.StepTo(int(step))),
    "watch.step": lambda to, steps: to.do(commands.StepBy(int(steps))),
    "watch.toggle": lambda to, _: to.do(commands.PlayOrPause()),
    "watch.take_over": lambda to, value: to.do(commands.TakeOver(at_a_loss=value == "at_a_loss")),
    "watch.last_move": lambda to, _: to.replay.take_over_last_move(),
    "watch.close": lambda to, _: to.do(commands.Close()),
    "timeline.open": lambda to, _: to.do(commands.OpenTimeline()),
    "timeline.bookmark": lambda to, _: to.timeline.toggle_bookmark(),
    "timeline.before_deal": lambda to, _: to.do(commands.BackToDeal()),
    "timeline.lines": lambda to, _: to.timeline.open(),
    "timeline.branch": lambda to, number: to.timeline.choose(commands.ChooseBranch(int(number))),
    "timeline.go_to_bookmark": lambda to, number: to.timeline.choose(commands.GoToBookmark(int(number))),
    "timeline.attempt": lambda to, number: to.do(commands.Resume(to.ui.controller.games.record, int(number))),
    "lessons.open": lambda to, _: to.lessons.open(),
    "lessons.start": lambda to, name: to.lessons.start(name),
    "review.open": lambda to, _: to.review.open(to.ui.controller.games.record),
    "review.won": lambda to, _: to.review.open(to.won.record),
    "review.past": lambda to, game_id: to.review.open_past(game_id),
    "review.again": lambda to, _: to.review.open_again(),
    "review.attempt": lambda to, number: to.review.open_attempt(int(number)),
    "review.pick": lambda to, step: to.review.pick(int(step)),
    "review.summary": lambda to, _: to.review.show_summary(),
    "review.watch": lambda to, step: to.do(commands.WatchBetter(int(step))),
    "review.try": lambda to, step: to.do(commands.TryFrom(int(step))),
    "review.try_anyway": lambda to, step: to.do(commands.TryFrom(int(step), assisted=True)),
    "review.stop": lambda to, _: to.do(commands.StopReview()),
    "review.continue": lambda to, _: to.do(commands.ContinueReview()),
    "review.list": lambda to, _: to.review.open_list(),
    "won.open": lambda to, _: to.won.show(to.ui.controller.games.record),
    "won.share": lambda to, _: to.won.share(),
    "won.watch": lambda to, _: to.won.watch(),
    "won.watch_friend": lambda to, number: to.won.watch_friend(int(number)),
    "friend.play": lambda to, _: to.friend.play(),
    "friend.watch": lambda to, _: to.friend.watch(),
    "daily.press": lambda to, _: to.daily.press(),
    "daily.open": lambda to, _: to.daily.open(),
    "daily.play": lambda to, _: to.do(commands.OpenDaily()),
    "daily.turn": lambda to, months: to.daily.turn(int(months)),
    "daily.choose": lambda to, day: to.daily.choose(int(day)),
    "deals.open": lambda to, _: to.deals.open(),
    "deals.play": lambda to, form: to.deals.play(form),
    "deals.choose": lambda to, choice: to.deals.choose(choice),
    "deals.play_reading": lambda to, place: to.deals.play_reading(int(place)),
    "deals.share": lambda to, _: to.deals.share(),
    "deals.share_position": lambda to, _: to.deals.share_position(),
    "naming.open": lambda to, _: to.naming.open(),
    "naming.choose": lambda to, face: to.naming.choose(int(face)),
    "naming.type": lambda to, form: to.naming.type(form),
    "naming.take_back": lambda to, _: to.naming.take_back(),
    "finder.open": lambda to, _: to.finder.open(),
    "finder.close": lambda to, _: to.finder.close(),
    "finder.choose": lambda to, choice: to.finder.choose(choice),
    "finder.pick": lambda to, cell: to.finder.pick(cell),
    "chooser.open": lambda to, _: to.chooser.open(),
    "settings.open": lambda to, _: to.settings.open(),
    "settings.choose": lambda to, choice: to.settings.choose(choice),
    "statistics.open": lambda to, _: to.statistics.open(),
    "statistics.choose": lambda to, variant: to.statistics.choose(variant),
    "statistics.more": lambda to, _: to.statistics.more(),
    "past_games.result": lambda to, at: to.past_games.result(int(at)),
    "past_games.resume": lambda to, at: to.past_games.resume(int(at)),
    "past_games.watch": lambda to, at: to.past_games.watch(int(at)),
    "past_games.deal_again": lambda to, at: to.past_games.deal_again(int(at)),
    "unfinished.open": lambda to, _: to.unfinished.open(),
    "unfinished.more": lambda to, _: to.unfinished.more(),
    "unfinished.resume": lambda to, at: to.unfinished.resume(int(at)),
    "unfinished.attempt": lambda to, pair: to.unfinished.resume(*map(int, pair.split(","))),
    "unfinished.give_up": lambda to, at: to.unfinished.give_up(int(at)),
    "data.open": lambda to, _: to.data.open(),
    "data.download": lambda to, _: to.data.download(),
    "data.copy": lambda to, _: to.data.copy(),
    "data.paste": lambda to, form: to.data.paste(form),
    "data.ask_erase": lambda to, _: to.ui.show_dialog("erase"),
    "data.erase": lambda to, _: to.data.erase(),
    "standings.open": lambda to, day: to.service.comparisons.open(day),
    "standings.turn": lambda to, days: to.service.comparisons.turn(int(days)),
    "standings.watch": lambda to, at: to.service.comparisons.watch(int(at)),
    "standings.retry": lambda to, dialog: to.service.comparisons.retry(dialog),
    "standings.answer": lambda to, sending: to.service.comparisons.answer(sending),
    "account.open": lambda to, _: to.service.dialogs.open(),
    "account.enter": lambda to, dialog: to.service.dialogs.enter(dialog),
    "account.sign_up": lambda to, form: to.service.dialogs.sign_up(form),
    "account.sign_in": lambda to, form: to.service.dialogs.sign_in(form),
    "account.recover": lambda to, form: to.service.dialogs.recover(form),
    "account.copy_code": lambda to, _: to.service.dialogs.copy_code(),
    "account.save_code": lambda to, _: to.service.dialogs.save_code(),
    "account.code_kept": lambda to, _: to.service.dialogs.code_kept(),
    "account.confirm": lambda to, dialog: to.service.dialogs.confirm(dialog),
    "account.sync": lambda to, _: to.service.dialogs.sync(),
    "account.set_listed": lambda to, value: to.service.dialogs.set_listed(value),
    "account.download": lambda to, _: to.service.dialogs.download(),
    "account.change_password": lambda to, form: to.service.dialogs.change_password(form),
    "account.replace_code": lambda to, form: to.service.dialogs.replace_code(form),
    "account.sign_out": lambda to, _: to.service.dialogs.sign_out(),
    "account.sign_out_everywhere": lambda to, _: to.service.dialogs.sign_out_everywhere(),
    "account.delete": lambda to, form: to.service.dialogs.delete(form),
    "account.offer_games": lambda to, _: to.service.dialogs.offer_games(),
    "account.close_deleted": lambda to, form: to.service.dialogs.close_deleted(form),
}
