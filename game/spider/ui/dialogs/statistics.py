"""The Statistics dialog: one variant's figures, charts and past games."""

from collections.abc import Callable

from spider.controller.commands import CountFrom
from spider.history.statistics.figures import Figures, since, win_percent
from spider.history.statistics.figures import figures as figures_of
from spider.history.statistics.variant_history import VariantHistory
from spider.rules.variants import VARIANTS
from spider.text import formats
from spider.text.games import variant_name
from spider.text.messages import _, ngettext
from spider.text.statistics import time_played
from spider.ui.charts import trends
from spider.ui.jobs import PageJob
from spider.ui.markup import Markup, figures, join, tag
from spider.ui.screen import Heard, Routes, Screen, Settled
from spider.ui.ui import Ui

from .past_games import PastGames

PAGE = 10


class StatisticsDialog(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._past_games = PastGames(ui)
        self._variant, self._listed = "", PAGE

    def routes(self) -> Routes:
        return {
            "statistics.open": lambda _: self._open(),
            "statistics.choose": self._choose,
            "statistics.more": lambda _: self._more(),
            "statistics.count_again": lambda _: self._count_from(self.controller.games.now()),
            "statistics.count_all": lambda _: self._count_from(0),
            **self._past_games.routes(),
        }

    def hear(self, event: Heard) -> None:
        if isinstance(event, Settled):  # so that a long history opens at once
            self.ui.host.scheduler.chore(PageJob.READ_HISTORY, self.controller.history.read_ahead())

    def _open(self) -> None:
        ui = self.ui
        ui.interrupt()
        current = ui.controller.games.game.deal.variant
        played = self._show(current.id, PAGE).variants
        offered = (v for v in VARIANTS if v.id in played or v == current or not v.options)
        ui.page.set_html("#statistics-variant", join(tag("option", variant_name(v), value=v.id) for v in offered))
        ui.page.set_value("#statistics-variant", current.id)
        ui.show_dialog("statistics")

    def _choose(self, variant: str) -> None:
        self._show(variant, PAGE)

    def _more(self) -> None:
        first_new = self._listed + 1
        self._show(self._variant, self._listed + 4 * PAGE)
        self.page.focus(f"#statistics-games li:is(:nth-child({first_new}), :last-child) summary")

    def _count_from(self, time: int) -> None:
        self.controller.do(CountFrom(time))
        self._show(self._variant, self._listed)
        self.page.focus("#statistics-since" if time else "#statistics-variant")

    def _show(self, variant: str, listed: int) -> VariantHistory:
        page, history = self.page, self.controller.history
        self._variant, self._listed = variant, listed
        found = history.of_variant(variant)
        lines = found.latest(listed + 1, self.controller.games.now())
        counting_since = history.counting_since()
        page.set_shown("#statistics-counting", counting_since > 0)
        if counting_since:
            when = formats.local(counting_since, dateStyle="medium", timeStyle="short")
            page.set_text("#statistics-since", _("These figures count your games since {when}.", when=when))
        page.set_html("#statistics-body", _summary(found, counting_since))
        page.set_html("#statistics-games", self._past_games.rows(lines[:listed], found))
        page.set_shown("#statistics-past", bool(lines))
        page.set_shown("#statistics-more", len(lines) > listed)
        return found


def _summary(found: VariantHistory, counting_since: int) -> Markup:
    games = since(found.games, counting_since)
    totals = figures_of(games)
    rate = formats.percent(win_percent(totals.won, totals.played) / 100, decimals=1) if games else formats.NONE
    # Translators: Played and Won label counts of games.
    headline = figures(
        (_("Played"), formats.number(totals.played)), (_("Won"), formats.number(totals.won)), (_("Win rate"), rate)
    )
    seconds = totals.seconds + sum(game.seconds_in_all for game in since(found.uncounted, counting_since))
    charts = tag("div", *trends.all_of(games), class_="charts")
    return join([headline, _ledger(totals, seconds), tag("p", _remark(totals), class_="note"), charts])


def _ledger(totals: Figures, seconds_played: int) -> Markup:
    def written(value: int | None, write: Callable[[int], str]) -> str:
        return formats.NONE if value is None else write(value)

    rows = {
        _("Winning streak"): formats.number(totals.streak),
        _("Best streak"): formats.number(totals.best_streak),
        _("Best score"): written(totals.best_score, str),
        _("Wins without undo"): formats.number(totals.without_undo),
        _("Fewest moves"): written(totals.fewest_moves, formats.number),
        _("Average moves in a win"): written(totals.average_moves, formats.number),
        _("Best time"): written(totals.best_seconds, formats.duration),
        _("Average time for a win"): written(totals.average_seconds, formats.duration),
        _("Time played"): time_played(seconds_played),
    }
    return tag("dl", *(tag("div", tag("dt", name), tag("dd", value)) for name, value in rows.items()), class_="ledger")


def _remark(totals: Figures) -> str:
    if not totals.played:
        return _("A game counts once you win it, or leave it after a move.")
    if not totals.assisted:
        return ""
    return ngettext(
        "{count:,} win was assisted, so it doesn’t count for your streaks, bests or averages.",
        "{count:,} wins were assisted, so they don’t count for your streaks, bests or averages.",
        totals.assisted,
    )
