"""The learned model, and how its logit becomes a chance. builder/coach/train.py makes both."""

from __future__ import annotations

import os
from functools import cache
from typing import Any

from spider.rules.actions import Play
from spider.rules.position import Position
from spider.rules.variants import Variant
from spider.solver import core
from spider.solver.data_files import FOLDER, read_table
from spider.solver.task import finish
from spider.solver.weights import hint_weights, kind_of

from .spelling import spelled_out
from .visible import unseen

MODEL_PATH = os.path.join(FOLDER, "model.bin")

SearchLimits = Any  # a dict, which the core reads as the SearchLimits of core/planner.py


@cache
def network() -> core.Network:
    with open(MODEL_PATH, "rb") as file:
        return core.Network(file.read())


def new_planner(variant: Variant, limits: SearchLimits) -> core.Planner:
    return core.Planner(variant, kind_of(variant), hint_weights(variant), network(), limits)


def quick_plan(planner: core.Planner, view: Position) -> tuple[Play, ...]:
    """The best plan of a small search, with no looking ahead. Empty if it finds none."""
    planner.look_at(view, unseen(view))
    planner.search()
    plans = (finish(spelled_out(view, planner.plays(plan))) for plan in planner.shortlist(1))
    return next(filter(None, plans), ())


@cache
def calibration(variant: Variant) -> tuple[float, ...]:
    return tuple(map(float, read_table("calibration")[variant.id].split()))


def terms(position: Position, logit: float) -> tuple[float, ...]:
    """The model learned from a weaker player than the hints, whose lead grows with the cards still to come."""
    ahead = (sum(position.hidden) + len(position.stock)) / (13 * position.variant.runs)
    return logit, logit * ahead, 1.0, ahead


def calibrated(position: Position, logit: float) -> float:
    return chance_from_terms(position.variant, terms(position, logit))


def chance_from_terms(variant: Variant, known: tuple[float, ...]) -> float:
    total = 0.0
    for factor, term in zip(calibration(variant), known, strict=True):
        total += factor * term  # not `sum`, whose rounding differs between versions of Python
    return core.chance_from(total)
