"""The mistakes that reviews have found in the player's games. A blunder keeps its table, and so is a private puzzle."""

import re
from collections import Counter
from typing import NamedTuple, cast, get_args

from spider.history.belongings import MISTAKE
from spider.history.storage.items import Items
from spider.rules.actions import Play
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal, write_actions
from spider.rules.position import Position
from spider.rules.written import position_deal
from spider.solver.fair.visible import masked
from spider.solver.findings import Choice, Principle

from .puzzles import Theme

GAMES_FOR_ADVICE = 3  # in fewer games than this, the commonest kind of mistake would be an accident

# The puzzles that come nearest to each principle. A principle is the name of its own lesson.
THEME_FOR: dict[Principle, Theme] = {
    "runs": "use_run",
    "deck": "order",
    "tidy": "swap",
    "empty_column": "park",
    "kings": "park",
    "in_suit": "swap",
    "short_column": "make_room",
    "first_move": "spare",
    "high_first": "order",
}

_TEXT = re.compile(r"([^,.]+\.\d{1,6}\.\d{1,6}),(\d{1,13}),([a-z_]+),([^,]*),((?:[\dD].*)?)")


class OwnMistake(NamedTuple):
    key: str  # the game's ID, the attempt and the number of plays before the mistake, with dots between
    played: int  # when, in Unix milliseconds
    principle: Principle
    position: str = ""  # the ID of a blunder's table, with every unseen card unknown
    better: str = ""  # the review's plan there

    def start_and_answer(self) -> tuple[Position, tuple[Play, ...]]:
        """Raises Illegal or Malformed if they are damaged."""
        game = Game.replay(parse_deal(self.position), parse_actions(self.better))
        return game.deal.opening(), tuple(game.line)


def keep_mistake(items: Items, game_id: str, attempt: int, played: int, position: Position, choice: Choice) -> None:
    """Reviewing a game again adds nothing."""
    key = f"{game_id}.{attempt}.{choice.start}"
    if not choice.contrast or any(mistake.key == key for mistake in own_mistakes(items)):
        return
    mistake = OwnMistake(key, played, choice.contrast.principle)
    if choice.is_blunder and choice.better:
        table = position_deal(masked(position)).id
        mistake = mistake._replace(position=table, better=write_actions(choice.better, ","))
    items.add(MISTAKE, ",".join(map(str, mistake)))


def own_mistakes(items: Items) -> list[OwnMistake]:
    """Newest first. Two devices may each have reviewed a game, and then one copy of a mistake counts."""
    found = {}
    for match in filter(None, map(_TEXT.fullmatch, sorted(items.texts(MISTAKE)))):
        key, played, principle, position, better = match.groups()
        if principle in get_args(Principle):
            found[key] = OwnMistake(key, int(played), cast(Principle, principle), position, better)
    return sorted(found.values(), key=lambda mistake: -mistake.played)


def own_puzzles(items: Items) -> list[OwnMistake]:
    return [mistake for mistake in own_mistakes(items) if mistake.position and mistake.better]


def commonest_mistake(items: Items) -> tuple[Principle, int, int] | None:
    """Its principle, how many mistakes have that, and how many there are in all."""
    mistakes = own_mistakes(items)
    if len({mistake.key.partition(".")[0] for mistake in mistakes}) < GAMES_FOR_ADVICE:
        return None
    [(principle, count)] = Counter(mistake.principle for mistake in mistakes).most_common(1)
    return principle, count, len(mistakes)
