"""`spider show`: a position, for people or as JSON."""

import argparse
import json
from itertools import zip_longest

from spider.rules.cards import code
from spider.rules.game import Game
from spider.rules.notation import write_actions
from spider.rules.position import Position
from spider.rules.unknown import unnamed
from spider.rules.written import position_deal

from .arguments import Commands, add_game_arguments, read_game


def register(commands: Commands) -> None:
    parser = commands.add_parser("show", help="print a deal after some moves")
    add_game_arguments(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    game = read_game(arguments)
    print(json.dumps(as_json(game)) if arguments.json else as_text(game))


def as_json(game: Game) -> dict[str, object]:
    position = game.position
    return {
        "deal": game.deal.id,
        "position": position_deal(position).id,
        "columns": [
            {"down": list(map(code, pile[:down])), "up": list(map(code, pile[down:]))}
            for pile, down in zip(position.columns, position.hidden, strict=True)
        ],
        "stock": list(map(code, position.stock)),
        "runs": len(position.runs),
        "score": game.score,
        "moves": game.moves,
        "undos": game.undos,
        "won": position.won,
        "legal": [] if unnamed(position) else list(map(str, position.legal())),
    }


def as_text(game: Game) -> str:
    position = game.position
    columns = [
        [str(column + 1), *["##"] * down, *map(code, position.face_up(column))]
        for column, down in enumerate(position.hidden)
    ]
    rows = ("".join(f"{cell:>4}" for cell in row).rstrip() for row in zip_longest(*columns, fillvalue=""))
    standing = (
        f"Score {game.score}, moves {game.moves}, runs {len(position.runs)} of {position.variant.runs}, "
        f"deals left {position.deals_left}"
    )
    return "\n".join([game.deal.id, standing, "", *rows, "", what_next(position)])


def what_next(position: Position) -> str:
    if unnamed(position):
        return f"To play on, write the card for each face-up XX: {position_deal(position).id}"
    return "Won." if position.won else f"Legal: {write_actions(position.legal()) or 'nothing'}"
