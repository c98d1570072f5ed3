"""Games and endings for the coach's tests, and a search that uses nothing but the rules."""

import random
from pathlib import Path

from spider.rules.cards import face, parse_card
from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal
from spider.rules.position import Position
from spider.rules.variants import VARIANTS, Variant

SPIDERETTES = [variant for variant in VARIANTS if variant.game == "spiderette"]
TWO_SUITS = Variant("spiderette", 2)


def name(variant):
    return variant.id


def ordinary_games():
    text = Path(__file__).with_name("ordinary-games.txt").read_text("utf-8")
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    return [
        Game.replay(parse_deal(deal), parse_actions(moves)) for deal, moves in zip(lines[::2], lines[1::2], strict=True)
    ]


def wander(game, steps, chance):
    for _ in range(steps):
        if plays := list(game.position.legal()):
            game.act(chance.choice(plays))
    return game


def lookalike(game, chance):
    """The same actions, in a deal where the cards that were never shown lie in another order."""
    last = game.positions[-1]
    unseen = [
        *last.stock,
        *(card for pile, down in zip(last.columns, last.hidden, strict=True) for card in pile[:down]),
    ]
    faces = list(game.deal.faces())
    for card, other in zip(unseen, chance.sample(unseen, len(unseen)), strict=True):
        faces[card >> 6] = face(other)
    return Game.replay(Deal(game.deal.variant, spelled=tuple(faces)), game.actions)


def reshuffled(position, chance):
    """The same table, with the cards that are out of sight in another order."""
    piles = list(zip(position.columns, position.hidden, strict=True))
    cards = [*position.stock, *(card for pile, down in piles for card in pile[:down])]
    chance.shuffle(cards)
    columns = tuple((*(cards.pop() for _ in range(down)), *pile[down:]) for pile, down in piles)
    return position._replace(columns=columns, stock=tuple(cards))


def table(text, variant=TWO_SUITS):
    """Columns such as `9S 4H / 8S`, between commas, face down before the slash. A dash is a gap; no stock is left."""
    columns, hidden = [], []
    for line in text.split(","):
        down, _, up = line.replace("-", "").rpartition("/")
        columns.append(tuple(map(parse_card, f"{down} {up}".split())))
        hidden.append(len(down.split()))
    home = (variant.pack()[12::-1],) * (variant.runs - -(-sum(map(len, columns)) // 13))
    return Position(variant, tuple(columns), tuple(hidden), (), home)


def game_at(position):
    game = Game(Deal(position.variant, 1))
    game.positions = [position]
    return game


def ending(variant, runs, seed, stock=0):
    """The cards of the last few runs, scattered over the table with no gap."""
    chance, count = random.Random(seed), len(variant.heights)
    cards = chance.sample(variant.pack()[: 13 * runs], 13 * runs)
    columns = [[card] for card in cards[stock : stock + count]]
    for card in cards[stock + count :]:
        chance.choice(columns).append(card)
    hidden = tuple(chance.randrange(len(pile)) for pile in columns)
    home = (variant.pack()[12::-1],) * (variant.runs - runs)
    return Position(variant, tuple(map(tuple, columns)), hidden, tuple(cards[:stock]), home)


def reachable(position, most):
    """Every position that play can reach, or None if there are more than `most`."""
    seen, waiting = {position}, [position]
    while waiting:
        here = waiting.pop()
        for after in map(here.play, here.legal()):
            if after not in seen:
                seen.add(after)
                waiting.append(after)
        if len(seen) > most:
            return None
    return seen


def wins(position, plays):
    for play in plays:
        position = position.play(play)
    return position.won
