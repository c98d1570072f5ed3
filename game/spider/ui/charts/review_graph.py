"""The chance of winning through a game, as SVG that fills whatever room it has."""

from collections.abc import Sequence

from spider.rules.actions import DEAL, Play
from spider.solver.findings import Review
from spider.text import formats
from spider.ui.markup import Markup, join, tag

_LUCK_STEPS = 0.7  # luck comes with a choice's last play, and is drawn over this much of it
_PIN_ROOM = 0.09  # a pin's width, as a share of the narrowest graph


def curve(review: Review, line: Sequence[Play]) -> Markup:
    """For a box of 100 by 100."""
    steps, points, slips = len(line), [], []
    for choice in review.choices:
        luck = 0 if choice is review.choices[-1] else _LUCK_STEPS
        end = max(choice.start, choice.end - luck)
        stroke = [_point(choice.start / steps, choice.before), _point(end / steps, choice.after)]
        points += stroke
        if choice.is_mistake:
            slips.append("M{}L{}".format(*stroke))
    deals = "".join(f"M{100 * step / steps:.2f},0v100" for step, play in enumerate(line, 1) if play == DEAL)
    drawn = [tag("path", d=f"M0,50h100{deals}", class_="grid")]
    if points:
        outline = "L".join(points)
        drawn += [
            tag("path", d=f"M0,100L{outline}V100z", class_="area"),
            tag("path", d=f"M{outline}", class_="luck"),
            tag("path", d="".join(slips), class_="choice"),
        ]
    return join(drawn)


def scale() -> Markup:
    return join(tag("text", formats.percent(at), x=-5, y=f"{1 - at:.0%}", dy="0.3em") for at in (0, 1))


def pins(review: Review, pinned: Sequence[int], steps: int) -> Markup:
    """The steps that have a card, by number. Buttons below the graph do the same for keys."""
    places = _apart([step / steps for step in pinned])
    drawn = [
        tag(
            "foreignObject",
            tag("span", tag("b", number), data_action="review.pick", data_value=step),
            x=f"{100 * across:.2f}%",
            y=f"{100 * (1 - _chance_at(review, step)):.2f}%",
            width=32,
            height=32,
            transform="translate(-16 -27)",
        )
        for number, (step, across) in enumerate(zip(pinned, places, strict=True), 1)
    ]
    return join(drawn)


def _apart(places: list[float]) -> list[float]:
    """Rising places from 0 to 1, moved just enough that no pin covers another."""
    for at in range(1, len(places)):
        places[at] = max(places[at], places[at - 1] + _PIN_ROOM)
    return [min(place, 1 - _PIN_ROOM * (len(places) - number)) for number, place in enumerate(places, 1)]


def _chance_at(review: Review, step: int) -> float:
    return next(choice.before for choice in reversed(review.choices) if choice.start <= step)


def _point(across: float, chance: float) -> str:
    return f"{100 * across:.2f},{100 * (1 - chance):.2f}"
