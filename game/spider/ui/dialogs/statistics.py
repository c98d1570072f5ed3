"""The Statistics dialog: one variant's figures, charts and past games."""

from spider.history.statistics.figures import figures as figures_of
from spider.history.statistics.figures import win_percent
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
        self.page.focus(f"#statistics-games li:is(:nth-child({first_new}), :last-child) button")

    def _show(self, variant: str, listed: int) -> VariantHistory:
        page, history = self.page, self.controller.history
        self._variant, self._listed = variant, listed
        found = history.of_variant(variant)
        lines = found.latest(listed + 1, self.controller.games.now())
        page.set_html("#statistics-body", _summary(found))
        page.set_html("#statistics-games", self._past_games.rows(lines[:listed], found))
        page.set_shown("#statistics-past", bool(lines))
        page.set_shown("#statistics-more", len(lines) > listed)
        return found


def _summary(surveyed: VariantHistory) -> Markup:
    games, none = surveyed.games, formats.NONE
    found = figures_of(games)
    rate = formats.percent(win_percent(found.won, found.played) / 100, decimals=1) if games else none
    numbers = figures(
        # Translators: Played and Won label counts of games.
        (_("Played"), formats.number(found.played)),
        (_("Won"), formats.number(found.won)),
        (_("Win rate"), rate),
        (_("Winning streak"), found.streak),
        (_("Best streak"), found.best_streak),
        (_("Wins without undo"), formats.number(found.without_undo)),
        (_("Best score"), none if found.best_score is None else found.best_score),
        (_("Fewest moves"), found.fewest_moves or none),
        (_("Best time"), none if found.best_seconds is None else formats.duration(found.best_seconds)),
        (_("Time played"), time_played(found.seconds + sum(game.seconds_in_all for game in surveyed.uncounted))),
    )
    if not games:
        return join([numbers, tag("p", _("A game counts once you win it, or leave it after a move."), class_="note")])
    assisted = ngettext(
        "{count:,} assisted win, which the streaks and bests leave out.",
        "{count:,} assisted wins, which the streaks and bests leave out.",
        found.assisted,
    )
    graphs = tag("div", *trends.all_of(games), class_="charts")
    return join([numbers, tag("p", assisted if found.assisted else "", class_="note"), graphs])
