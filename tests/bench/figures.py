"""What a benchmark found, beside its limit. A limit is a little worse than the known figure, to catch a regression."""

from collections.abc import Iterable
from statistics import quantiles
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    most: float
    unit: str = ""
    detail: str = ""


def ratio(what, ours, baseline, most):
    return Figure(what, ours / baseline, most, "×", f"{ours:.4g} ms against {baseline:.4g} ms")


def percentile_95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def report(figures: Iterable[Figure]) -> int:
    """Prints each figure as it comes. The exit status is 1 if any is past its limit."""
    missed = False
    for what, value, most, unit, detail in figures:
        missed |= value > most
        verdict = "MISSED" if value > most else "met"
        print(f"{what:<58}{value:>8.3g} {unit:<3}{verdict:>7} {f'(≤ {most:g})':<9} {detail}", flush=True)
    return int(missed)
