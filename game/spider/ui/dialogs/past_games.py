"""The list of past games, and what can be done with each."""

from collections.abc import Callable

from spider.controller.commands import DealAgain, Resume
from spider.history.merge import leading
from spider.history.record import ASSISTED, PLAYING, SHOWN, WON, Record
from spider.history.statistics.figures import can_go_back
from spider.history.statistics.survey import Survey
from spider.text import formats, games
from spider.text.messages import _, facts, pgettext
from spider.ui.markup import Markup, button, join, tag
from spider.ui.panels.replay import watch_record
from spider.ui.ui import Ui


class PastGames:
    def __init__(self, ui: Ui, show_result: Callable[[Record], None]) -> None:
        self._ui, self._show_result = ui, show_result
        self._listed: list[Record] = []

    def rows(self, lines: list[Record], found: Survey) -> Markup:
        self._listed = lines
        others = {*found.parsed} - {*leading(found.parsed)}
        uncounted = {game.id for game in found.uncounted}
        return join(self._row(at, line, line not in others, line.id not in uncounted) for at, line in enumerate(lines))

    def watch(self, at: int) -> None:
        watch_record(self._ui, self._listed[at])

    def result(self, at: int) -> None:
        self._show_result(self._listed[at])

    def resume(self, at: int) -> None:
        self._ui.controller.do(Resume(self._listed[at]))

    def deal_again(self, at: int) -> None:
        self._ui.controller.do(DealAgain(self._listed[at]))

    def _row(self, at: int, record: Record, leads: bool, counts: bool) -> Markup:
        when = formats.local(record.touched, dateStyle="medium", timeStyle="short")
        assisted = games.caveats(ASSISTED * (ASSISTED in record.marks))
        details = facts(games.moves(record.moves), formats.duration(record.seconds), when, *assisted)
        title = tag("b", facts(_outcome(record, leads, counts), str(record.score)))
        about = tag("div", title, " · ", games.short_deal_name(record.deal), tag("small", details), id=f"game-{at}")
        current = self._ui.controller.games.record
        on_table = (record.id, record.log) == (current.id, current.log)
        offers = [
            (_("Result"), "past_games.result", at, record.state == WON),
            (_("Resume"), "past_games.resume", at, can_go_back(record) and not on_table),
            (_("Watch"), "past_games.watch", at, record.has_replay),
            (_("Review"), "review.past", record.id, record.has_replay and leads),
            (_("Deal again"), "past_games.deal_again", at, True),
        ]
        buttons = (button(label, route, key, aria_describedby=f"game-{at}") for label, route, key, ok in offers if ok)
        return tag("li", about, tag("div", *buttons, class_="row"))


def _outcome(record: Record, leads: bool, counts: bool) -> str:
    if not leads:
        return _("Other line")
    if not counts:
        return _("Under way") if record.state == PLAYING else _("Practice")
    if SHOWN in record.marks:
        # Translators: the coach played it to its end.
        return pgettext("of one game", "Shown")
    # Translators: Left is abandoned.
    return pgettext("of one game", "Won") if record.state == WON else pgettext("of one game", "Left")
