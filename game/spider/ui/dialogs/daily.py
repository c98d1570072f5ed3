"""The Daily Deal: its button, the streak and the calendar."""

from collections.abc import Callable
from datetime import date

from spider.controller.commands import OpenDaily
from spider.history.record import UNCOUNTED, WON, Record
from spider.history.statistics import daily
from spider.rules.days import DAY_MS, FIRST_DAILY, date_of, day_of
from spider.rules.deals import daily_deal
from spider.text import formats
from spider.text.messages import _
from spider.ui.markup import Markup, button, figures, join, tag
from spider.ui.ui import Ui

_A_MONDAY = 4


class DailyDialog:
    def __init__(self, ui: Ui, show_result: Callable[[Record], None]) -> None:
        self._ui, self._show_result = ui, show_result
        self._month = 0  # counted from the year 0

    def press(self) -> None:
        """One tap plays today's deal. Once that is on the table, or won, the calendar opens instead."""
        controller, games = self._ui.controller, self._ui.controller.games
        deal = daily_deal(games.today)
        playing = games.game.deal == deal and UNCOUNTED not in games.record.marks and controller.is_playing
        if playing or controller.store.wins_of(deal.id):
            self.open()
        else:
            controller.do(OpenDaily())

    def open(self) -> None:
        self._ui.interrupt()
        self._month = _month_of(self._ui.controller.games.today)
        self.fill()
        self._ui.show_dialog("daily")

    def fill(self) -> None:
        today, played = self._ui.controller.games.today, self._ui.controller.store.dailies()
        days = daily.days_won(played)
        streak = daily.streak(days, today)
        when = formats.local((today + 1) * DAY_MS, weekday="long", hour="numeric", minute="2-digit")
        body = [
            figures((_("Streak"), streak.current), (_("Best streak"), streak.best), (_("Days won"), len(days))),
            _today(today, daily.first_wins(played).get(today), today in _unfinished(played)),
            tag("p", _("The next deal comes {when}, your time.", when=when), class_="note"),
        ]
        self._ui.page.set_html("#daily-body", join(body))
        self._show_month(played)

    def turn(self, months: int) -> None:
        self._month += months
        self._show_month(self._ui.controller.store.dailies())

    def choose(self, day: int) -> None:
        """A day that was won shows its result."""
        if win := daily.first_wins(self._ui.controller.store.wins_of(daily_deal(day).id)).get(day):
            self._show_result(win)
        else:
            self._ui.controller.do(OpenDaily(day))

    def _show_month(self, played: list[Record]) -> None:
        page, today = self._ui.page, self._ui.controller.games.today
        wins, unfinished = daily.first_wins(played), _unfinished(played)
        earliest, latest = _month_of(FIRST_DAILY), _month_of(today)
        self._month = month = max(earliest, min(latest, self._month))
        first = _first_day(month)
        page.set_text("#daily-month", formats.month(first))
        page.set_usable("#daily-earlier", month > earliest)
        page.set_usable("#daily-later", month < latest)
        cells = [tag("span", formats.weekday(_A_MONDAY + at), aria_hidden="true") for at in range(7)]
        cells += [tag("span")] * date_of(first).weekday()
        cells += [
            _day_button(day, today, wins.get(day), day in unfinished) for day in range(first, _first_day(month + 1))
        ]
        page.set_html("#daily-calendar", join(cells))


def _unfinished(played: list[Record]) -> set[int]:
    return {daily.day_of_game(game) for game in played if game.state != WON and UNCOUNTED not in game.marks}


def _today(today: int, win: Record | None, begun: bool) -> Markup:
    if win:
        text = _("You won today’s deal with {score} points.", score=win.score)
        buttons = [
            button(_("See the result"), "daily.choose", today, primary=True),
            button(_("Practise"), "daily.play"),
        ]
    else:
        text = _("One deal a day, in one suit, the same for everyone.")
        buttons = [button(_("Continue today’s deal") if begun else _("Play today’s deal"), "daily.play", primary=True)]
    return join([tag("p", text), tag("div", *buttons, class_="row")])


def _month_of(day: int) -> int:
    return date_of(day).year * 12 + date_of(day).month - 1


def _first_day(month: int) -> int:
    return day_of(date(month // 12, month % 12 + 1, 1))


def _day_button(day: int, today: int, win: Record | None, unfinished: bool) -> Markup:
    kind, label = None, formats.day(day)
    if win and daily.on_its_day(win):
        kind, label = "won", _("{day}, won", day=label)
    elif win:
        kind, label = "late", _("{day}, won later", day=label)
    elif unfinished:
        kind, label = "unfinished", _("{day}, unfinished", day=label)
    return tag(
        "button",
        date_of(day).day,
        type="button",
        class_=kind,
        data_action="daily.choose",
        data_value=day,
        aria_label=label,
        aria_current="date" if day == today else None,
        disabled=day > today,
    )
