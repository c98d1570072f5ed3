"""`./build.sh bench solver [PART…]`: win rates and CPU times of the coach. docs/coach.md gives the methods."""

import argparse
import json
import resource
import sys
import time
from pathlib import Path
from statistics import mean, median

from spider.builder.paths import ROOT
from spider.builder.tools import npm_packages, run_tool
from spider.rules.game import Game
from spider.solver.hints import follow
from spider.solver.search import solve
from spider.solver.task import finish

from .figures import Figure, percentile_95, report
from .solver_probes import deals, hint_times, long_searches

MB = 2**20
SUITS = {1: "1 suit", 2: "2 suits", 4: "4 suits"}
LONGEST_STEP_MS = 11  # a frame, less the page's slice of 5 ms


def wins(share):
    for suits, count, least in (1, 1000, 98), (2, 500, 70), (4, 300, 15):
        games = [Game(deal) for deal in deals(suits, _some(count, share))]
        for game in games:
            finish(follow(game))
        moves = [game.moves for game in games if game.position.won]
        detail = f"won {len(moves)} of {len(games)}, in {mean(moves or [0]):.0f} moves on average"
        yield Figure(
            f"Hints, {SUITS[suits]}: deals lost", 100 - 100 * len(moves) / len(games), 100 - least, "%", detail
        )


def solver(share):
    for suits, limits in (1, {2: 0.5}), (2, {2: 0.5}), (4, {1: 10, 10: 1}):
        times = [_time_to_win(deal, max(limits)) for deal in deals(suits, _some(200, share))]
        for seconds, most in limits.items():
            won = sum(taken <= seconds for taken in times)
            detail = f"won {won} of {len(times)}; median {median(times):.3f} s, slowest {max(times):.2f} s"
            what = f"Solver, {SUITS[suits]}: deals not won in {seconds} s"
            yield Figure(what, 100 * (len(times) - won) / len(times), most, "%", detail)
    found = _twice(lambda: long_searches(_some(6, share), time.process_time))
    yield Figure("Solver: longest step, natively", max(found["steps"]), LONGEST_STEP_MS, "ms", _steps(found))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    yield Figure("Solver: peak memory of the whole process", peak / MB, 150, "MB")


def pyodide(share):
    count = _some(20, share)
    for suits, most in (1, 100), (2, 100), (4, 500):
        found, native = _in_pyodide(f"hint_times({suits}, {count}, clock)"), hint_times(suits, count, time.process_time)
        times, what = found["hint"], f"Pyodide, {SUITS[suits]}"
        detail = (
            f"{len(times)} hints: median {median(times):.0f} ms, 95% within {percentile_95(times):.0f} ms, "
            f"{sum(times) / sum(native['hint']):.1f} × native; "
            f"slowest to find none {max(found['none'], default=0):.0f} ms"
        )
        yield Figure(f"{what}: slowest hint", max(times), most, "ms", detail)
        yield Figure(f"{what}: longest step of a hint", max(found["steps"]), LONGEST_STEP_MS, "ms", _steps(found))
        differing = sum(ours != theirs for ours, theirs in zip(found["answers"], native["answers"], strict=True))
        yield Figure(f"{what}: hints unlike the native ones", differing, 0)
    found = _in_pyodide(f"long_searches({_some(6, share)}, clock)")
    detail = f"{', '.join(found['answers'])}; slowest {max(found['times']) / 1000:.1f} s"
    yield Figure("Pyodide: longest step of the solver", max(found["steps"]), LONGEST_STEP_MS, "ms", _steps(found))
    yield Figure("Pyodide: whole Wasm heap after those searches", found["heap"] / MB, 64, "MB", detail)


def _some(count, share):
    return max(2, round(count * share))


def _steps(found):
    steps = sorted(found["steps"])
    return f"{len(steps):,} steps, 99.9% within {steps[len(steps) * 999 // 1000]:.1f} ms"


def _time_to_win(deal, seconds):
    start, search = time.process_time(), solve(deal.opening(), sys.maxsize)
    try:
        while time.process_time() - start <= seconds:
            next(search)
    except StopIteration as stop:
        if stop.value.kind == "winnable":
            return time.process_time() - start
    return float("inf")


def _in_pyodide(call):
    script = Path(__file__).with_name("solver_pyodide.mjs")
    return _twice(lambda: json.loads(run_tool("node", script, npm_packages() / "pyodide", ROOT, call)))


def _twice(probe):
    """The steps are the same on every run, so the quicker of two times leaves out the machine's own hiccups."""
    first, second = probe(), probe()
    return {**first, "steps": [min(pair) for pair in zip(first["steps"], second["steps"], strict=True)]}


PARTS = {part.__name__: part for part in (solver, wins, pyodide)}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench solver")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of deals (default: 1)")
    arguments = parser.parse_args(argv)
    if not set(arguments.parts) <= PARTS.keys() or not 0 < arguments.share <= 100:
        parser.error(f"the parts are {', '.join(PARTS)}, and the share is above 0 and at most 100")
    return report(figure for name in arguments.parts or PARTS for figure in PARTS[name](arguments.share))
