"""What is said of the Daily Deal."""

from spider.controller.games.price import Price

from .messages import _, sentences
from .viewer import runs_back


def price_of_restart(price: Price, score: int) -> str:
    rule = _("On the Daily Deal, Restart undoes every move, and each undo costs a point.")
    change = _("Your score will go from {before} to {after}.", before=score + price.points, after=score)
    return sentences(rule, runs_back(price), change)
