"""What is said of a win: the player's own, a friend's, and the computer's."""

from spider.history.sharing.result import Result
from spider.rules.variants import Variant

from .messages import _, ngettext, sentences


def first_win(variant: Variant) -> str:
    return {
        1: _("Your first one-suit win!"),
        2: _("Your first two-suit win!"),
        4: _("Your first four-suit win!"),
    }[variant.suits]


def challenge(result: Result) -> str:
    feat = ngettext(
        "Your friend won this game with {score} points in {count:,} move.",
        "Your friend won this game with {score} points in {count:,} moves.",
        result.game.moves,
        score=result.game.score,
    )
    return sentences(feat, _("Can you do better?"))


def against_friends(mine: int, theirs: list[int]) -> str:
    lead = mine - max(theirs)
    if lead > 0:
        return ngettext("You are ahead by {count} point.", "You are ahead by {count} points.", lead)
    if lead == 0:
        return _("It’s a tie.")
    if len(theirs) == 1:
        return ngettext("Your friend is ahead by {count} point.", "Your friend is ahead by {count} points.", -lead)
    return ngettext(
        "Friend {number} is ahead by {count} point.",
        "Friend {number} is ahead by {count} points.",
        -lead,
        number=theirs.index(max(theirs)) + 1,
    )


def against_par(score: int, par: int | None) -> str:
    """Par is what the hints score by themselves, and None if they lose."""
    if par is None:
        return _("You won a game that the computer lost.")
    if score > par:
        return ngettext(
            "You beat the computer by {count} point.", "You beat the computer by {count} points.", score - par
        )
    if score == par:
        return _("You matched the computer’s score.")
    return ngettext("The computer scored {count} point more.", "The computer scored {count} points more.", par - score)


def best_known(best: int | None) -> str:
    return _("When it can see every card, it scores {score}.", score=best) if best else ""
