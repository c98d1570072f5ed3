"""`spider review`."""

import argparse
import json

from spider.rules.actions import places_of
from spider.rules.game import Game
from spider.rules.notation import write_actions
from spider.solver.findings import Choice, Review
from spider.solver.review import review
from spider.solver.task import finish
from spider.text import review as words

from .arguments import Commands, add_game_arguments, read_game


def register(commands: Commands) -> None:
    parser = commands.add_parser("review", help="say what choices and luck did to the chance of winning")
    add_game_arguments(parser)
    parser.set_defaults(run=run_review)


def run_review(arguments: argparse.Namespace) -> None:
    game = read_game(arguments)
    found = finish(review(game))
    print(json.dumps(as_json(game, found)) if arguments.json else as_text(game, found))


def as_json(game: Game, found: Review) -> dict[str, object]:
    places, luck = places_of(game.actions), {luck.step: luck.change for luck in found.luck}

    def judged(choice: Choice) -> dict[str, object]:
        return {
            "at": places[choice.start],
            "played": write_actions(choice.plays),
            "chance": round(choice.before, 4),
            "cost": round(choice.cost, 4),
            "luck": round(luck.get(choice.end, 0.0), 4),
        }

    return {
        "accuracy": found.accuracy,
        "mistakes": [judged(choice) | {"better": write_actions(choice.better)} for choice in found.costliest],
        "choices": [judged(choice) for choice in found.choices if choice.plays],
    }


def as_text(game: Game, found: Review) -> str:
    if not game.cursor:
        return "There are no moves to review."
    places, first, last = places_of(game.actions), found.choices[0], found.choices[-1]
    lines = [
        f"Accuracy {found.accuracy}. {words.summary(found, won=game.position.won)}",
        f"The chance of winning went from {first.before:.0%} to {last.after:.0%}:"
        f" choices {round(-100 * found.total_cost):+}, luck {round(100 * found.total_luck):+}.",
    ]
    for choice in found.costliest:
        lines += [
            f"\nAt move {places[choice.start]} it fell from {choice.before:.0%} to {choice.after:.0%}.",
            f"  {words.lesson(choice)}",
            f"  Played: {write_actions(choice.plays)}",
            f"  Better: {write_actions(choice.better)}",
        ]
    return "\n".join(lines)
