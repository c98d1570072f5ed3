"""The Statistics dialog: one variant's figures, charts and past games."""

from collections.abc import Iterator

from spider.history.statistics.figures import figures as figures_of
from spider.history.statistics.figures import win_percent
from spider.history.statistics.survey import Survey, latest, skim, survey
from spider.rules.variants import VARIANTS
from spider.text import formats
from spider.text.games import variant_name
from spider.text.messages import _, ngettext
from spider.text.statistics import time_played
from spider.ui.charts import trends
from spider.ui.markup import Markup, figures, join, tag
from spider.ui.ui import Ui

from .past_games import PastGames

PAGE = 10


class StatisticsDialog:
    def __init__(self, ui: Ui, past_games: PastGames) -> None:
        self._ui, self._past_games = ui, past_games
        self._variant, self._listed = "", PAGE

    def read_ahead(self) -> Iterator[float]:
        """While the table is still, so that a long history opens at once."""
        table = self._ui.controller.games
        return (0 for _page in skim(table.store, table.game.deal.variant.id))

    def open(self) -> None:
        ui = self._ui
        ui.interrupt()
        current = ui.controller.games.game.deal.variant
        played = self._show(current.id, PAGE).variants
        offered = (v for v in VARIANTS if v.id in played or v == current or not v.options)
        ui.page.set_html("#statistics-variant", join(tag("option", variant_name(v), value=v.id) for v in offered))
        ui.page.set_value("#statistics-variant", current.id)
        ui.show_dialog("statistics")

    def choose(self, variant: str) -> None:
        self._show(variant, PAGE)

    def more(self) -> None:
        first_new = self._listed + 1
        self._show(self._variant, self._listed + 4 * PAGE)
        self._ui.page.focus(f"#statistics-games li:is(:nth-child({first_new}), :last-child) button")

    def _show(self, variant: str, listed: int) -> Survey:
        page, table = self._ui.page, self._ui.controller.games
        self._variant, self._listed = variant, listed
        found = survey(table.store, variant, table.now(), {table.record.id})
        lines = latest(table.store, found, listed + 1, table.now())
        page.set_html("#statistics-body", _summary(found))
        page.set_html("#statistics-games", self._past_games.rows(lines[:listed], found))
        page.set_shown("#statistics-past", bool(lines))
        page.set_shown("#statistics-more", len(lines) > listed)
        return found


def _summary(surveyed: Survey) -> Markup:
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
    return join([numbers, tag("p", assisted * bool(found.assisted), class_="note"), graphs])
