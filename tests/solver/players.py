"""Players for the review to judge: the hints, with bad habits added. None of them asks the model what is bad."""

from spider.rules.actions import DEAL
from spider.rules.game import Game
from spider.solver import analyse, finish
from spider.solver.fair.stretches import stretches_of
from spider.solver.fair.visible import progressed
from spider.solver.hints import follow

MOST_RANDOM_PLAYS = 12


def hinted(deal, actions=()):
    game = Game.replay(deal, actions)
    finish(follow(game))
    return game


def careless(deal, share, chance):
    """Makes that share of its choices by random legal plays, and the rest by the hints."""
    game = Game(deal)
    while not game.position.won:
        plays = at_random(game.position, chance) if chance.random() < share else ()
        plans = () if plays else finish(analyse(game.position, most=1)).plans
        if not (plays or plans):
            break
        for play in plays or plans[0].plays:
            game.act(play)
    return game


def at_random(start, chance):
    """Random plays up to the next progress, or none if a few tries make none. It deals no sooner than it moves."""
    for _ in range(5):
        position, plays = start, []
        while len(plays) < MOST_RANDOM_PLAYS and (legal := list(position.legal())):
            plays.append(chance.choice(legal))
            position = position.play(plays[-1])
            if progressed(start, position):
                return plays
    return ()


def hasty_deals(game, cards):
    """The places in a game at which it could have dealt, but went on to turn at least that many cards first."""
    for leg, *_ in stretches_of(game):
        if DEAL in leg.view.legal() and DEAL in game.line[leg.start :]:
            dealt_from = game.positions[game.line.index(DEAL, leg.start)]
            if sum(leg.view.hidden) - sum(dealt_from.hidden) >= cards:
                yield leg.start


def with_hasty_deal(game, step):
    """The hints play on afterwards."""
    return hinted(game.deal, [*game.line[:step], DEAL])
