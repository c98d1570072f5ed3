"""What the viewer says: its title, its counter, and the price of playing on."""

from typing import assert_never

from spider.controller.games.price import Price
from spider.controller.viewer.review import GameReview
from spider.controller.viewer.subject import Kind
from spider.controller.viewer.viewer_mode import ViewerMode

from . import review
from .messages import _, ngettext, sentences


def title(kind: Kind) -> str:
    match kind:
        case "own" | "stranger":
            return _("Replay")
        case "friend":
            return _("Your friend")
        case "win":
            return _("A way to win")
        case "plan":
            return _("The plan")
        case "better":
            return _("The better plan")
        case "answer":
            return _("The answer")
        case "played":
            return _("Your moves")
        case "timeline":
            return _("Timeline")
        case "review":
            return _("Review")
        case _:
            assert_never(kind)


def counter(viewer: ViewerMode) -> str:
    if isinstance(viewer.subject, GameReview):  # steps include the deals, and would disagree with its numbers of moves
        return review.when(viewer.subject.line[: viewer.step], viewer.view.moves)
    return _("{step} of {steps}", step=viewer.step, steps=viewer.last_step)


def spoken_step(viewer: ViewerMode) -> str:
    place = _("{step} of {steps}.", step=viewer.step, steps=viewer.last_step)
    if isinstance(viewer.subject, GameReview):
        return sentences(place, review.remark(viewer.subject.review, viewer.step))
    return place


def price_of_playing(price: Price) -> str:
    points = price.points
    if points > 0:
        cost = ngettext("Playing from here costs {count:,} point.", "Playing from here costs {count:,} points.", points)
    elif points < 0:
        cost = ngettext(
            "Playing from here earns {count:,} point.", "Playing from here earns {count:,} points.", -points
        )
    else:
        cost = _("Playing from here costs nothing.")
    return sentences(cost, runs_back(price))


def before_last_deal(price: Price) -> str:
    if price.runs_back:
        return ngettext(
            "Before the last deal (−{points}, {count} run comes back)",
            "Before the last deal (−{points}, {count} runs come back)",
            price.runs_back,
            points=price.points,
        )
    return _("Before the last deal (−{points})", points=price.points)


def runs_back(price: Price) -> str:
    if not price.runs_back:
        return ""
    return ngettext(
        "{count} finished run comes back to the table.",
        "{count} finished runs come back to the table.",
        price.runs_back,
    )
