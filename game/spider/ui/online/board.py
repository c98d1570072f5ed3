"""One day's standings in a dialog: fetching them, and the sentences and chart that three dialogs share."""

from collections.abc import Callable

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
        self, ui: Ui, account: Account, dialog: str, day: int, also: Callable[[Standings | None], None] = lambda _: None
    ) -> None:
        """`also` fills the rest of the dialog."""
        self._page, self._player, self._dialog, self._day, self._also = ui.page, account.player, dialog, day, also
        self._asked: object = None  # the latest request; an answer to any other is stale
        self._shown: tuple[str, str] | None = None
        self.standings: Standings | None = None
        self._show(_("Asking the service…"), "", None)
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
                self._show(_("No comparison just now"), sentences(explain(outcome), self._unsent()), None)
                self._page.set_shown(f"#{self._dialog} .board-retry", True)

        self._player.run(self._player.standings(self._day), answered)

    def _about(self, standings: Standings) -> str:
        if standings.own_score is None:
            nobody = _("A result appears here when a player wins this deal on its day and sends it.")
            return self._unsent() or nobody * (not standings.players)
        first = results.counting_wins(self._player.store).get(self._day)
        is_other = first and standings.own_game not in ("", first.id)
        return words.own_result(standings, first.score if first and is_other else None)

    def _unsent(self) -> str:
        """Why the player's win is not among the results, if they have one."""
        store = self._player.store
        if self._is_waiting:
            return _("Your result is saved, and will be sent later.")
        if self._day in results.counting_wins(store) and not store.settings().on("send_results"):
            return _("Sending your results is off. You can turn it on under Settings.")
        return words.not_counted(results.settled(store).get(self._day, ""))

    def _show(self, headline: str, about: str, standings: Standings | None) -> None:
        # What has not changed is left alone, or a screen reader would read it again.
        if (self._shown, self.standings) == ((headline, about), standings):
            return
        self._shown, self.standings = (headline, about), standings
        page, dialog = self._page, self._dialog
        if page.has_focus(f"#{dialog} .board-retry"):
            page.focus(f"#{dialog} .board-words")
        page.set_shown(f"#{dialog} .board-retry", False)
        page.set_text(f"#{dialog} .board-headline", headline)
        page.set_text(f"#{dialog} .board-about", about)
        page.set_html(f"#{dialog} .board-chart", chart(comparison.histogram(standings)) if standings else "")
        self._also(standings)
