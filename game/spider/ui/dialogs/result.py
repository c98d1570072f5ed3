"""The result of a won game: what was good about it, and how it compares. daily_result.py adds to it."""

from collections.abc import Sequence

from spider.controller import events
from spider.controller.commands import OpenReview, ShowResult
from spider.history.record import ASSISTED, CHANCE_SHOWN, SHOWN, Record
from spider.history.sharing.result import Result
from spider.history.statistics.figures import broken_by, since, variant_id
from spider.rules.game import EXCELLENT
from spider.text import formats, games, results
from spider.text.messages import _, ngettext, sentences
from spider.text.statistics import new_best
from spider.ui.jobs import PageJob
from spider.ui.markup import Markup, button, figures, join, tag
from spider.ui.screen import DialogChanged, Heard, Routes, Screen, WonTablePressed
from spider.ui.ui import Ui

from .challenge import watching

AFTER_DANCE_MS = 300


class ResultDialog(Screen):
    _record: Record  # the game that is shown

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._unshown = ""  # the ID of a game that has just been won, until its result has opened

    def routes(self) -> Routes:
        controller = self.controller
        return {
            "won.open": lambda _: controller.do(ShowResult(controller.games.record)),
            "won.review": lambda _: controller.do(OpenReview(self._record)),
            "won.watch_friend": lambda number: self._watch_friend(int(number)),
        }

    def hear(self, event: Heard) -> None:
        scheduler = self.ui.host.scheduler
        match event:
            case events.Won(record):
                self._unshown = record.id
                dance_ms = self.ui.table.celebrate()
                scheduler.later(PageJob.SHOW_RESULT, dance_ms + AFTER_DANCE_MS, self._open_if_due)
            case WonTablePressed() if self._unshown and self.controller.is_playing:
                self.ui.table.end_celebration()
                self._open_if_due()
            case DialogChanged("") if not scheduler.running(PageJob.SHOW_RESULT):
                self._open_if_due()
            case events.ResultShown(record, is_first_to_keep):
                self._unshown = ""
                self._show(record)
                if is_first_to_keep:  # only now, since Firefox asks the player
                    self.ui.host.device.ask_to_keep_storage()

    def _open_if_due(self) -> None:
        """It waits for any other dialog to close, and is dropped if the player has moved on."""
        record = self.controller.games.record
        if not self._unshown or self.page.current_dialog():
            return
        if self._unshown == record.id and self.controller.is_playing:
            self.controller.do(ShowResult(record))
        self._unshown = ""

    def _show(self, record: Record) -> None:
        page, controller = self.page, self.controller
        self._record = record
        played = controller.history.of_variant(variant_id(record)).games
        wins = [game.id for game in played if game.is_win]
        page.set_text("#won-title", _title(record, is_first=wins == [record.id]))
        theirs = controller.history.friends_results(record.deal)
        own = (_("Score"), record.score), (_("Moves"), record.moves), (_("Time"), formats.duration(record.seconds))
        bests = sentences(*map(new_best, broken_by(record, since(played, controller.history.counting_since()))))
        body = [tag("p", bests, class_="bests"), _side_by_side(record, theirs) if theirs else figures(*own)]
        page.set_html("#won-body", join(body))
        page.set_text("#won-notes", sentences(*_small_print(record, counts=record.id in wins)))
        page.set_html("#won-shared", "")
        page.set_shown("#won-invite, #won-review", record.has_replay)
        self._show_main_button(record)
        self.ui.show_dialog("won")

    def _show_main_button(self, record: Record) -> None:
        """Play another is offered only where it would push no unfinished game aside."""
        controller, games = self.controller, self.controller.games
        if record.id != games.record.id:
            main = "#won-close"
        elif controller.practised_from:
            main = "#won-leave"
        elif games.home:
            main = "#won-home"
        else:
            main = "#won-another"
        for each in "#won-close", "#won-leave", "#won-home", "#won-another":
            self.page.set_shown(each, each == main)

    def _watch_friend(self, number: int) -> None:
        record = self._record
        for result in self.controller.history.friends_results(record.deal)[number : number + 1]:
            self.controller.do(watching(result))
            self._unshown = ""
            self.ui.after_viewer = lambda: self._show_again(record)

    def _show_again(self, record: Record) -> None:
        """The viewer closes during a batch of events, when no command may be given."""
        self.ui.host.scheduler.later(PageJob.SHOW_RESULT, 0, lambda: self.controller.do(ShowResult(record)))


def _title(record: Record, *, is_first: bool) -> str:
    if SHOWN in record.marks:
        return _("The coach won this one")
    variant = record.deal.variant
    if is_first and variant.game == "spider" and not variant.options:
        return results.first_win(variant)
    return _("Excellent! You won") if record.score > EXCELLENT else _("You won!")


def _small_print(record: Record, *, counts: bool) -> list[str]:
    if SHOWN in record.marks:
        return [_("The coach finished this game, so it doesn’t count as your win.")]
    if not counts:
        return [_("This was practice, so it doesn’t count in your statistics.")]
    notes = []
    if ASSISTED in record.marks:
        notes.append(_("This win is marked as assisted, because you or the coach saw face-down cards."))
    if record.hints:
        notes.append(ngettext("You used {count:,} hint.", "You used {count:,} hints.", record.hints))
    if CHANCE_SHOWN in record.marks:
        notes.append(_("You could see your chance of winning."))
    return notes


def _side_by_side(mine: Record, theirs: Sequence[Result]) -> Markup:
    def row(name: str, marks: str, numbers: Sequence[object], watch: object = "") -> Markup:
        who = tag("th", tag("bdi", name), tag("small", formats.series(games.caveats(marks))), scope="row")
        return tag("tr", who, *(tag("td", number) for number in numbers), tag("td", watch))

    heads = _("Score"), _("Moves"), _("Undos"), _("Time")
    rows = [
        tag("tr", tag("td"), *(tag("th", head, scope="col") for head in heads), tag("td")),
        row(_("You"), mine.marks, (mine.score, mine.moves, mine.undos, formats.duration(mine.seconds))),
    ]
    for at, (game, seconds, marks, nickname) in enumerate(theirs):
        if nickname:
            name, label = nickname, _("Watch {name}", name=nickname)
        elif len(theirs) == 1:
            name, label = _("Your friend"), _("Watch your friend")
        else:
            name, label = _("Friend {number}", number=at + 1), _("Watch friend {number}", number=at + 1)
        watch = button("▶\ufe0e", "won.watch_friend", at, aria_label=label, title=label)
        rows.append(row(name, marks, (game.score, game.moves, game.undos, formats.duration(seconds)), watch))
    verdict = tag("p", results.against_friends(mine.score, theirs), class_="answer")
    note = tag(
        "p", _("A friend’s score is checked by replaying their moves. Their time can’t be checked."), class_="note"
    )
    return join([verdict, tag("table", *rows, class_="versus friends"), note])
