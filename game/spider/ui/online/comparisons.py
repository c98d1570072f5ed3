"""The comparison with everyone: after a win, in the Daily Deal's dialog, and as a day's best scores."""

from collections.abc import Callable

from spider.controller.commands import Choose, Watch
from spider.history.record import Record
from spider.history.statistics import daily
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
from spider.ui.ui import Ui

from .board import Board


class Comparisons:
    """Unless results are being sent, nothing is asked until a press."""

    def __init__(self, ui: Ui, account: Account, won_game: Callable[[], Record]) -> None:
        self._ui, self._page, self._account, self._won_game = ui, ui.page, account, won_game
        self._board: Board | None = None
        self._day = FIRST_DAILY  # of the best scores

    def begin(self, dialog: str) -> None:
        if self._board:
            self._board.close()
        self._board = {"won": self._after_win, "daily": self._today, "standings": self._best}[dialog]()

    def update(self) -> None:
        if self._board:
            self._board.fetch()

    def retry(self, dialog: str) -> None:
        self._account.wake()
        self.begin(dialog)

    def answer(self, sending: str) -> None:
        self._ui.controller.do(Choose("send_results", sending))
        self._account.player.deliver()
        self.begin("won")
        self._page.set_shown("#won-declined", sending == "off")
        self._page.focus("#won-declined" if sending == "off" else "#won .board-words")

    def open(self, day: str) -> None:
        self._day = int(day) if day else self._ui.controller.games.today
        self._ui.show_dialog("standings")

    def turn(self, days: int) -> None:
        if FIRST_DAILY <= self._day + days <= self._ui.controller.games.today:
            self._day += days
            self.begin("standings")

    def watch(self, at: int) -> None:
        if not (self._board and (standings := self._board.standings)):
            return
        try:
            actions = tuple(parse_actions(standings.best[at].moves))
        except Malformed as error:
            self._ui.feedback.refuse(error)
        else:
            self._ui.controller.do(Watch(daily_deal(standings.day), actions, "stranger"))

    def _after_win(self) -> Board | None:
        page, controller, record = self._page, self._ui.controller, self._won_game()
        # Not the first win alone: a later one may be the one that is ranked.
        day = record.deal.day if record.is_daily and record.is_win and daily.on_its_day(record) else None
        sending = controller.settings["send_results"]
        is_open = (
            day is not None
            and controller.games.now() < closing_time(day)
            and day not in results.settled(controller.store)
        )
        page.set_shown("#won-ask", is_open and sending == "ask")
        page.set_shown("#won-as-guest", not self._account.session)
        page.set_shown("#won-as-account", bool(self._account.session))
        page.set_shown("#won-board", day is not None and sending == "on")
        page.set_shown("#won-declined", False)
        if day is None or sending != "on":
            return None
        page.set_attribute("#won-best", "data-value", str(day))
        return Board(self._ui, self._account, "won", day)

    def _today(self) -> Board | None:
        sending = self._ui.controller.settings.on("send_results")
        self._page.set_shown("#daily .board", sending)
        self._page.set_shown("#daily .board-retry", False)
        return Board(self._ui, self._account, "daily", self._ui.controller.games.today) if sending else None

    def _best(self) -> Board:
        self._page.set_text("#standings-day", formats.day(self._day))
        self._page.set_usable("#standings-earlier", self._day > FIRST_DAILY)
        self._page.set_usable("#standings-later", self._day < self._ui.controller.games.today)
        return Board(self._ui, self._account, "standings", self._day, self._show_best)

    def _show_best(self, standings: Standings | None) -> None:
        page = self._page
        page.set_shown("#standings-best", bool(standings and standings.best))
        if not standings:
            return
        page.set_html("#standings-rows", join(_row(at, best) for at, best in enumerate(standings.best)))
        page.set_shown("#standings-replays", standings.closed)
        when = formats.local(closing_time(standings.day), weekday="long", hour="numeric", minute="2-digit")
        page.set_text(
            "#standings-note",
            _("Watching a game shows its hidden cards, so your own play of this deal is then marked as assisted.")
            if standings.closed
            else _("These games can be watched once the day closes to late results: {when}, your time.", when=when),
        )


def _row(at: int, best: Best) -> Markup:
    """A chosen name always follows an @, which no label does, whatever the name and whatever the language."""
    # <bdi>, or a name written from the right would reorder what stands beside it.
    name = tag("span", "@", tag("bdi", best.name), translate="no") if best.name else ""
    you = tag("span", pgettext("in a ranking", "You"), class_="you") if best.you else ""
    player = [name, " " * bool(name and you), you] if name or you else [_("Anonymous")]
    watching = button(_("Watch"), "standings.watch", at, aria_describedby=f"best-{at}")
    return tag(
        "tr",
        tag("td", best.place),
        tag("th", *player, scope="row", id=f"best-{at}", class_=None if name or you else "unnamed"),
        tag("td", best.score),
        tag("td", watching) if best.moves else "",
        class_="yours" if best.you else None,
    )
