"""`spider hint` and `spider solve`."""

import argparse
import json
import math
import sys
import time
from collections.abc import Callable
from typing import TypeVar

from spider.rules.actions import Play
from spider.rules.errors import Malformed, quoted
from spider.rules.notation import write_actions
from spider.rules.position import Position
from spider.rules.unknown import has_unknown, unnamed
from spider.solver.answers import Verdict
from spider.solver.fair.english import says
from spider.solver.fair.progress import dead_end
from spider.solver.hints import follow, suggest
from spider.solver.peeking.search import NEEDS_CARDS, solve
from spider.solver.task import Effort, Task, finish
from spider.solver.winning.shortest import short_win

from .arguments import Commands, add_game_arguments, read_game

T = TypeVar("T")
Clock = Callable[[], float]

MOST_SECONDS = 86_400
FIRST_WIDTH, LAST_WIDTH = 64, 100_000  # of the beams for a shorter line; the last takes about 1 GB


def register(commands: Commands) -> None:
    parser = commands.add_parser("hint", help="suggest a move, without looking at hidden cards")
    add_game_arguments(parser)
    parser.add_argument("--to-end", action="store_true", help="follow the hints until they end")
    parser.set_defaults(run=run_hint)

    parser = commands.add_parser("solve", help="look at every card and say whether the game can be won")
    add_game_arguments(parser)
    parser.add_argument("--seconds", metavar="N", default="10", help="give up after this long (default: 10)")
    parser.add_argument("--shortest", action="store_true", help="spend all of that time on a shorter win")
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
        hint = hints[0]
        plan, chance = write_actions(hint.plan), round(hint.chance, 4)
        steps = [{"moves": write_actions(step.plays), "says": says(step)} for step in hint.steps]
        answer = {"move": str(hint.play), "reason": hint.reason, "chance": chance, "plan": plan, "steps": steps}
        text = f"{hint.play} {hint.reason}"
    else:
        reason = why_no_hint(game.position)
        odds = None if unnamed(game.position) else float(game.position.won)
        answer = {"move": None, "reason": reason, "chance": odds, "plan": "", "steps": []}
        text = f"No hint: {reason}."
    print(json.dumps(answer) if arguments.json else text)


def why_no_hint(position: Position) -> str:
    if position.won:
        return "the game is won"
    if unnamed(position):
        return "a face-up card is unknown"
    return "nothing can make progress" if finish(dead_end(position)) else "no way to make progress was found"


def run_solve(arguments: argparse.Namespace) -> None:
    seconds = parse_seconds(arguments.seconds)
    position, deadline = read_game(arguments).position, time.monotonic() + seconds
    if has_unknown(position):
        answer = {"verdict": "unknown", "moves": "", "reason": NEEDS_CARDS.message}
        print(json.dumps(answer) if arguments.json else f"Not sure. {NEEDS_CARDS.message}")
        return
    verdict = until(deadline, solve(position, sys.maxsize)) or Verdict("unknown")
    if arguments.shortest and verdict.plays:
        verdict = verdict._replace(plays=shortest_until(deadline, position, verdict.plays))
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


def shortest_until(
    deadline: float, position: Position, best: tuple[Play, ...], clock: Clock = time.monotonic
) -> tuple[Play, ...]:
    """Each search is as wide as the pace of the last one allows, since one that is cut off gives nothing."""
    width, attempt = FIRST_WIDTH, 0
    while (start := clock()) < deadline:
        line = until(deadline, short_win(position, [width], Effort(sys.maxsize), attempt), clock)
        best = min(best, line or best, key=len)
        now = clock()
        affordable = int(0.6 * width * (deadline - now) / max(now - start, 1e-3))
        wider = max(min(affordable, 16 * width, LAST_WIDTH), FIRST_WIDTH)
        if attempt or wider <= width:  # once the width stops growing, only other weights can find more
            attempt += 1
        width = wider
    return best


def until(deadline: float, task: Task[T], clock: Clock = time.monotonic) -> T | None:
    try:
        while True:
            next(task)
            if clock() >= deadline:
                return None
    except StopIteration as stop:
        result: T = stop.value
        return result
