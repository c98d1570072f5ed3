"""The commands that open the viewer."""

from typing import assert_never

from spider.controller.commands import OpenReview, OpenTimeline, Watch, WatchOwnGame
from spider.controller.context import Context
from spider.controller.games.recorded_game import NO_REPLAY
from spider.history import log as logs
from spider.history.record import CHANCE_SHOWN, WON, Record
from spider.rules.errors import Explained, Malformed, Reason

from .recordings import Recording
from .review import GameReview
from .timeline import Timeline
from .viewer_mode import ViewerMode

DAMAGED = Reason("The moves of that game are damaged, so they can’t be shown. Its result is safe.")


def open_viewer(context: Context, command: Watch | WatchOwnGame | OpenTimeline | OpenReview) -> None:
    games = context.games
    match command:
        case OpenTimeline():
            context.enter(ViewerMode(context, Timeline(context)), same_deal=context.is_playing)
        case Watch(deal, actions, whose):
            recording = Recording(context, whose, deal, actions)
            games.peek_at(deal)
            context.enter(ViewerMode(context, recording))
        case WatchOwnGame(record):
            _check_moves(record)
            context.enter(ViewerMode(context, Recording(context, "own", record.deal, logs.unpack(record.log))))
        case OpenReview(record, attempt):
            _check_moves(record)
            review = GameReview(context, record, attempt)
            _note_chance_shown(context, record)
            context.enter(ViewerMode(context, review), same_deal=context.is_playing and record.id == games.record.id)
        case _:
            assert_never(command)


def _check_moves(record: Record) -> None:
    if not record.has_replay:
        raise Malformed(NO_REPLAY)
    try:
        record.replay()
    except Explained:
        raise Malformed(DAMAGED) from None


def _note_chance_shown(context: Context, record: Record) -> None:
    """A review shows the chance of winning, and the result says so if the game is then played on."""
    games = context.games
    if record.id != games.record.id:
        leading = games.store.copies_of(record.id)[:1]
        games.store.file([copy.marked(CHANCE_SHOWN) for copy in leading if copy.state != WON])
    elif not games.current.won and CHANCE_SHOWN not in games.record.marks:
        games.amend(games.record.marked(CHANCE_SHOWN))
