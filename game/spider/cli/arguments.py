"""The `ID MOVES --suits --json` arguments that several commands share."""

from __future__ import annotations

import argparse
import sys
from typing import TypeAlias

from spider.history.text import decode
from spider.rules.errors import Malformed
from spider.rules.game import Game
from spider.rules.notation import SuitsUnclear, parse_actions, parse_start
from spider.rules.saved_games import MOST_BYTES, is_saved_game, parse_saved_game
from spider.rules.variants import SUIT_COUNTS

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_game_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "id",
        metavar="ID",
        help="an ID such as spider2-12345, a link or typed cards; - reads these or a saved game from standard input",
    )
    parser.add_argument(
        "moves", metavar="MOVES", nargs="?", default="", help='such as "3-7:2 D U"; - reads standard input'
    )
    parser.add_argument("--suits", type=int, choices=SUIT_COUNTS, help="for text whose unknown cards leave this open")
    parser.add_argument("--json", action="store_true", help="print JSON")


def read_game(arguments: argparse.Namespace) -> Game:
    try:
        deal, linked = parse_start(_text(arguments.id), arguments.suits)
    except SuitsUnclear as unclear:
        choices = " or ".join(f"--suits {deal.variant.suits}" for deal in unclear.deals)
        cause = f"These cards do not fit --suits {arguments.suits}." if arguments.suits else str(unclear)
        raise Malformed(f"{cause} Use {choices}.") from None
    if arguments.suits not in (None, deal.variant.suits):
        raise Malformed(f"This game is {deal.variant.title}, which does not fit --suits {arguments.suits}.")
    return Game.replay(deal, linked + parse_actions(_text(arguments.moves)))


def _text(argument: str) -> str:
    """A saved game on standard input stands for its ID."""
    if argument != "-":
        return argument
    content = sys.stdin.buffer.read(MOST_BYTES + 1)  # one byte too many is enough to refuse it
    return parse_saved_game(content).id if is_saved_game(content) else decode(content)
