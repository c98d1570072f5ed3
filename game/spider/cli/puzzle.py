"""`spider puzzle`: one of the shipped puzzles, with its answer."""

import argparse
import json

from spider.learning.puzzles import puzzle_numbered
from spider.rules.game import Game
from spider.rules.notation import parse_deal

from .arguments import Commands
from .show import as_text

GOALS = {
    "run": "Finish a run.",
    "empty": "End with one more empty column.",
    "turn": "Turn over a card, and keep as many empty columns as there are now.",
    "win": "Win the game.",
}


def register(commands: Commands) -> None:
    parser = commands.add_parser("puzzle", help="print a puzzle and its answer")
    parser.add_argument("number", type=int, metavar="N", help="its number, from 1")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    _, level, theme, aim, position, solution = puzzle_numbered(arguments.number)
    if arguments.json:
        print(json.dumps({"position": position, "goal": aim, "solution": solution, "level": level, "theme": theme}))
    else:
        print(as_text(Game(parse_deal(position))))
        print(f"\nLevel {level}, theme {theme}. {GOALS[aim]}\nAnswer: {solution}")
