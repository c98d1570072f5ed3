"""A day's standings, in words."""

from spider.online.comparison import Bar, rank
from spider.online.results import NOT_TO_SEND
from spider.online.standings import Standings

from .messages import _, ngettext, pgettext, sentences


def ordinal(place: int) -> str:
    ending = 0 if place % 100 in (11, 12, 13) else place % 10
    if place == 1:
        return pgettext("the first place in a ranking", "1st")
    if ending == 1:
        return pgettext("a place in a ranking: 21, 31, 41…", "{place:,}st", place=place)
    if ending == 2:
        return pgettext("a place in a ranking: 2, 22, 32…", "{place:,}nd", place=place)
    if ending == 3:
        return pgettext("a place in a ranking: 3, 23, 33…", "{place:,}rd", place=place)
    return pgettext("any other place in a ranking", "{place:,}th", place=place)


def headline(standings: Standings) -> str:
    own, count, closed = rank(standings), standings.players, standings.closed
    if not count:
        return _("No ranked results") if closed else _("No ranked results so far")
    if not own and closed:
        return ngettext("{count:,} player", "{count:,} players", count)
    if not own:
        return ngettext("{count:,} player so far", "{count:,} players so far", count)
    if count == 1:
        return _("The only player") if closed else _("The only player so far")
    if own.percent:
        return ngettext(
            "Better than {percent}% of {count:,} player",
            "Better than {percent}% of {count:,} players",
            count,
            percent=own.percent,
        )
    place = ordinal(own.place)
    if own.shared:
        return ngettext("Joint {place} of {count:,} player", "Joint {place} of {count:,} players", count, place=place)
    return ngettext("{place} of {count:,} player", "{place} of {count:,} players", count, place=place)


def own_result(standings: Standings, first_win: int | None) -> str:
    """`first_win` is the score of the history's first win of that day, if the service counts another game."""
    own, score = rank(standings), standings.own_score
    if not own:
        scored = _("You scored {score}. It is not ranked, because you had help that sees hidden cards.", score=score)
    elif not own.percent:
        scored = _("You scored {score}.", score=score)
    elif own.shared:
        scored = _("You scored {score} and are joint {place}.", score=score, place=ordinal(own.place))
    else:
        scored = _("You scored {score} and are {place}.", score=score, place=ordinal(own.place))
    if first_win is None:
        return scored
    why = _(
        "That win counts because it reached the service first. Your earlier win, with {score} points, arrived later.",
        score=first_win,
    )
    return sentences(scored, why)


def not_counted(outcome: str) -> str:
    if outcome == NOT_TO_SEND:
        return _("Your win came from a backup or a deleted account, so it is not ranked.")
    match outcome:
        case "day_closed":
            return _("Your result came after this day had closed.")
        case "too_large":
            return _("Your game had too many moves to be ranked.")
        case "illegal" | "not_won":
            return _("The service could not replay your game.")
    return ""


def histogram(bars: list[Bar]) -> str:
    return sentences(_("Scores."), *(_bar(bar) for bar in bars if bar.players))


def _bar(bar: Bar) -> str:
    if bar.yours:
        return ngettext(
            "{low} to {high}: {count:,} player, with you.",
            "{low} to {high}: {count:,} players, with you.",
            bar.players,
            low=bar.low,
            high=bar.high,
        )
    return ngettext(
        "{low} to {high}: {count:,} player.",
        "{low} to {high}: {count:,} players.",
        bar.players,
        low=bar.low,
        high=bar.high,
    )
