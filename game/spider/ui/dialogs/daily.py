"""The Daily Deal: its button, the streak and the calendar."""

from datetime import date

from spider.controller.commands import OpenDaily, ShowResult
from spider.controller.events import DayChecked
from spider.history.record import UNCOUNTED, WON, Record
from spider.history.statistics import daily
from spider.rules.days import DAY_MS, FIRST_DAILY, date_of, day_of
from spider.rules.deals import daily_deal
from spider.text import formats
from spider.text.messages import _
from spider.ui.markup import Markup, button, figures, join, tag
from spider.ui.screen import Heard, Routes, Screen
from spider.ui.ui import Ui

_A_MONDAY = 4


class DailyDialog(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._month = 0  # counted from the year 0

    def routes(self) -> Routes:
        return {
            "daily.press": lambda _: self._press(),
            "daily.open": lambda _: self._open(),
            "daily.play": lambda _: self.controller.do(OpenDaily()),
            "daily.turn": lambda months: self._turn(int(months)),
            "daily.choose": lambda day: self._choose(int(day)),
        }

    def _press(self) -> None:
        """One tap plays today's deal. Once that is on the table, or won, the calendar opens instead."""
        controller, games = self.controller, self.controller.games
        deal = daily_deal(games.today)
        playing = games.game.deal == deal and UNCOUNTED not in games.record.marks and controller.is_playing
        if playing or controller.history.wins_of(deal):
            self._open()
        else:
            controller.do(OpenDaily())

    def _open(self) -> None:
        self.ui.interrupt()
        self._month = _month_of(self.controller.games.today)
        self._fill()
        self.ui.show_dialog("daily")

    def hear(self, event: Heard) -> None:
        if isinstance(event, DayChecked):
            self.ui.writer.flag("#daily-button", "data-waiting", event.unplayed)
            if self.page.current_dialog() == "daily":
                self._fill()

    def _fill(self) -> None:
        today, played = self.controller.games.today, self.controller.history.dailies()
        days = daily.days_won(played)
        streak = daily.streak_of(played, today)
        when = formats.local((today + 1) * DAY_MS, weekday="long", hour="numeric", minute="2-digit")
        body = [
            figures((_("Streak"), streak.current), (_("Best streak"), streak.best), (_("Days won"), len(days))),
            _today(today, daily.first_wins(played).get(today), today in _unfinished(played)),
            tag("p", _("The next Daily Deal comes {when}, your time.", when=when), class_="note"),
        ]
        if daily.game_to_keep_streak(played, today):
            finish = button(_("Finish yesterday’s game"), "daily.choose", today - 1)
            body[1:1] = tag("p", _("Win yesterday’s game to keep your streak.")), tag("div", finish, class_="row")
        self.page.set_html("#daily-body", join(body))
        self._show_month(played)

    def _turn(self, months: int) -> None:
        self._month += months
        self._show_month(self.controller.history.dailies())

    def _choose(self, day: int) -> None:
        """A day that was won shows its result."""
        if win := daily.first_wins(self.controller.history.wins_of(daily_deal(day))).get(day):
            self.controller.do(ShowResult(win))
        else:
            self.controller.do(OpenDaily(day))

    def _show_month(self, played: list[Record]) -> None:
        page, today = self.page, self.controller.games.today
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
        text = _("You won today’s game with {score} points.", score=win.score)
        buttons = [
            button(_("See the result"), "daily.choose", today, primary=True),
            button(_("Play it again for practice"), "daily.play"),
        ]
    else:
        text = _("Each day, everyone gets the same one-suit game.")
        buttons = [button(_("Continue today’s game") if begun else _("Play today’s game"), "daily.play", primary=True)]
    return join([tag("p", text), tag("div", *buttons, class_="row")])


def _month_of(day: int) -> int:
    return date_of(day).year * 12 + date_of(day).month - 1


def _first_day(month: int) -> int:
    return day_of(date(month // 12, month % 12 + 1, 1))


def _day_button(day: int, today: int, win: Record | None, unfinished: bool) -> Markup:
    kind, label = None, formats.day(day)
    if win and win.began_on_its_day:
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
