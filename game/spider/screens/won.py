"""The result of a won game: the score, how it compares, and a link to share it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.history import daily
from spider.history.record import ASSISTED, SHOWN, UNCOUNTED, Record
from spider.history.result import result_of
from spider.host import device, page, schedule, shell
from spider.rules.errors import Illegal, Malformed
from spider.rules.game import EXCELLENT
from spider.solver import par

from . import friend, sharing, words
from .markup import Markup, figures, join, tag

if TYPE_CHECKING:
    from spider.app import App

# The last tap of a game must not land on the dialog's buttons.
OPEN_AFTER_MS = 650


class Shown:
    record: Record | None = None


def celebrate(app: App, _: str) -> None:
    app.stage.celebrate()
    schedule.later("won", OPEN_AFTER_MS * min(1, app.stage.pace or 0.4), lambda: _after_win(app))
    app.tell_online("won")


def open(app: App, _: str) -> None:
    show(app, app.sitting.record)


def show(app: App, record: Record) -> None:
    app.state(Shown).record = record
    ours = SHOWN not in record.marks
    excellent = ours and record.score > EXCELLENT
    page.set_text("#won-title", "Excellent! You won" if excellent else "You won" if ours else "The coach won this one")
    theirs = friend.result_for(app, record.deal)
    numbers = figures(("Score", record.score), ("Moves", record.moves), ("Time", words.duration(record.seconds)))
    remarks = tag("p", " ".join(_remarks(app, record)))
    page.set_html("#won-body", join([friend.side_by_side(record, theirs) if theirs else numbers, remarks]))
    page.set_html("#won-shared", "")
    page.set_shown("#won-share, #won-watch", record.has_replay)
    page.set_shown("#won-friend", theirs is not None)
    home = record.id == app.sitting.record.id and app.sitting.has_game_waiting
    page.set_shown("#won-home", home)
    page.set_shown("#won-another", not home)
    _show_par(app, record)
    page.show_dialog("won")
    app.tell_online("won_shown")


def share(app: App, _: str) -> None:
    if not (record := app.state(Shown).record):
        return
    try:
        link = f"{shell.public_url()}#result={result_of(record).write()}"
    except (Illegal, Malformed) as trouble:
        page.set_html("#won-shared", tag("p", trouble, class_="trouble"))
        return
    how = "".join(f", {remark}" for remark in friend.caveats(record.marks))
    feat = f"{record.score} points in {words.count(record.moves, 'move')}, {words.duration(record.seconds)}{how}"
    sharing.share(f"Spider Solitaire: {words.deal_name(record.deal)}\n{feat}. Your turn!\n{link}", "#won-shared")


def watch(app: App, _: str) -> None:
    if record := app.state(Shown).record:
        from .past_games import watch_record

        watch_record(app, record)


def watch_friend(app: App, _: str) -> None:
    if (record := app.state(Shown).record) and (theirs := friend.result_for(app, record.deal)):
        friend.watch_result(app, theirs)


def _after_win(app: App) -> None:
    if not page.open_dialog():
        open(app, "")
    app.run("today.check")
    # Only now, since Firefox asks the player, and only once there is something to keep.
    if app.sitting.record.is_win and not app.saves.notes("asked-to-keep"):
        app.saves.set_notes("asked-to-keep", ["yes"])
        device.ask_to_keep_storage()


def _remarks(app: App, record: Record) -> list[str]:
    if SHOWN in record.marks:
        return ["Show me played it to the end, so it does not count as your win."]
    remarks = []
    if record.is_daily:
        remarks.append(_daily_remark(app, record))
    elif UNCOUNTED in record.marks:
        remarks.append("This was practice, so it is not in your statistics.")
    if ASSISTED in record.marks:
        remarks.append("Marked as assisted, since hidden cards were looked at.")
    return remarks


def _daily_remark(app: App, record: Record) -> str:
    games = app.store.dailies()
    first = daily.first_wins(games).get(daily.day_of_game(record))
    if first is None:
        return "This was practice, so it does not count for the Daily Deal."
    if first.id != record.id:
        return f"This was practice. Your first finish, {first.score}, is the one that counts."
    if not daily.on_its_day(record):
        return f"{words.deal_name(record.deal)}. A past deal does not mend a streak."
    streak = daily.streak(daily.days_won(games), app.sitting.today).current
    return f"{words.deal_name(record.deal)}." + f" Your streak is {words.count(streak, 'day')}." * bool(streak)


def _show_par(app: App, record: Record) -> None:
    def show_marks(marks: par.Marks) -> None:
        page.set_html("#won-par", _against(record.score, marks))

    app.background.cancel("par")
    day = record.deal.day
    if day is None:
        page.set_html("#won-par", "")
    elif marks := par.shipped(day):
        show_marks(marks)
    else:
        page.set_html("#won-par", tag("p", "Working out the computer’s scores…", class_="note"))
        app.background.run("par", par.marks(day), show_marks)


def _against(score: int, marks: par.Marks) -> Markup:
    def row(name: str, mark: int | None, without: str) -> Markup:
        gap = score - (mark or 0)
        place = f"you: {abs(gap)} {'above' if gap > 0 else 'below'}" if gap else "you: level"
        return tag("tr", tag("th", name, scope="row"), tag("td", mark or "–"), tag("td", place if mark else without))

    return tag(
        "table",
        tag("caption", "The computer’s scores"),
        row("Par, without peeking", marks.par, "it loses this deal"),
        row("Best, seeing all cards", marks.best, "no win found"),
        class_="versus",
    )
