"""The Statistics dialog: one variant's figures, charts and past games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.history import statistics
from spider.history.record import Record
from spider.host import page
from spider.rules.variants import VARIANTS

from . import charts, past_games, words
from .markup import Markup, figures, join, tag

if TYPE_CHECKING:
    from spider.app import App

PAGE = 10


class View:
    variant = ""
    listed = PAGE


def open(app: App, _: str) -> None:
    app.interrupt()
    app.sitting.save_clock()
    current, records = app.sitting.game.deal.variant, app.store.records()
    played = set(map(statistics.variant_id, records))
    offered = (v for v in VARIANTS if v.id in played or v == current or not v.options)
    page.set_html("#statistics-variant", join(tag("option", variant.title, value=variant.id) for variant in offered))
    page.set_value("#statistics-variant", current.id)
    _show(app, current.id, PAGE, records)
    page.show_dialog("statistics")


def choose(app: App, variant: str) -> None:
    _show(app, variant, PAGE, app.store.records())


def more(app: App, _: str) -> None:
    view = app.state(View)
    first_new = view.listed + 1
    _show(app, view.variant, view.listed + 4 * PAGE, app.store.records())
    page.focus(f"#statistics-games li:is(:nth-child({first_new}), :last-child) button")


def _show(app: App, variant: str, listed: int, records: list[Record]) -> None:
    view = app.state(View)
    view.variant, view.listed = variant, listed
    records = [record for record in records if statistics.variant_id(record) == variant]
    games = statistics.counted(records, app.sitting.now(), app.store.on_table())
    page.set_html("#statistics-body", _summary(games))
    page.set_html("#statistics-games", past_games.rows(app, records, games, listed))
    page.set_shown("#statistics-past", bool(records))
    page.set_shown("#statistics-more", len(records) > listed)


def _summary(games: list[Record]) -> Markup:
    found = statistics.figures(games)
    numbers = figures(
        ("Played", f"{found.played:,}"),
        ("Won", f"{found.won:,}"),
        ("Win rate", f"{found.won / found.played:.0%}" if games else "–"),
        ("Winning streak", found.streak),
        ("Best streak", found.best_streak),
        ("Wins without undo", f"{found.without_undo:,}"),
        ("Best score", "–" if found.best_score is None else found.best_score),
        ("Fewest moves", found.fewest_moves or "–"),
        ("Best time", "–" if found.best_seconds is None else words.duration(found.best_seconds)),
    )
    if not games:
        return join([numbers, tag("p", "A game counts once you win it, or leave it after a move.", class_="note")])
    assisted = f"{words.count(found.assisted, 'assisted win')}, which the bests leave out." * bool(found.assisted)
    graphs = tag("div", charts.scores(games), charts.win_rate(games), class_="charts")
    return join([numbers, tag("p", assisted, class_="note"), graphs])
