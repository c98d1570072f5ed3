"""The dialog of one day's standings and best scores."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from spider.host import device, page
from spider.online.protocol import closing_time
from spider.online.standings import Best, Standings
from spider.rules.days import FIRST_DAILY
from spider.rules.deals import daily_deal

from .. import words
from ..markup import Markup, button, join, tag
from . import board

if TYPE_CHECKING:
    from spider.app import App


class Shown:
    day = FIRST_DAILY
    standings: Standings | None = None


def open(app: App, day: str) -> None:
    app.state(Shown).day = int(day) if day else app.sitting.today
    page.show_dialog("standings")
    begin(app, "")


def turn(app: App, by: str) -> None:
    shown = app.state(Shown)
    if FIRST_DAILY <= shown.day + int(by) <= app.sitting.today:
        shown.day += int(by)
        begin(app, "")


def begin(app: App, _: str) -> None:
    day = app.state(Shown).day
    page.set_text("#standings-day", words.day_name(day))
    page.set_usable("#standings-earlier", day > FIRST_DAILY)
    page.set_usable("#standings-later", day < app.sitting.today)
    board.begin(app, "standings", day, partial(_show_best, app))


def update(app: App, _: str) -> None:
    board.update(app, "standings", app.state(Shown).day, partial(_show_best, app))


def watch(app: App, at: str) -> None:
    if standings := app.state(Shown).standings:
        app.run("watch.replay", f"{daily_deal(standings.day).id} {standings.best[int(at)].moves}")


def _show_best(app: App, standings: Standings | None) -> None:
    app.state(Shown).standings = standings
    page.set_shown("#standings-best", bool(standings and standings.best))
    if not standings:
        return
    page.set_html("#standings-rows", join(_row(at, best) for at, best in enumerate(standings.best)))
    page.set_shown("#standings-replays", standings.closed)
    closes = device.local_time(closing_time(standings.day), weekday="long", hour="numeric", minute="2-digit")
    page.set_text(
        "#standings-note",
        "Watching a game shows its hidden cards, so your own play of this deal is then marked as assisted."
        if standings.closed
        else f"These games can be watched once the day closes to late results: {closes}, your time.",
    )


def _row(at: int, best: Best) -> Markup:
    # <bdi>, or a name written from the right would reorder what stands beside it.
    name = [tag("bdi", best.name), " (you)" * best.you] if best.name else ["You" if best.you else "Anonymous"]
    watching = button("Watch", "online.standings.watch", at, aria_describedby=f"best-{at}")
    return tag(
        "tr",
        tag("td", best.place),
        tag("th", *name, scope="row", id=f"best-{at}", class_=None if best.name or best.you else "unnamed"),
        tag("td", best.score),
        tag("td", watching) if best.moves else "",
        class_="yours" if best.you else None,
    )
