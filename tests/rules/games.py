"""Positions and games for tests."""

import json
import random
from itertools import count
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st

from spider.rules.actions import UNDO
from spider.rules.cards import code, parse_card, rank
from spider.rules.deals import LAST_NUMBER, Deal
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal
from spider.rules.position import Position
from spider.rules.variants import VARIANTS, Variant
from spider.rules.written import position_deal, spare_faces

FIXTURES = Path(__file__).parents[1] / "fixtures"
PERFECT = json.loads((FIXTURES / "perfect-game.json").read_text())
WINS = json.loads((FIXTURES / "wins.json").read_text())["wins"]
OTHERS = json.loads((FIXTURES / "other-programs.json").read_text())
ENDING = "\n".join(OTHERS["one unknown card"])  # Play0 text

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
deals = st.builds(lambda variant, number: Deal(variant, number), st.sampled_from(VARIANTS), st.integers(1, LAST_NUMBER))


def after(deal_id, moves=""):
    return Game.replay(parse_deal(deal_id), parse_actions(moves))


def face_up(position):
    return [[code(card) for card in position.face_up(column)] for column in range(len(position.columns))]


def table(*columns, stock="", filler="KC", **options):
    """A column is written "4H 9S | 7S 6S", face-down cards before the bar. The other columns hold `filler`."""
    places = count()

    def cards(text):
        return tuple(next(places) << 6 | parse_card(word) for word in text.split())

    variant = Variant(**{"suits": 4, **options})
    parts = [column.rpartition("|") for column in [*columns, *[filler] * (len(variant.heights) - len(columns))]]
    piles = tuple(cards(down) + cards(up) for down, _, up in parts)
    return Position(variant, piles, tuple(len(down.split()) for down, _, _ in parts), cards(stock))


def wander(deal, seed, steps=80):
    """Random legal actions, undos among them."""
    game, chance = Game(deal), random.Random(seed)
    for _ in range(steps):
        choices = [*game.position.legal(), UNDO] if game.cursor else list(game.position.legal())
        if choices:
            game.act(chance.choice(choices))
    return game


games = st.builds(wander, deals, st.integers(0, 2**32))


def position_id(*columns, **options):
    """The ID of such a `table`, with the rest of the pack in the other columns, face down under an Ace."""
    position = table(*columns, filler="", **options)
    rest = sorted(spare_faces(position).elements(), key=rank, reverse=True)
    count = len(position.columns) - len(columns)
    piles = [tuple(rest[at::count]) for at in range(count)]
    return position_deal(
        position._replace(
            columns=(*position.columns[: len(columns)], *piles),
            hidden=(*position.hidden[: len(columns)], *(len(pile) - 1 for pile in piles)),
        )
    ).id


def unseen_play0(tops):
    """The Play0 text of an opening of which only these ten face-up cards are known."""
    columns = [f"Play{n}: {'|XX ' * (4 + (n < 4))}{top}" for n, top in enumerate(tops.split())]
    return "\n".join([*columns, *(f"Deal{n}:{' XX' * 10}" for n in range(5)), "Off:"])
