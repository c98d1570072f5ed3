"""One day's standings in a dialog: fetching them, and the sentences and chart that three dialogs share."""

from collections.abc import Callable

from spider.history.record import Record
from spider.online import comparison, results
from spider.online.account import Account
from spider.online.exchange import Failure
from spider.online.standings import Standings
from spider.text import standings as words
from spider.text.messages import _, explain, sentences
from spider.ui.ui import Ui

from .histogram import chart


class Board:
    def __init__(
        self,
        ui: Ui,
        account: Account,
        dialog: str,
        day: int,
        *,
        beside: Record | None = None,
        also: Callable[[Standings | None], None] = lambda _: None,
    ) -> None:
        """`beside` is the win whose score the dialog shows, if it shows one. `also` fills the rest of the dialog."""
        self._writer, self._player = ui.writer, account.player
        self._dialog, self._day, self._beside, self._also = dialog, day, beside, also
        self._asked: object = None  # the latest request; an answer to any other is stale
        self.standings: Standings | None = None
        self._show(_("Loading the scores…"), "", None)
        # A round that is under way may be carrying this day's result. Its end leads to `fetch`.
        if not (self._player.rounds.busy and self._is_waiting):
            self.fetch()

    @property
    def _is_waiting(self) -> bool:
        return self._day in results.waiting(self._player.store, self._player.today)

    def close(self) -> None:
        self._asked = None

    def fetch(self) -> None:
        self._asked = asked = object()

        def answered(outcome: Standings | Failure) -> None:
            if self._asked is not asked:
                return
            if not isinstance(outcome, Failure):
                self._show(words.headline(outcome), self._about(outcome), outcome)
            elif not self.standings:  # those of a minute ago are better than none
                self._show(
                    _("No scores right now"), sentences(explain(outcome), self._unsent()), None, offers_retry=True
                )

        self._player.run(self._player.standings(self._day), answered)

    def _about(self, standings: Standings) -> str:
        if standings.own_score is not None:
            # Scores, not IDs: one game may have been finished in two ways, on two devices.
            wins = self._beside, results.counting_wins(self._player.store).get(self._day)
            other = next((win.score for win in wins if win and win.score != standings.own_score), None)
            return words.own_result(standings, other)
        if unsent := self._unsent():
            return unsent
        return "" if standings.players else _("Scores appear here when players win this Daily Deal and send them.")

    def _unsent(self) -> str:
        """Why the player's win is not among the results, if they have one."""
        store = self._player.store
        if self._is_waiting:
            return _("Your result is saved, and will be sent later.")
        if self._day in results.counting_wins(store) and not store.settings().on("send_results"):
            return _("Your result hasn’t been sent. You can turn on “Compare my Daily Deals” in Settings.")
        return words.not_counted(results.settled(store).get(self._day, ""))

    def _show(self, headline: str, about: str, standings: Standings | None, *, offers_retry: bool = False) -> None:
        self.standings = standings
        writer, dialog = self._writer, self._dialog
        writer.shown(f"#{dialog} .board-retry", offers_retry, f"#{dialog} .board-words")
        writer.text(f"#{dialog} .board-headline", headline)
        writer.text(f"#{dialog} .board-about", about)
        writer.html(f"#{dialog} .board-chart", chart(comparison.histogram(standings)) if standings else "")
        self._also(standings)
