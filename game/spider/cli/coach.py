"""`spider hint` and `spider solve`."""

import argparse
import json
import math
import sys
import time

from spider.rules.errors import Malformed, quoted
from spider.rules.notation import write_actions
from spider.rules.position import Position
from spider.solver.coach import dead_end
from spider.solver.hints import follow, suggest
from spider.solver.search import Verdict, solve
from spider.solver.task import Task, finish

from .arguments import Commands, add_game_arguments, read_game

MOST_SECONDS = 86_400


def register(commands: Commands) -> None:
    parser = commands.add_parser("hint", help="suggest a move, without looking at hidden cards")
    add_game_arguments(parser)
    parser.add_argument("--to-end", action="store_true", help="follow the hints until they end")
    parser.set_defaults(run=run_hint)

    parser = commands.add_parser("solve", help="look at every card and say whether the game can be won")
    add_game_arguments(parser)
    parser.add_argument("--seconds", metavar="N", default="10", help="give up after this long (default: 10)")
    parser.set_defaults(run=run_solve)


def run_hint(arguments: argparse.Namespace) -> None:
    game = read_game(arguments)
    answer: dict[str, object]
    if arguments.to_end:
        moves = write_actions(finish(follow(game)))
        answer = {"moves": moves, "won": game.position.won, "score": game.score}
        ending = "Won" if game.position.won else "The hints end without a win"
        text = f"{moves}\n{ending}, with a score of {game.score}.".lstrip()
    elif hints := finish(suggest(game)):
        answer = {"move": str(hints[0].play), "reason": hints[0].reason}
        text = f"{hints[0].play} {hints[0].reason}"
    else:
        reason = why_no_hint(game.position)
        answer, text = {"move": None, "reason": reason}, f"No hint: {reason}."
    print(json.dumps(answer) if arguments.json else text)


def why_no_hint(position: Position) -> str:
    if position.won:
        return "the game is won"
    return "nothing can make progress" if finish(dead_end(position)) else "no way to make progress was found"


def run_solve(arguments: argparse.Namespace) -> None:
    seconds = parse_seconds(arguments.seconds)
    verdict = within(seconds, solve(read_game(arguments).position, sys.maxsize))
    moves = write_actions(verdict.plays)
    text = {
        "winnable": f"Winnable: {moves}" if moves else "The game is won.",
        "lost": "Lost: every line of play has been tried.",
        "unknown": f"Not sure: no win was found in {seconds:g} s, and none was ruled out.",
    }[verdict.kind]
    print(json.dumps({"verdict": verdict.kind, "moves": moves}) if arguments.json else text)


def parse_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= MOST_SECONDS:
        raise Malformed(f"--seconds needs a number from 0 to {MOST_SECONDS:,}, not {quoted(text)}.")
    return seconds


def within(seconds: float, search: Task[Verdict]) -> Verdict:
    deadline = time.monotonic() + seconds
    try:
        while True:
            next(search)
            if time.monotonic() >= deadline:
                return Verdict("unknown")
    except StopIteration as stop:
        verdict: Verdict = stop.value
        return verdict
