"""What is said of a win: the player's own, or a friend's."""

from collections.abc import Sequence

from spider.history.sharing.result import Result
from spider.rules.variants import Variant

from .messages import _, ngettext, sentences

_LONGEST_ON_TABLE = 10  # characters of a nickname


def first_win(variant: Variant) -> str:
    return {
        1: _("Your first one-suit win!"),
        2: _("Your first two-suit win!"),
        4: _("Your first four-suit win!"),
    }[variant.suits]


def challenge(result: Result) -> str:
    moves, score = result.game.moves, result.game.score
    if result.nickname:
        feat = ngettext(
            "{name} won this game with {score} points in {count:,} move.",
            "{name} won this game with {score} points in {count:,} moves.",
            moves,
            name=result.nickname,
            score=score,
        )
    else:
        feat = ngettext(
            "Your friend won this game with {score} points in {count:,} move.",
            "Your friend won this game with {score} points in {count:,} moves.",
            moves,
            score=score,
        )
    return sentences(feat, _("Can you do better?"))


def score_to_beat(result: Result) -> str:
    """Short enough for the table."""
    name = result.nickname or _("Friend")
    if len(name) > _LONGEST_ON_TABLE:
        name = name[: _LONGEST_ON_TABLE - 1] + "…"
    return _("{name}: {score}", name=name, score=result.game.score)


def against_friends(mine: int, theirs: Sequence[Result]) -> str:
    best = max(theirs, key=lambda result: result.game.score)
    lead = mine - best.game.score
    if lead > 0:
        return ngettext("You are ahead by {count} point.", "You are ahead by {count} points.", lead)
    if lead == 0:
        return _("It’s a tie.")
    if best.nickname:
        return ngettext(
            "{name} is ahead by {count} point.", "{name} is ahead by {count} points.", -lead, name=best.nickname
        )
    if len(theirs) == 1:
        return ngettext("Your friend is ahead by {count} point.", "Your friend is ahead by {count} points.", -lead)
    return ngettext(
        "Friend {number} is ahead by {count} point.",
        "Friend {number} is ahead by {count} points.",
        -lead,
        number=theirs.index(best) + 1,
    )
