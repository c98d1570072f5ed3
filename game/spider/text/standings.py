"""A day's standings, in words."""

from spider.online.comparison import Bar, rank
from spider.online.results import ACCOUNT_DELETED, IMPORTED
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
        return ngettext(
            "Tied for {place} of {count:,} player", "Tied for {place} of {count:,} players", count, place=place
        )
    return ngettext("{place} of {count:,} player", "{place} of {count:,} players", count, place=place)


def own_result(standings: Standings, other_score: int | None) -> str:
    """`other_score` is that of another win of the player's that day, which they may take for the one that counts."""
    own, score = rank(standings), standings.own_score
    if not own:
        scored = _("You scored {score}. Your win isn’t ranked, because you had help with face-down cards.", score=score)
    elif not own.percent:
        scored = _("You scored {score}.", score=score)
    elif own.shared:
        scored = _("You scored {score} and are tied for {place}.", score=score, place=ordinal(own.place))
    else:
        scored = _("You scored {score} and are {place}.", score=score, place=ordinal(own.place))
    if other_score is None:
        return scored
    why = _("You also won with {score} points, but only the first win that reaches us counts here.", score=other_score)
    return sentences(scored, why)


def not_counted(outcome: str) -> str:
    if outcome in (IMPORTED, ACCOUNT_DELETED):
        return _("Your win came from a backup or a deleted account, so it isn’t ranked.")
    match outcome:
        case "day_closed":
            return _("Your result arrived too late to be ranked.")
        case "too_large":
            return _("Your game had too many moves to be ranked.")
        case "illegal" | "not_won":
            return _("We couldn’t check your moves, so your win isn’t ranked.")
    return ""


def histogram(bars: list[Bar]) -> str:
    return sentences(_("Scores."), *(_bar(bar) for bar in bars if bar.players))


def _bar(bar: Bar) -> str:
    if bar.yours:
        return ngettext(
            "{low} to {high}: {count:,} player, including you.",
            "{low} to {high}: {count:,} players, including you.",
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
