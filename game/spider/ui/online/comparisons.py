"""The comparison with everyone: after a win, in the Daily Deal's dialog, and as a day's best scores."""

from spider.controller.commands import Choose, Watch
from spider.controller.events import ResultShown
from spider.history.record import Record
from spider.online import results
from spider.online.account import Account
from spider.online.protocol import closing_time
from spider.online.standings import Best, Standings
from spider.rules.days import FIRST_DAILY
from spider.rules.deals import daily_deal
from spider.rules.errors import Malformed
from spider.rules.notation import parse_actions
from spider.text import formats
from spider.text.messages import _, pgettext
from spider.ui.markup import Markup, button, join, tag
from spider.ui.screen import DialogChanged, Heard, Routes, Screen
from spider.ui.ui import Ui

from .board import Board


class Comparisons(Screen):
    """Unless results are being sent, nothing is asked until a press."""

    _won_game: Record  # the one whose result is shown

    def __init__(self, ui: Ui, account: Account) -> None:
        super().__init__(ui)
        self._account = account
        self._board: Board | None = None  # of the dialog that is open
        self._dialog = ""
        self._day = FIRST_DAILY  # of the best scores
        self._was_busy = False

    def routes(self) -> Routes:
        return {
            "standings.open": self.open,
            "standings.turn": lambda days: self.turn(int(days)),
            "standings.watch": lambda at: self.watch(int(at)),
            "standings.retry": self.retry,
            "standings.answer": self.answer,
        }

    def hear(self, event: Heard) -> None:
        match event:
            case ResultShown(record):
                self._won_game = record
            case DialogChanged(dialog) if dialog != self._dialog:
                self.begin(dialog)

    def begin(self, dialog: str) -> None:
        if self._board:
            self._board.close()
        makers = {"won": self._after_win, "daily": self._today, "standings": self._best}
        self._dialog = dialog
        self._board = makers[dialog]() if dialog in makers else None

    def follow_rounds(self) -> None:
        """A round that has ended may have sent a result, so the standings are fetched again."""
        is_busy = self._account.player.rounds.busy
        if self._board and self._was_busy and not is_busy:
            self._board.fetch()
        self._was_busy = is_busy

    def retry(self, dialog: str) -> None:
        self._account.wake()
        self.begin(dialog)

    def answer(self, sending: str) -> None:
        self.controller.do(Choose("send_results", sending))
        self._account.player.deliver()
        self.begin("won")
        self.page.set_shown("#won-declined", sending == "off")
        self.page.focus("#won-declined" if sending == "off" else "#won .board-words")

    def open(self, day: str) -> None:
        self._day = int(day) if day else self.controller.games.today
        self.ui.show_dialog("standings")

    def turn(self, days: int) -> None:
        if FIRST_DAILY <= self._day + days <= self.controller.games.today:
            self._day += days
            self.begin("standings")

    def watch(self, at: int) -> None:
        if not (self._board and (standings := self._board.standings)):
            return
        try:
            actions = tuple(parse_actions(standings.best[at].moves))
        except Malformed as error:
            self.ui.feedback.refuse(error)
        else:
            self.controller.do(Watch(daily_deal(standings.day), actions, "stranger"))

    def _after_win(self) -> Board | None:
        page, controller, record = self.page, self.controller, self._won_game
        # Not the first win alone: a later one may be the one that is ranked.
        day = record.deal.day if record.is_win and record.began_on_its_day else None
        sending = controller.settings["send_results"]
        is_open = (
            day is not None
            and controller.games.now() < closing_time(day)
            and day not in results.settled(self._account.player.store)
        )
        page.set_shown("#won-ask", is_open and sending == "ask")
        page.set_shown("#won-as-guest", not self._account.session)
        page.set_shown("#won-as-account", bool(self._account.session))
        page.set_shown("#won-board", day is not None and sending == "on")
        page.set_shown("#won-declined", False)
        if day is None or sending != "on":
            return None
        page.set_attribute("#won-best", "data-value", str(day))
        return Board(self.ui, self._account, "won", day, beside=record)

    def _today(self) -> Board | None:
        sending = self.controller.settings.on("send_results")
        self.page.set_shown("#daily .board", sending)
        self.ui.writer.shown("#daily .board-retry", False, "#daily-title")
        return Board(self.ui, self._account, "daily", self.controller.games.today) if sending else None

    def _best(self) -> Board:
        self.page.set_text("#standings-day", formats.day(self._day))
        self.page.set_usable("#standings-earlier", self._day > FIRST_DAILY)
        self.page.set_usable("#standings-later", self._day < self.controller.games.today)
        return Board(self.ui, self._account, "standings", self._day, also=self._show_best)

    def _show_best(self, standings: Standings | None) -> None:
        page = self.page
        page.set_shown("#standings-best", bool(standings and standings.best))
        if not standings:
            return
        rows = join(_row(at, best) for at, best in enumerate(standings.best))
        self.ui.writer.html("#standings-rows", rows, "#standings .board-words")
        page.set_shown("#standings-replays", standings.closed)
        when = formats.local(closing_time(standings.day), weekday="long", hour="numeric", minute="2-digit")
        if standings.closed:
            note = _("Watching shows you the face-down cards. If you then win this Daily Deal, it counts as assisted.")
        else:
            note = _("You can watch these games after {when}, when this day stops taking results.", when=when)
        page.set_text("#standings-note", note)


def _row(at: int, best: Best) -> Markup:
    """A chosen name always follows an @, which no label does, whatever the name and whatever the language."""
    # <bdi>, or a name written from the right would reorder what stands beside it.
    name = tag("span", "@", tag("bdi", best.name), translate="no") if best.name else ""
    you = tag("span", pgettext("in a ranking", "You"), class_="you") if best.you else ""
    player = [name, " ", you] if name and you else [name or you or _("Anonymous")]
    watching = button(_("Watch"), "standings.watch", at, aria_describedby=f"best-{at}")
    return tag(
        "tr",
        tag("td", best.place),
        tag("th", *player, scope="row", id=f"best-{at}", class_=None if name or you else "unnamed"),
        tag("td", best.score),
        tag("td", watching) if best.moves else "",
        class_="yours" if best.you else None,
    )
