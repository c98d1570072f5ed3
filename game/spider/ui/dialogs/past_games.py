"""The list of past games, and what can be done with each."""

from spider.controller.commands import OpenReview, PlayAgain, Resume, ShowResult, WatchOwnGame
from spider.history.merge import leading
from spider.history.record import ASSISTED, PLAYING, SHOWN, UNCOUNTED, WON, Record
from spider.history.statistics.variant_history import VariantHistory
from spider.text import formats, games
from spider.text.messages import _, facts, pgettext
from spider.ui.markup import Markup, button, join, tag
from spider.ui.screen import Routes
from spider.ui.ui import Ui


class PastGames:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._listed: list[Record] = []

    def rows(self, lines: list[Record], found: VariantHistory) -> Markup:
        self._listed = lines
        others = {*found.copies} - {*leading(found.copies)}
        uncounted = {game.id for game in found.uncounted}
        return join(self._row(at, line, line not in others, line.id not in uncounted) for at, line in enumerate(lines))

    def routes(self) -> Routes:
        do = self._ui.controller.do
        return {
            "past_games.result": lambda at: do(ShowResult(self._listed[int(at)])),
            "past_games.resume": lambda at: do(Resume(self._listed[int(at)])),
            "past_games.watch": lambda at: do(WatchOwnGame(self._listed[int(at)])),
            "past_games.review": lambda at: do(OpenReview(self._listed[int(at)])),
            "past_games.play_again": lambda at: do(PlayAgain(self._listed[int(at)])),
        }

    def _row(self, at: int, record: Record, leads: bool, counts: bool) -> Markup:
        """One line that opens, to show the rest and what can be done with the game."""
        outcome = tag("span", _outcome(record, leads, counts), class_="won" if counts and record.is_win else None)
        when = formats.local(record.touched, dateStyle="medium", timeStyle="short")
        summary = tag("summary", tag("span", outcome, " ", tag("small", when)), " ", record.score, id=f"game-{at}")
        assisted = games.caveats(ASSISTED) if ASSISTED in record.marks else []
        name, time = games.short_deal_name(record.deal), formats.duration(record.seconds)
        about = tag("p", facts(name, games.moves(record.moves), time, *assisted), class_="note")
        current = self._ui.controller.games.record
        on_table = (record.id, record.log) == (current.id, current.log)
        has_moves = self._ui.controller.history.has_moves(record)
        offers = [
            (_("See the result"), "past_games.result", at, record.state == WON),
            (_("Resume"), "past_games.resume", at, record.state != WON and has_moves and not on_table),
            (_("Watch"), "past_games.watch", at, has_moves),
            (_("Review"), "past_games.review", at, has_moves and leads),
            (_("Play it again"), "past_games.play_again", at, True),
        ]
        buttons = (button(label, route, key, aria_describedby=f"game-{at}") for label, route, key, ok in offers if ok)
        return tag("li", tag("details", summary, about, tag("div", *buttons, class_="row"), name="past-game"))


def _outcome(record: Record, leads: bool, counts: bool) -> str:
    if not leads:
        return _("Earlier try")
    if not counts:
        return _("In progress") if record.state == PLAYING and UNCOUNTED not in record.marks else _("Practice")
    if SHOWN in record.marks:
        return _("Finished by the coach")
    return pgettext("of one game", "Won") if record.state == WON else pgettext("of one game", "Abandoned")
