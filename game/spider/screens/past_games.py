"""The list of past games, and what can be done with each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.history.merge import leading
from spider.history.record import ASSISTED, PLAYING, PROVEN, SHOWN, WON, Record
from spider.history.statistics import can_go_back
from spider.host import device, page
from spider.rules.errors import Illegal, Malformed

from . import watch as viewer
from . import words
from .markup import Markup, button, join, tag
from .replay import Replay
from .toolbar import announce_change

if TYPE_CHECKING:
    from spider.app import App


class Listed:
    def __init__(self) -> None:
        self.records: list[Record] = []


def rows(app: App, records: list[Record], counted: list[Record], most: int) -> Markup:
    """The latest `most` of a merged history."""
    listed = app.state(Listed).records = sorted(records, key=lambda record: -record.touched)[:most]
    leads, counts = set(map(id, leading(records))), set(map(id, counted))
    return join(_row(app, at, game, id(game) in leads, id(game) in counts) for at, game in enumerate(listed))


def watch(app: App, at: str) -> None:
    watch_record(app, app.state(Listed).records[int(at)])


def watch_record(app: App, record: Record) -> None:
    try:
        game = record.replay()
    except (Illegal, Malformed):
        page.close_dialogs()
        app.notices.say("That game’s moves are damaged, so it cannot be watched. Its result is kept.")
    else:
        viewer.begin(app, Replay(game.deal, game.actions, "Replay"))


def result(app: App, at: str) -> None:
    from . import won

    won.show(app, app.state(Listed).records[int(at)])


def resume(app: App, at: str) -> None:
    record = app.state(Listed).records[int(at)]
    if app.change_game(lambda: app.sitting.go_back(record)):
        announce_change(app, f"Back in that game, after {words.count(record.moves, 'move')}.")


def deal_again(app: App, at: str) -> None:
    record = app.state(Listed).records[int(at)]
    if app.change_game(lambda: app.sitting.deal_afresh(record.deal, PROVEN * (PROVEN in record.marks))):
        announce_change(app, f"{words.deal_name(record.deal)}, from the start.")


def _row(app: App, at: int, record: Record, leads: bool, counts: bool) -> Markup:
    when = device.local_time(record.touched, dateStyle="medium", timeStyle="short")
    facts = [words.count(record.moves, "move"), words.duration(record.seconds), when]
    facts += ["assisted"] * (ASSISTED in record.marks)
    deal = record.deal
    name = (
        f"Daily, {words.day_name(deal.day, year=False)}" if deal.day is not None else f"Deal {deal.number or 'by link'}"
    )
    title = tag("b", f"{_outcome(record, leads, counts)} · {record.score}")
    about = tag("div", title, f" · {name}", tag("small", " · ".join(facts)), id=f"game-{at}")
    on_table = record.id == app.sitting.record.id and record.log == app.sitting.record.log
    offers = [
        ("Result", "result", record.state == WON),
        ("Resume", "resume", can_go_back(record) and not on_table),
        ("Watch", "watch", record.has_replay),
        ("Deal again", "deal_again", True),
    ]
    buttons = (
        button(label, f"past_games.{verb}", at, aria_describedby=f"game-{at}") for label, verb, ok in offers if ok
    )
    return tag("li", about, tag("div", *buttons, class_="row"))


def _outcome(record: Record, leads: bool, counts: bool) -> str:
    if not leads:
        return "Other line"
    if record.state == PLAYING:
        return "Under way"
    if not counts:
        return "Practice"
    return "Shown" if SHOWN in record.marks else "Won" if record.state == WON else "Left"
