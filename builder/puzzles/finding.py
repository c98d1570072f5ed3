"""Prints the puzzles that it finds in some games: `python -m spider.builder.puzzles.finding FIRST COUNT`.

A game's number seeds its cards and its player, so a run repeats. The cheap tests come first, as few positions pass.
"""

import sys
from collections.abc import Iterator, Sequence
from math import log
from random import Random
from typing import NamedTuple

from spider.learning.goals import Pursuit
from spider.learning.puzzles import Aim, pursuit_of
from spider.rules.actions import DEAL, Play
from spider.rules.deals import Deal
from spider.rules.position import Position
from spider.rules.variants import Variant
from spider.rules.written import position_deal
from spider.solver import Analysis, analyse, chance_of, core, finish
from spider.solver.fair.analysis import NARROW
from spider.solver.fair.goals import shortest_way
from spider.solver.fair.model import new_planner, quick_plan
from spider.solver.fair.paths import up_to_progress, views_along
from spider.solver.fair.visible import masked

from .players import positions_of_game, rules_of_thumb

FIRST_NUMBER = 3_000_000_000  # far from the games that the coach is trained and measured on
SUITS = (4, 2, 4, 1, 4, 2, 4, 1)  # of each game in turn
FEWEST_MOVES, MOST_MOVES = 3, 22
MOST_RIVALS = 30
LEAST_GAP, LEAST_GAP_IN_ODDS = 0.01, 0.2  # two chances that are closer than either of these differ only by noise
SCOUTING = NARROW | {"width": 80, "patience": 8, "budget": 1500}  # a first look, far quicker than the coach's


class Find(NamedTuple):
    game: str  # the ID of its deal
    aim: Aim
    position: str  # its ID
    solution: str


def finds_in(deal: Deal) -> Iterator[Find]:
    """At most one between two deals, as those would be nearly the same."""
    scout, taken = new_planner(deal.variant, SCOUTING), set()
    for position in positions_of_game(deal, Random(deal.id)):
        all_face_up = not position.stock and not any(position.hidden)
        stage = len(position.stock), all_face_up
        if stage in taken:
            continue
        if found := (_as_win(masked(position)) if all_face_up else _as_choice(masked(position), scout)):
            taken.add(stage)
            yield Find(deal.id, found[0], position_deal(position).id, " ".join(map(str, found[1])))


def _as_win(view: Position) -> tuple[Aim, Sequence[Play]] | None:
    """A win needs no second opinion from the coach: no other play can be better."""
    pursuit = pursuit_of("win", view, MOST_MOVES)
    if _is_found_by_habit(pursuit):
        return None
    answer = finish(shortest_way(view, pursuit.wanted(view), MOST_MOVES))
    return ("win", answer) if answer and len(answer) >= FEWEST_MOVES else None


def _as_choice(view: Position, scout: core.Planner) -> tuple[Aim, Sequence[Play]] | None:
    plan = quick_plan(scout, view)
    if len(plan) < FEWEST_MOVES or plan[-1] == DEAL:
        return None
    aims: tuple[Aim, ...] = ("run", "empty", "turn")
    for aim in aims:
        pursuit = pursuit_of(aim, view, MOST_MOVES)
        planned = _meeting(pursuit, plan)
        if planned < FEWEST_MOVES or finish(shortest_way(view, pursuit.wanted(view), FEWEST_MOVES - 1)):
            continue
        if _is_found_by_habit(pursuit):
            continue
        glance = finish(analyse(view, "glance", most=MOST_RIVALS))
        if not _beats_rivals(pursuit, glance.chance, glance):
            continue
        answer = finish(shortest_way(view, pursuit.wanted(view), min(planned, MOST_MOVES)))
        if answer and _is_clearly_best(pursuit, answer):
            return aim, answer
    return None


def _is_found_by_habit(pursuit: Pursuit) -> bool:
    return any(_meeting(pursuit, line) for line in rules_of_thumb(pursuit.start))


def _is_clearly_best(pursuit: Pursuit, answer: Sequence[Play]) -> bool:
    """The coach's best plan is no better than the answer, and each plan that misses the goal is worse."""
    view = pursuit.start
    lines = [plan for plan in (up_to_progress(view, line) for line in rules_of_thumb(view)) if plan]
    if DEAL in view.legal():
        lines.append((DEAL,))
    plan = up_to_progress(view, answer)
    found = finish(analyse(view, most=MOST_RIVALS, including=[*lines, plan] if plan else lines))
    chance = found.included[-1].chance if plan else finish(chance_of(views_along(view, answer)[-1], "full"))
    rivals = found._replace(included=found.included[: len(lines)])
    return not _is_worse(chance, than=found.chance) and _beats_rivals(pursuit, chance, rivals)


def _beats_rivals(pursuit: Pursuit, chance: float, found: Analysis) -> bool:
    close = (plan for plan in (*found.plans, *found.included) if not _is_worse(plan.chance, than=chance))
    return all(_meeting(pursuit, plan.plays) for plan in close)


def _is_worse(chance: float, than: float) -> bool:
    return than - chance >= LEAST_GAP and _log_odds(than) - _log_odds(chance) >= LEAST_GAP_IN_ODDS


def _log_odds(chance: float) -> float:
    return log((chance + 0.01) / (1.01 - chance))  # a certain win or loss stays finite


def _meeting(pursuit: Pursuit, plays: Sequence[Play]) -> int:
    """After how many of the plays the goal is met, or 0 if it never is."""
    position = pursuit.start
    for count, play in enumerate(plays, 1):
        if play == DEAL:
            break
        position = position.play(play)
        if pursuit.is_met(position):
            return count
    return 0


def main() -> None:
    first, count = map(int, sys.argv[1:])
    for game in range(first, first + count):
        for find in finds_in(Deal(Variant(suits=SUITS[game % len(SUITS)]), FIRST_NUMBER + game)):
            print(*find, flush=True)


if __name__ == "__main__":
    main()
