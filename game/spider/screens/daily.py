"""The Daily Deal: its button, the streak and the calendar."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from spider.history import daily
from spider.history.record import UNCOUNTED, Record
from spider.host import device, page
from spider.rules.days import DAY_MS, FIRST_DAILY, date_of, day_of
from spider.rules.deals import daily_deal

from . import words
from .markup import Markup, button, figures, join, tag

if TYPE_CHECKING:
    from spider.app import App

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class Calendar:
    month = 0  # counted from the year 0


def press(app: App, _: str) -> None:
    """One tap plays today's deal. Once that is on the table, or won, the calendar opens instead."""
    deal = daily_deal(app.sitting.today)
    playing = app.sitting.game.deal == deal and UNCOUNTED not in app.sitting.record.marks and not app.replay
    if playing or app.store.wins_of(deal.id):
        open(app, "")
    else:
        play(app, "")


def play(app: App, day: str) -> None:
    sitting = app.sitting
    deal = daily_deal(int(day) if day else sitting.today)
    if not app.change_game(lambda: sitting.open_deal(deal)):
        return
    news = f"{words.deal_name(deal)}."
    if UNCOUNTED in sitting.record.marks:
        news += " You have won it, so this is practice."
    elif not daily.on_its_day(sitting.record):
        news += " A past deal does not mend a streak."
    app.notices.say(news, [("Calendar", "daily.open", "")])


def open(app: App, _: str) -> None:
    app.interrupt()
    today, games = app.sitting.today, app.store.dailies()
    wins, days = daily.first_wins(games), daily.days_won(games)
    streak = daily.streak(days, today)
    when = device.local_time((today + 1) * DAY_MS, weekday="long", hour="numeric", minute="2-digit")
    body = [
        figures(("Streak", streak.current), ("Best streak", streak.best), ("Days won", len(days))),
        _today(app, wins.get(today)),
        tag("p", f"The next deal comes {when}, your time.", class_="note"),
    ]
    page.set_html("#daily-body", join(body))
    app.state(Calendar).month = _month_of(today)
    _show_month(app, wins)
    page.show_dialog("daily")
    app.tell_online("daily_shown")


def turn(app: App, by: str) -> None:
    app.state(Calendar).month += int(by)
    _show_month(app, daily.first_wins(app.store.dailies()))


def choose(app: App, day: str) -> None:
    """A day that was won shows its result."""
    if win := daily.first_wins(app.store.wins_of(daily_deal(int(day)).id)).get(int(day)):
        from . import won

        won.show(app, win)
    else:
        play(app, day)


def _today(app: App, win: Record | None) -> Markup:
    today = app.sitting.today
    if win:
        text = f"You won today’s deal with {win.score} points."
        buttons = [button("See the result", "daily.choose", today, primary=True), button("Practise", "daily.play")]
    else:
        text = "One deal a day, in one suit, the same for everyone."
        begun = app.sitting.game.deal.day == today and app.sitting.game.actions
        buttons = [button("Continue today’s deal" if begun else "Play today’s deal", "daily.play", primary=True)]
    return join([tag("p", text), tag("div", *buttons, class_="row")])


def _month_of(day: int) -> int:
    return date_of(day).year * 12 + date_of(day).month - 1


def _first_day(month: int) -> int:
    return day_of(date(month // 12, month % 12 + 1, 1))


def _show_month(app: App, wins: dict[int, Record]) -> None:
    calendar, today = app.state(Calendar), app.sitting.today
    earliest, latest = _month_of(FIRST_DAILY), _month_of(today)
    calendar.month = month = max(earliest, min(latest, calendar.month))
    page.set_text("#daily-month", f"{words.MONTHS[month % 12]} {month // 12}")
    page.set_usable("#daily-earlier", month > earliest)
    page.set_usable("#daily-later", month < latest)
    first = _first_day(month)
    cells = [tag("span", name, aria_hidden="true") for name in WEEKDAYS]
    cells += [tag("span")] * date_of(first).weekday()
    cells += [_day_button(day, today, wins.get(day)) for day in range(first, _first_day(month + 1))]
    page.set_html("#daily-calendar", join(cells))


def _day_button(day: int, today: int, win: Record | None) -> Markup:
    kind = None if win is None else "won" if daily.on_its_day(win) else "late"
    return tag(
        "button",
        date_of(day).day,
        type="button",
        class_=kind,
        data_action="daily.choose",
        data_value=day,
        aria_label=words.day_name(day) + {None: "", "won": ", won", "late": ", won later"}[kind],
        aria_current="date" if day == today else None,
        disabled=day > today,
    )
