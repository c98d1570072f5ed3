"""The words of the statistics that need more than a label."""

from typing import assert_never

from spider.history.statistics.figures import Broken

from . import formats
from .messages import _, ngettext


def time_played(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return _("{hours:,} h {minutes} min", hours=hours, minutes=minutes) if hours else formats.duration(seconds)


def new_best(broken: Broken) -> str:
    match broken.best:
        case "score":
            return _("Your best score yet, up from {score}.", score=broken.before)
        case "moves":
            return _("Your fewest moves yet, down from {moves:,}.", moves=broken.before)
        case "seconds":
            return _("Your fastest win yet, down from {time}.", time=formats.duration(broken.before))
        case "streak":
            return ngettext(
                "Your longest streak yet: {count:,} win in a row.",
                "Your longest streak yet: {count:,} wins in a row.",
                broken.now,
            )
        case _:
            assert_never(broken.best)
