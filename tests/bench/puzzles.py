"""Whether the puzzles' levels are in order, for players that took no part in choosing or labelling them."""

from itertools import pairwise
from random import Random

from spider.learning.puzzles import LEVELS, all_puzzles, pursuit_of
from spider.rules.actions import DEAL
from spider.solver.fair.visible import masked
from tests.bench.figures import Figure, report
from tests.solver.people import _thought_out

EACH = 100  # puzzles of each level, drawn at random
MOST_RISE = 5  # points; a player who solves almost none at two levels differs by this much between them by chance
TRIES, MOST_MOVES = 20, 30


def by_thinking(view, pursuit, dice):
    """The review's `thoughtful` player, who is not told the goal."""
    position = view
    while position.hidden == view.hidden and (plays := _thought_out(position, dice)):
        for play in plays:
            position = position.play(play)
            if pursuit.is_met(position):
                return True
    return False


def by_trying(view, pursuit, dice):
    """Knows the goal and nothing else. It moves at random, never to a table that it has seen in that try."""
    for _ in range(TRIES):
        position, seen = view, {view}
        for _ in range(MOST_MOVES):
            reached = [position.play(play) for play in position.legal() if play != DEAL]
            if any(map(pursuit.is_met, reached)):
                return True
            choices = [each for each in reached if each.hidden == view.hidden and each not in seen]
            if not choices:
                break
            position = dice.choice(choices)
            seen.add(position)
    return False


def percent_solved(player, level):
    puzzles, solved = Random(level).sample([puzzle for puzzle in all_puzzles() if puzzle.level == level], EACH), 0
    for puzzle in puzzles:
        view = masked(puzzle.opening())
        solved += player(view, pursuit_of(puzzle.aim, view, 0), Random(puzzle.number))
    return 100 * solved / len(puzzles)


def figures():
    for player in by_thinking, by_trying:
        rates = [percent_solved(player, level) for level in LEVELS]
        rise = max(harder - easier for easier, harder in pairwise(rates))
        detail = "solved at each level: " + ", ".join(f"{rate:.0f}%" for rate in rates)
        yield Figure(f"Largest rise from one level to the next, {player.__name__}", rise, MOST_RISE, "pt", detail)


def main(argv):
    return report(figures())
