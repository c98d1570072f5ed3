"""Runs in Pyodide, beside solver_probes.py."""

from solver_probes import deals, timed

from spider.rules.variants import Variant
from spider.solver.peeking.grading import grade


def grading_times(suits, count, clock):
    steps = []
    times = [timed(grade(deal.opening()), steps, clock)[1] for deal in deals(Variant("spider", suits), count)]
    return {"times": times, "steps": steps}
