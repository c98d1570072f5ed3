"""The commands that put another game on the table."""

from typing import assert_never

from spider.history.sharing import friends
from spider.history.sharing.result import Result
from spider.history.statistics.figures import first_win_of_each_deal
from spider.rules.deals import Deal, daily_deal
from spider.rules.errors import Illegal

from .commands import (
    GameCommand,
    GiveUp,
    LeavePractice,
    MyGame,
    NewGame,
    OpenChallenge,
    OpenDaily,
    OpenDeal,
    PlayAgain,
    Resume,
)
from .context import Context
from .events import Cause, Challenged, GameShown
from .games.games import GONE
from .play.restarting import restart
from .player_data import show_result


def do(context: Context, command: GameCommand) -> None:
    """Raises Illegal or Malformed, with the table as it was."""
    games, before = context.games, context.games.record.id
    match command:
        case NewGame():
            games.new_game()
            _show(context, "new", before)
        case OpenDeal(deal, actions):
            if actions:
                games.open_practice(deal, actions)
            else:
                games.open_deal(deal)
            _show(context, "link", before)
        case OpenDaily(day, suits):
            games.open_deal(daily_deal(games.today if day is None else day, suits))
            _show(context, "daily", before)
        case OpenChallenge(result):
            _open_challenge(context, result)
        case Resume(record, attempt):
            games.resume(record, attempt)
            _show(context, "resumed", before)
        case GiveUp(record):
            games.give_up(record)
            if games.record.id != before:
                _show(context, "new", before)
        case PlayAgain(record) if record.is_daily and not games.store.wins_of(record.deal_id):
            games.open_deal(record.deal)
            _show(context, "daily", before)
            if games.game.cursor and games.pays_to_restart:
                restart(context)
        case PlayAgain(record):
            games.play_again(record)
            _show(context, "again", before)
        case MyGame() if context.practice:
            games.end_practice(context.practice.game_before)
            _show(context, "resumed", before)
        case MyGame():
            games.return_home()
            _show(context, "resumed", before)
        case LeavePractice():
            _leave_practice(context)
        case _:
            assert_never(command)


def show_corrected(context: Context, deal: Deal) -> None:
    before = context.games.record.id
    context.games.correct(deal)
    _show(context, "corrected", before)


def _show(context: Context, cause: Cause, before: str) -> None:
    """`before` is the ID of the game that was on the table."""
    is_same_game = context.games.record.id == before
    if not is_same_game:
        context.practice = None
    context.show_game(GameShown(cause, context.is_playing and is_same_game, context.games.displaced))


def _leave_practice(context: Context) -> None:
    if not (practice := context.practice):
        raise Illegal(GONE)
    context.games.end_practice(practice.game_before)
    context.practice = None
    context.enter(practice.viewer, same_deal=True)


def _open_challenge(context: Context, result: Result) -> None:
    """A player who has won that game already sees the two results at once."""
    games, deal = context.games, result.game.deal
    before = games.record.id
    games.check_day(deal)
    if wins := games.store.wins_of(deal.id):
        friends.add(games.store, result)
        counted = first_win_of_each_deal(wins)[deal.id]
        context.interrupt()
        context.with_moves(counted, lambda win: show_result(context, win))
    else:
        games.open_deal(deal)
        friends.add(games.store, result)
        _show(context, "link", before)
        context.emit(Challenged(result))
