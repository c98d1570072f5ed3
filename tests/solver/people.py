"""Three players who go by rules of thumb, as people do. They use the rules alone, and nothing of the solver."""

from itertools import pairwise

from spider.rules.actions import DEAL, UNDO, Move
from spider.rules.cards import fits, follows, rank
from spider.rules.game import Game

MOST_ACTIONS = 400


def by_habit(deal, dice):
    """Looks no move ahead: own suit first, high cards first, and a deal when nothing is left."""
    game = Game(deal)
    while len(game.actions) < MOST_ACTIONS and (play := _habitual(game.position, dice)):
        game.act(play)
    return game


def restless(deal, dice):
    """Has the same habits, but fiddles, may deal too soon, and often takes back a move that turns a poor card."""
    game = Game(deal)
    while len(game.actions) < MOST_ACTIONS and (play := _habitual(game.position, dice)):
        before, whim = game.position, dice.random()
        moves = _moves(before)
        if whim < 0.02 and DEAL in before.legal():
            play = DEAL
        elif whim < 0.1 and moves:
            play = dice.choice(moves)
        game.act(play)
        turned = play != DEAL and game.position.hidden[play.source] < before.hidden[play.source]
        is_poor = turned and not game.position.targets(play.source, 1)
        if dice.random() < (0.5 if is_poor else 0.03):
            game.act(UNDO)
            if moves:
                game.act(dice.choice(moves))
    return game


def thoughtful(deal, dice):
    """Tries a few moves in its head, for the tidiest table. It stops at a card that would turn, and sees none."""
    game = Game(deal)
    while len(game.actions) < MOST_ACTIONS and not game.position.won:
        plays = _thought_out(game.position, dice) or _to_the_deal(game.position, dice)
        if not plays:
            break
        for play in plays:
            game.act(play)
    return game


PEOPLE = (by_habit, restless, thoughtful)


def _moves(position):
    return [play for play in position.legal() if play != DEAL]


def _habitual(position, dice):
    columns, choices = position.columns, []
    for move in _moves(position):
        source, target, size = move
        up, onto = position.face_up(source), columns[target]
        head, is_whole = up[-size], size == position.movable(source)
        lies_well = size < len(up) and rank(up[-size - 1]) == rank(head) + 1
        joins = bool(onto) and follows(head, onto[-1])
        if is_whole and (joins or not lies_well) and (onto or size < len(columns[source])):
            choices.append((1, joins, bool(onto), size == len(up), rank(head) + 3 * dice.random(), move))
        elif position.stock and not onto and size < len(columns[source]):
            choices.append((0, 0, 0, 0, dice.random(), move))
    if choices:
        return max(choices)[-1]
    return DEAL if position.stock and not position.blocking_gaps() else None


def _thought_out(start, dice, depth=4, kept=3):
    best, best_worth, lines = (), _worth(start, start), [((), start)]
    for _ in range(depth):
        tried = []
        for plays, position in lines:
            for source in range(len(position.columns)):
                size = position.movable(source)
                for target in position.targets(source, size):
                    after = position.play(move := Move(source, target, size))
                    worth = _worth(start, after) - 0.3 * len(plays) - 0.1 - 0.5 * dice.random()
                    if worth > best_worth:
                        best, best_worth = (*plays, move), worth
                    if after.hidden == start.hidden:
                        tried.append((worth, (*plays, move), after))
        lines = [(plays, after) for _, plays, after in sorted(tried, reverse=True)[:kept]]
    return best


def _worth(start, position):
    worth = 40 * len(position.runs) - 6 * sum(position.hidden) + 5 * position.columns.count(())
    for pile, down in zip(position.columns, start.hidden, strict=True):
        for under, card in pairwise(pile[down:]):
            if follows(card, under):
                worth += 1
            else:
                worth -= 1 if fits(card, under) else 4
    return worth


def _to_the_deal(position, dice):
    """Fills each empty column with any card that can be spared."""
    plays = []
    while position.stock and (gaps := position.blocking_gaps()):
        spare = [move for move in _moves(position) if move.target == gaps[0]]
        spare = [move for move in spare if move.size < len(position.columns[move.source])]
        plays.append(max(spare, key=lambda move: (move.size == position.movable(move.source), dice.random())))
        position = position.play(plays[-1])
    return [*plays, DEAL] if position.stock else []
