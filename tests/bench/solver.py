"""`./build.sh bench solver [PART…]`: win rates and CPU times of the coach. docs/coach-method.md gives the methods."""

import argparse
import json
import random
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from math import ceil, inf, sqrt
from pathlib import Path
from statistics import mean, median, stdev

from spider.builder.coach.calibrate import hinted_game
from spider.builder.core.wasm import compiled_core
from spider.builder.paths import ROOT
from spider.builder.tools import npm_packages, run_tool
from spider.cli.coach import shortest_until, until
from spider.rules.game import Game
from spider.rules.notation import parse_deal
from spider.rules.variants import VARIANTS, Variant
from spider.solver import analyse, finish, solve
from spider.solver.fair.explain import explained
from spider.solver.fair.model import chance_from_terms
from spider.solver.fair.paths import views_along
from spider.solver.fair.visible import masked
from spider.solver.hints import follow
from tests.solver.people import PEOPLE

from .figures import Figure, percentile_95, report
from .solver_probes import deals, hint_times

MB = 2**20
LONGEST_STEP_MS = 8
SLOW_HINT_MS = {1: 55, 2: 110, 4: 200}
CLASSIC = {suits: Variant(suits=suits) for suits in (1, 2, 4)}
# The percentages of docs/coach-method.md.
OPTION_COLUMNS = ([], ["gaps"], ["relaxed"], ["relaxed", "gaps"])
WIN_RATES = {
    ("spider", 1): (97.3, 99, 98, 98),
    ("spider", 2): (83.0, 86, 92, 91),
    ("spider", 4): (52.0, 54, 77, 76),
    ("spiderette", 1): (76, 77, 73, 78),
    ("spiderette", 2): (50, 45, 69, 69),
    ("spiderette", 4): (19, 14, 58, 62),
}
FEWEST_GAMES = 30  # with fewer, a tenth's sampling error cannot be estimated


def wins(share):
    for variant in CLASSIC.values():
        yield from _hints(variant, _some(2000, share))


def options(share):
    for variant in VARIANTS:
        if variant not in CLASSIC.values():
            yield next(_hints(variant, _some(100, share)))


def _hints(variant, count):
    """Any change to the search shakes single games, so the limit allows for the sampling error."""
    known = WIN_RATES[variant.game, variant.suits][OPTION_COLUMNS.index(variant.options)] / 100
    most_lost = 100 * (1 - known + 2.5 * sqrt(known * (1 - known) / count))
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(hinted_game, (deal.opening() for deal in deals(variant, count))))
    moves = [game.moves for game in games if game.won]
    rate = len(moves) / count
    error = 100 * sqrt(rate * (1 - rate) / count)
    steady = [100 * game.outcomes[0].result for game in games]
    detail = (
        f"won {100 * rate:.1f} ± {error:.1f}% of {count}, in {mean(moves or [0]):.0f} moves on average; "
        f"less luck, {mean(steady):.1f} ± {stdev(steady) / sqrt(count):.1f}%"
    )
    yield Figure(f"Hints, {variant.id}: deals lost", 100 - 100 * rate, round(most_lost, 1), "%", detail)
    yield from calibration(variant.id, variant, [game.outcomes for game in games], 10)


def untidy(share):
    """The hints take over from a player who goes by rules of thumb, at a random point of the game."""
    for variant in CLASSIC.values():
        with ProcessPoolExecutor() as pool:
            games = list(pool.map(_taken_over, deals(variant, _some(500, share))))
        yield from calibration(f"{variant.id} after a weak player", variant, games, 5)


def _taken_over(deal):
    dice = random.Random(deal.number)
    game = PEOPLE[deal.number % len(PEOPLE)](deal, dice)
    return hinted_game(dice.choice(game.positions[1 : game.cursor + 1])).outcomes[:1]


def calibration(name, variant, games, bands):
    """Positions of one game share its result, so the sampling error is worked out by games."""
    known = [[(chance_from_terms(variant, terms), result) for terms, result in game] for game in games]
    for band in range(bands):
        inside = [[result - chance for chance, result in game if int(bands * chance) == band] for game in known]
        misses = [(sum(game), len(game)) for game in inside if game]
        if len(misses) >= FEWEST_GAMES:
            count = sum(size for _, size in misses)
            miss = sum(each for each, _ in misses) / count
            error = sqrt(sum((each - miss * size) ** 2 for each, size in misses)) / count
            detail = f"win rate minus chance {100 * miss:+.1f} ± {100 * error:.1f}, in {len(misses)} games"
            what = f"Chance, {name}, {100 * band // bands} to {100 * (band + 1) // bands}%: off by"
            yield Figure(what, abs(100 * miss), round(3 + 200 * error, 1), "", detail)


def steps(share):
    for variant in CLASSIC.values():
        counts = []
        for deal in deals(variant, _some(40, share)):
            position = deal.opening()
            while plans := finish(analyse(position, most=1)).plans:
                counts.append(len(finish(explained(masked(position), plans[0])).steps))
                position = views_along(position, plans[0].plays)[-1]
        long = 100 * sum(count > 5 for count in counts) / len(counts)
        yield Figure(f"Hints, {variant.id}: plans of over five steps", long, 4, "%", f"of {len(counts)}")


def solver(share):
    times = [_time_to_win(deal.opening(), 1) for deal in deals(CLASSIC[4], _some(2000, share))]
    late = sum(taken > 1 for taken in times)
    detail = f"{late} of {len(times)}; median {median(times):.3f} s, 95% within {percentile_95(times):.2f} s"
    yield Figure("Solver, spider4: deals not won in 1 s", late, ceil(len(times) / 400), "", detail)


def shortest(share):
    lengths = []
    for deal in deals(CLASSIC[2], _some(21, share)):
        deadline, opening = time.process_time() + 5, deal.opening()
        lengths.append(len(shortest_until(deadline, opening, finish(solve(opening)).plays, time.process_time)))
    yield Figure("Shortest, spider2: median actions after 5 s", median(lengths), 102, "", str(sorted(lengths)))


def proofs(share):
    """In four-suit games that the hints lose: just after the last deal, at the end, and halfway between."""
    kinds, lost = Counter(), 0
    for deal in deals(CLASSIC[4], sys.maxsize):
        finish(follow(game := Game(deal)))
        if not game.position.won:
            last = [position for position in game.positions if not position.stock]
            kinds.update(finish(solve(position)).kind for position in (last[0], last[len(last) // 2], last[-1]))
            if (lost := lost + 1) == _some(50, share):
                break
    unsure = 100 * kinds["unknown"] / max(kinds["unknown"] + kinds["lost"], 1)
    yield Figure("Solver: not sure, of the answers other than winnable", unsure, 35, "%", str(dict(kinds)))


def hardest(share):
    openings = {number: parse_deal(f"spider4-pysol-ms{number}").opening() for number in (1748, 10957, 14934)}
    times = {number: _time_to_win(opening, 60 * share) for number, opening in openings.items()}
    detail = ", ".join(f"{number}: {taken:.1f} s" for number, taken in times.items())
    yield Figure("Solver: plspider's three hardest deals, not won", list(times.values()).count(inf), 2, "", detail)


def pyodide(share):
    count = _some(10, share)
    for suits in CLASSIC:
        found, native = _in_pyodide(f"hint_times({suits}, {count}, clock)"), hint_times(suits, count, time.process_time)
        times, what = found["hint"], f"Pyodide, spider{suits}"
        detail = (
            f"{len(times)} hints: median {median(times):.0f} ms, slowest {max(times):.0f} ms, "
            f"{sum(times) / sum(native['hint']):.1f} × native; "
            f"slowest to find none {max(found['none'], default=0):.0f} ms"
        )
        yield Figure(f"{what}: 95% of hints within", percentile_95(times), SLOW_HINT_MS[suits], "ms", detail)
        yield Figure(f"{what}: longest step of a hint", max(found["steps"]), LONGEST_STEP_MS, "ms", _steps(found))
        differing = sum(ours != theirs for ours, theirs in zip(found["answers"], native["answers"], strict=True))
        yield Figure(f"{what}: hints and chances unlike the native ones", differing, 0)
    found = _in_pyodide(f"long_searches({_some(2, share)}, clock)")
    detail = f"{', '.join(found['answers'])}; slowest {max(found['times']) / 1000:.1f} s"
    yield Figure("Pyodide: longest step of the solver", max(found["steps"]), LONGEST_STEP_MS, "ms", _steps(found))
    yield Figure("Pyodide: whole Wasm heap after those searches", found["heap"] / MB, 80, "MB", detail)


def _some(count, share):
    return max(2, round(count * share))


def _steps(found):
    steps = sorted(found["steps"])
    return f"{len(steps):,} steps, 99.9% within {steps[len(steps) * 999 // 1000]:.1f} ms"


def _time_to_win(position, seconds):
    start = time.process_time()
    verdict = until(start + seconds, solve(position, sys.maxsize), time.process_time)
    return time.process_time() - start if verdict and verdict.plays else inf


def _in_pyodide(call):
    """The steps are the same on every run, so the quicker of two times leaves out the machine's own hiccups."""
    command = (Path(__file__).with_name("solver_pyodide.mjs"), npm_packages() / "pyodide", ROOT, compiled_core(), call)
    first, second = (json.loads(run_tool("node", *command)) for _ in range(2))
    timed = first.keys() & {"steps", "hint", "none", "times"}
    return {**first, **{name: list(map(min, first[name], second[name])) for name in timed}}


PARTS = {part.__name__: part for part in (wins, untidy, options, steps, solver, shortest, proofs, hardest, pyodide)}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench solver")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of deals (default: 1)")
    arguments = parser.parse_args(argv)
    if not set(arguments.parts) <= PARTS.keys() or not 0 < arguments.share <= 100:
        parser.error(f"the parts are {', '.join(PARTS)}, and the share is above 0 and at most 100")
    return report(figure for name in arguments.parts or PARTS for figure in PARTS[name](arguments.share))
