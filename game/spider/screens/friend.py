"""A friend's `#result=` link: the invitation, and the two results side by side."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from spider.history import daily
from spider.history.record import ASSISTED, RESTARTED, SHOWN, UNCOUNTED, Record
from spider.history.result import Result, parse_result
from spider.host import page
from spider.rules.deals import Deal
from spider.rules.errors import Malformed

from . import watch as viewer
from . import words
from .markup import Markup, join, tag
from .replay import Replay

if TYPE_CHECKING:
    from spider.app import App

MOST_KEPT = 20
_CAVEATS = {SHOWN: "played by the coach", ASSISTED: "assisted", RESTARTED: "restarted", UNCOUNTED: "practice"}


class Invitation:
    result: Result | None = None


def invite(app: App, result: Result) -> None:
    """Raises Illegal for a Daily Deal that is not open."""
    deal = result.game.deal
    app.sitting.check_day(deal)
    key = app.store.prefix + "friends"
    others = [note for note in app.saves.notes(key) if f".{deal.id}." not in note]
    app.saves.set_notes(key, [*others, result.write()][-MOST_KEPT:])
    app.interrupt()
    if wins := app.store.wins_of(deal.id):
        from . import won

        won.show(app, next(iter(daily.first_wins(wins).values()), max(wins, key=lambda win: win.score)))
        return
    app.state(Invitation).result = result
    how = "".join(f", {caveat}" for caveat in caveats(result.marks))
    feat = f"{result.game.score} points in {words.count(result.game.moves, 'move')}{how}"
    page.set_text("#friend-text", f"{words.deal_name(deal)}. Your friend won it with {feat}. Can you do better?")
    page.show_dialog("friend")


def play(app: App, _: str) -> None:
    if result := app.state(Invitation).result:
        from .links import visit

        visit(app, result.game.deal, [])


def watch(app: App, _: str) -> None:
    if result := app.state(Invitation).result:
        watch_result(app, result)


def watch_result(app: App, result: Result) -> None:
    app.sitting.peek_at(result.game.deal)
    viewer.begin(app, Replay(result.game.deal, result.game.actions, "Your friend"))


def result_for(app: App, deal: Deal) -> Result | None:
    for note in app.saves.notes(app.store.prefix + "friends"):
        if f".{deal.id}." in note:
            with suppress(Malformed):
                return parse_result(note)
    return None


def caveats(marks: str) -> list[str]:
    return [caveat for mark, caveat in _CAVEATS.items() if mark in marks]


def side_by_side(mine: Record, theirs: Result) -> Markup:
    game = theirs.game
    rows: list[tuple[str, object, object]] = [
        ("Score", mine.score, game.score),
        ("Moves", mine.moves, game.moves),
        ("Undos", mine.undos, game.undos),
        ("Time", words.duration(mine.seconds), words.duration(theirs.seconds)),
    ]
    if caveats(mine.marks + theirs.marks):
        rows.append(("Notes", ", ".join(caveats(mine.marks)) or "–", ", ".join(caveats(theirs.marks)) or "–"))
    head = tag("tr", tag("td"), tag("th", "You", scope="col"), tag("th", "Your friend", scope="col"))
    body = (tag("tr", tag("th", name, scope="row"), tag("td", one), tag("td", other)) for name, one, other in rows)
    note = tag("p", "Your friend’s score was checked by replaying their moves. The time is their word.", class_="note")
    return join([tag("table", head, *body, class_="versus"), note])
