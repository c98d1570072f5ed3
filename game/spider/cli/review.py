"""`spider review`."""

import argparse
import json

from spider.rules.actions import places_of
from spider.rules.game import Game
from spider.rules.notation import write_actions
from spider.solver.findings import MOST_SHOWN, Choice, Contrast, Review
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
    places = places_of(game.actions)

    def judged(choice: Choice) -> dict[str, object]:
        return {
            "at": places[choice.start],
            "played": write_actions(choice.plays),
            "chance": round(choice.before, 4),
            "cost": round(choice.cost, 4),
            "luck": round(choice.luck, 4),
            "graded": choice.is_graded,
        }

    def explained(choice: Choice, contrast: Contrast) -> dict[str, object]:
        return judged(choice) | {
            "better": write_actions(choice.better),
            "blunder": choice.is_blunder,
            "says": words.lesson(contrast, game.position),
        }

    return {
        "accuracy": found.accuracy,
        "mistakes": [explained(choice, choice.contrast) for choice in found.costliest if choice.contrast],
        "choices": [judged(choice) for choice in found.choices if choice.plays],
        "detours": [
            {
                "at": places[detour.step],
                "played": write_actions(detour.played),
                "better": write_actions(detour.better),
            }
            for detour in found.detours
        ],
    }


def as_text(game: Game, found: Review) -> str:
    if not game.cursor:
        return "There are no moves to review."
    places, won = places_of(game.actions), game.position.won
    accuracy = f"Accuracy {found.accuracy}. " if found.graded else ""
    lines = [accuracy + words.summary(found, won=won)]
    for choice in found.costliest:
        if contrast := choice.contrast:
            lines += [
                f"\n{words.grade(choice)} at move {places[contrast.step]}."
                f" Your chance fell from {_percent(choice.before)} to {_percent(choice.after)}.",
                f"  {words.lesson(contrast, game.position)}",
                f"  Played: {write_actions(contrast.played)}",
                f"  Better: {write_actions(contrast.better)}",
            ]
    for detour in found.detours[:MOST_SHOWN] if won else ():
        lines += [
            f"\nWasted moves from move {places[detour.step]}. {words.shorter_way(detour)}",
            f"  Played: {write_actions(detour.played)}",
            f"  Better: {write_actions(detour.better)}",
        ]
    return "\n".join(lines)


def _percent(share: float) -> str:
    """Only what is certain rounds to 0 or 100."""
    return f"{share if share in (0, 1) else min(max(share, 0.01), 0.99):.0%}"
