"""The Daily Deal's button and its dialog: today's game, the streak, the calendar of medals and the chart."""

from collections.abc import Sequence

from spider.controller.commands import OpenDaily, ShowResult
from spider.controller.events import DayChecked
from spider.history.record import UNCOUNTED, WON, Record
from spider.history.statistics import daily
from spider.history.statistics.figures import first_win_of_each_deal
from spider.history.statistics.medals import has_trophy, medal_of
from spider.rules.days import DAY_MS, FIRST_DAILY, date_of, days_of_month
from spider.rules.deals import daily_deal
from spider.text import formats
from spider.text.daily import about_par, medal_name, medal_targets
from spider.text.games import suits
from spider.text.messages import _, sentences
from spider.ui.charts.against_par import against_par
from spider.ui.markup import Markup, button, figures, join, tag
from spider.ui.screen import Heard, Routes, Screen
from spider.ui.ui import Ui

MORE_SUITS = 2, 4
_A_MONDAY = 4


class DailyDialog(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._month = days_of_month(FIRST_DAILY)

    def routes(self) -> Routes:
        return {
            "daily.press": lambda _: self._press(),
            "daily.open": lambda _: self._open(),
            "daily.play": lambda _: self.controller.do(OpenDaily()),
            "daily.turn": lambda way: self._turn(int(way)),
            "daily.choose": lambda day: self._choose(int(day), 1),
            "daily.choose_suits": lambda count: self._choose(self.controller.games.today, int(count)),
        }

    def hear(self, event: Heard) -> None:
        if isinstance(event, DayChecked):
            self.ui.writer.flag("#daily-button", "data-waiting", event.unplayed)
            if self.page.current_dialog() == "daily":
                self._fill()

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
        self._month = days_of_month(max(FIRST_DAILY, self.controller.games.today))
        self._fill()
        self.ui.show_dialog("daily")

    def _turn(self, way: int) -> None:
        day = self._month.start - 1 if way < 0 else self._month.stop
        if FIRST_DAILY <= day <= self.controller.games.today:
            self._month = days_of_month(day)
            self._fill()

    def _choose(self, day: int, suit_count: int) -> None:
        """A game that was won shows its result."""
        deal = daily_deal(day, suit_count)
        if win := first_win_of_each_deal(self.controller.history.wins_of(deal)).get(deal.id):
            self.controller.do(ShowResult(win))
        else:
            self.controller.do(OpenDaily(day, suit_count))

    def _fill(self) -> None:
        page, history, today = self.page, self.controller.history, self.controller.games.today
        played, streak = history.dailies(), history.streak()
        wins, unfinished, other_wins = daily.first_wins(played), _unfinished(played), history.days_won_in_more_suits()
        body = [figures((_("Streak"), streak.current), (_("Best streak"), streak.best), (_("Medals"), len(wins)))]
        if game := history.game_to_keep_streak():
            finish = button(_("Finish yesterday’s game"), "daily.choose", daily.day_of_game(game))
            body += tag("p", _("Win yesterday’s game to keep your streak.")), tag("div", finish, class_="row")
        body.append(_today(today, wins.get(today), today in unfinished))
        when = formats.local((today + 1) * DAY_MS, weekday="long", hour="numeric", minute="2-digit")
        body.append(tag("p", _("The next Daily Deal comes {when}, your time.", when=when), class_="note"))
        if self.controller.games.home:
            body.append(tag("div", button(_("Back to my earlier game"), "game.mine"), class_="row"))
        page.set_html("#daily-body", join(body))

        month = self._month
        page.set_text("#daily-month", formats.month(month.start))
        page.set_usable("#daily-earlier", month.start > FIRST_DAILY)
        page.set_usable("#daily-later", month.stop <= today)
        page.set_shown("#daily-trophy", has_trophy(wins, month.start))
        cells = [tag("span", formats.weekday(_A_MONDAY + at), aria_hidden="true") for at in range(7)]
        cells += [tag("span") for _blank in range(date_of(month.start).weekday())]
        cells += [_day_button(day, today, wins.get(day), day in unfinished, other_wins.get(day, ())) for day in month]
        page.set_html("#daily-calendar", join(cells))
        page.set_shown("#daily-legend-suits", any(day in other_wins for day in month))
        page.set_html("#daily-chart", against_par(wins))
        page.set_html(
            "#daily-suits", join(_suits_button(today, count, other_wins.get(today, ())) for count in MORE_SUITS)
        )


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
        text = sentences(_("Each day, everyone gets the same one-suit game."), about_par(today), medal_targets(today))
        buttons = [button(_("Continue today’s game") if begun else _("Play today’s game"), "daily.play", primary=True)]
    return join([tag("p", text), tag("div", *buttons, class_="row")])


def _suits_button(today: int, count: int, won: Sequence[int]) -> Markup:
    name = suits(daily_deal(today, count).variant)
    return button(_("{suits}: won", suits=name) if count in won else name, "daily.choose_suits", count)


def _day_button(day: int, today: int, win: Record | None, is_unfinished: bool, other_wins: Sequence[int]) -> Markup:
    kinds: list[str] = []
    said = [formats.day(day)]
    if win:
        kinds.append(medal_of(win))
        said.append(medal_name(medal_of(win)))
        if not win.began_on_its_day:
            kinds.append("late")
            said.append(_("Won later"))
    elif is_unfinished:
        kinds.append("begun")
        said.append(_("Unfinished"))
    said += [_("{suits}: won", suits=suits(daily_deal(day, count).variant)) for count in other_wins]
    return tag(
        "button",
        date_of(day).day,
        *(tag("i", data_suits=count) for count in other_wins),
        type="button",
        class_=" ".join(kinds) or None,
        data_action="daily.choose",
        data_value=day,
        aria_label=formats.series(said),
        aria_current="date" if day == today else None,
        disabled=day > today,
    )
