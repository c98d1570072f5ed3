"""The result of a won game: the score, how it compares, and a link to share it."""

from spider.history.record import ASSISTED, CHANCE_SHOWN, SHOWN, UNCOUNTED, Record
from spider.history.sharing import friends
from spider.history.sharing.result import result_of
from spider.history.statistics import daily
from spider.history.statistics.figures import broken_by, variant_id
from spider.history.statistics.survey import survey
from spider.rules.errors import Explained
from spider.rules.game import EXCELLENT
from spider.solver.peeking import par
from spider.text import formats, games
from spider.text.messages import _, facts, ngettext, sentences
from spider.text.statistics import new_best
from spider.ui.markup import Markup, figures, join, tag
from spider.ui.panels.replay import watch_record
from spider.ui.ui import Ui

from . import friend, sharing


class WonDialog:
    record: Record  # the game that is shown

    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def show(self, record: Record) -> None:
        ui, page = self._ui, self._ui.page
        self.record = record
        if SHOWN in record.marks:
            page.set_text("#won-title", _("The coach won this one"))
        else:
            page.set_text("#won-title", _("Excellent! You won") if record.score > EXCELLENT else _("You won"))
        theirs = friends.results_for(ui.controller.store, record.deal)
        own = (_("Score"), record.score), (_("Moves"), record.moves), (_("Time"), formats.duration(record.seconds))
        numbers = friend.side_by_side(record, theirs) if theirs else figures(*own)
        page.set_html("#won-body", join([numbers, self._bests(record), tag("p", sentences(*self._remarks(record)))]))
        page.set_html("#won-shared", "")
        page.set_shown("#won-share, #won-watch, #won-review", record.has_replay)
        home = record.id == ui.controller.games.record.id and ui.controller.games.home is not None
        page.set_shown("#won-home", home)
        page.set_shown("#won-another", not home)
        self._show_par(record)
        ui.show_dialog("won")
        # Only now, since Firefox asks the player, and only once there is something to keep.
        if record.is_win and not ui.controller.saves.notes("asked-to-keep"):
            ui.controller.saves.set_notes("asked-to-keep", ["yes"])
            ui.host.device.ask_to_keep_storage()

    def share(self) -> None:
        record = self.record
        try:
            ending = f"#result={result_of(record).write()}"
        except Explained as error:
            self._ui.feedback.refuse(error)
            return
        feat = ngettext(
            "{score} points in {count:,} move", "{score} points in {count:,} moves", record.moves, score=record.score
        )
        lines = [
            _("Spider Solitaire: {deal}", deal=games.deal_name(record.deal)),
            facts(feat, formats.duration(record.seconds), *games.caveats(record.marks)),
            _("Your turn!"),
        ]
        sharing.share_link(self._ui, lines, ending, "#won-shared")

    def watch(self) -> None:
        watch_record(self._ui, self.record)

    def watch_friend(self, number: int) -> None:
        record = self.record
        for result in friends.results_for(self._ui.controller.store, record.deal)[number : number + 1]:
            friend.watch_result(self._ui, result)
            self._ui.after_replay = lambda: self.show(record)

    def _bests(self, record: Record) -> Markup:
        table = self._ui.controller.games
        played = survey(table.store, variant_id(record), table.now(), {table.record.id}).games
        return tag("p", sentences(*map(new_best, broken_by(record, played))), class_="bests")

    def _remarks(self, record: Record) -> list[str]:
        if SHOWN in record.marks:
            return [_("Show me played it to the end, so it does not count as your win.")]
        remarks = []
        if record.is_daily:
            remarks += self._daily_remarks(record)
        elif UNCOUNTED in record.marks:
            remarks.append(_("This was practice, so it is not in your statistics."))
        if ASSISTED in record.marks:
            remarks.append(_("Marked as assisted, since hidden cards were looked at."))
        if record.hints:
            remarks.append(ngettext("You asked for {count:,} hint.", "You asked for {count:,} hints.", record.hints))
        if CHANCE_SHOWN in record.marks:
            remarks.append(_("The chance of winning was on show."))
        return remarks

    def _daily_remarks(self, record: Record) -> list[str]:
        played = self._ui.controller.store.dailies()
        first = daily.first_wins(played).get(daily.day_of_game(record))
        if first is None:
            return [_("This was practice, so it does not count for the Daily Deal.")]
        if first.id != record.id:
            return [_("This was practice. Your first finish, {score}, is the one that counts.", score=first.score)]
        name = _("{deal}.", deal=games.deal_name(record.deal))
        if not daily.on_its_day(record):
            return [name, _("A past deal does not mend a streak.")]
        streak = daily.streak(daily.days_won(played), self._ui.controller.games.today).current
        return [
            name,
            ngettext("Your streak is {count:,} day.", "Your streak is {count:,} days.", streak) * bool(streak),
        ]

    def _show_par(self, record: Record) -> None:
        page, scheduler, day = self._ui.page, self._ui.host.scheduler, record.deal.day

        def show(marks: par.Marks | None) -> None:
            page.set_html("#won-par", _against(record.score, marks) if marks else "")

        scheduler.cancel("par")
        if day is not None and not par.shipped(day):
            page.set_html("#won-par", tag("p", _("Working out the computer’s scores…"), class_="note"))
            scheduler.search("par", par.marks(day), show, lambda: show(None), None, False)
        else:
            show(None if day is None else par.shipped(day))


def _against(score: int, marks: par.Marks) -> Markup:
    def row(name: str, mark: int | None, without: str) -> Markup:
        gap = score - (mark or 0)
        # Translators: the player's score, beside one of the computer's.
        above, below = _("you: {points} above", points=gap), _("you: {points} below", points=-gap)
        place = without if not mark else above if gap > 0 else below if gap else _("you: level")
        return tag("tr", tag("th", name, scope="row"), tag("td", mark or formats.NONE), tag("td", place))

    return tag(
        "table",
        tag("caption", _("The computer’s scores")),
        # Translators: the score of the hints playing by themselves.
        row(_("Par, without peeking"), marks.par, _("it loses this deal")),
        row(_("Best, seeing all cards"), marks.best, _("no win found")),
        class_="versus",
    )
