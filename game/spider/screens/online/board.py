"""One day's standings in a dialog: fetching them, and the sentences and chart that three dialogs share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from spider.host import page
from spider.online import comparison, results
from spider.online.errand import Trouble
from spider.online.standings import Standings

from . import courier_of
from .histogram import chart

if TYPE_CHECKING:
    from spider.app import App

NOBODY_YET = "A result appears here when a player wins this deal on its day and sends it."
NOT_COUNTED = {
    "day_closed": "Your result came after this day had closed.",
    "too_large": "Your game had too many moves to be ranked.",
    "illegal": "The service could not replay your game.",
    "not_won": "The service could not replay your game.",
}


Also = Callable[[Standings | None], None]  # fills the rest of a dialog


class Board:
    def __init__(self) -> None:
        self.asked: object = None  # the latest request; an answer to any other is stale
        self.shown: tuple[str, str, Standings | None] | None = None


def begin(app: App, dialog: str, day: int, also: Also = lambda _: None) -> None:
    courier, board = courier_of(app), app.state(Board)
    board.asked = board.shown = None
    _show(app, dialog, "Asking the service…", "", None, also)
    # A round that is under way may be carrying this day's result. Its end leads to `update`.
    if not (courier.busy and day in results.waiting(app.store, courier.today)):
        _fetch(app, dialog, day, also)


def update(app: App, dialog: str, day: int, also: Also = lambda _: None) -> None:
    if not courier_of(app).busy:
        _fetch(app, dialog, day, also)


def retry(app: App, dialog: str) -> None:
    courier_of(app).deliver()
    app.run(f"online.{dialog}.begin")


def _fetch(app: App, dialog: str, day: int, also: Also) -> None:
    courier, board = courier_of(app), app.state(Board)
    board.asked = asked = object()

    def answered(outcome: Standings | Trouble) -> None:
        if board.asked is not asked:
            return
        if not isinstance(outcome, Trouble):
            about = comparison.own_result(outcome) or _unsent(app, day) or NOBODY_YET * (not outcome.players)
            _show(app, dialog, comparison.headline(outcome), about, outcome, also)
        elif not (board.shown and board.shown[2]):  # standings from a minute ago are better than none
            _show(app, dialog, "No comparison just now", f"{outcome} {_unsent(app, day)}".strip(), None, also)
            page.set_shown(f"#{dialog} .board-retry", True)

    courier.run(courier.standings(day), answered)


def _unsent(app: App, day: int) -> str:
    """Why the player's win is not among the results, if they have one."""
    courier = courier_of(app)
    if day in results.waiting(app.store, courier.today):
        lapsed = courier.session and not courier.signed_in
        return f"Your result is saved, and will be sent {'once you sign in again' if lapsed else 'later'}."
    if day in results.counting_wins(app.store) and not app.sitting.settings.on("send_results"):
        return "Sending your results is off. You can turn it on under Settings."
    return NOT_COUNTED.get(results.settled(app.store).get(day, ""), "")


def _show(app: App, dialog: str, headline: str, about: str, standings: Standings | None, also: Also) -> None:
    # What has not changed is left alone, or a screen reader would read it again.
    board = app.state(Board)
    if board.shown == (shown := (headline, about, standings)):
        return
    board.shown = shown
    if page.has_focus(f"#{dialog} .board-retry"):
        page.focus(f"#{dialog} .board-words")
    page.set_shown(f"#{dialog} .board-retry", False)
    page.set_text(f"#{dialog} .board-headline", headline)
    page.set_text(f"#{dialog} .board-about", about)
    page.set_html(f"#{dialog} .board-chart", chart(comparison.histogram(standings)) if standings else "")
    also(standings)
