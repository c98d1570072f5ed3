"""The names of games, and of what marks them out."""

from collections.abc import Sequence

from spider.history.record import ASSISTED, EASY, HARD, LINKED, MEDIUM, PROVEN, RESTARTED, SHOWN, UNCOUNTED
from spider.rules.deals import Deal
from spider.rules.variants import Variant

from . import formats
from .messages import _, facts, ngettext, pgettext
from .sources import is_plspiders_too


def game_name(variant: Variant) -> str:
    return _("Spider") if variant.game == "spider" else _("Spiderette")


def suits(variant: Variant) -> str:
    return ngettext("{count} suit", "{count} suits", variant.suits)


def options(variant: Variant) -> list[str]:
    named = []
    if variant.relaxed:
        named.append(pgettext("an option", "relaxed"))
    if variant.gaps:
        # Translators: short for "Allow dealing with empty columns".
        named.append(pgettext("an option", "free dealing"))
    return named


def variant_name(variant: Variant) -> str:
    return formats.series([game_name(variant), suits(variant), *options(variant)])


def deal_name(deal: Deal) -> str:
    variant = variant_name(deal.variant)
    if deal.day is not None and not deal.is_daily:
        return _("Daily game of {day}, {suits}", day=formats.day(deal.day), suits=suits(deal.variant))
    if deal.day is not None:
        return _("Daily Deal of {day}", day=formats.day(deal.day))
    if is_plspiders_too(deal):
        # Translators: two programs have this same game, each under its own number.
        return _(
            "{variant}, PySolFC game {pysol} or plspider game {number}",
            variant=variant,
            pysol=deal.written_number,
            number=str(deal.number),
        )
    if deal.source:
        program = "PySolFC" if deal.source == "pysol" else "KPat"
        return _("{variant}, {program} game {number}", variant=variant, program=program, number=deal.written_number)
    return _("{variant}, game {number}", variant=variant, number=deal.number) if deal.number else variant


def short_deal_name(deal: Deal) -> str:
    if deal.day is not None:
        return _("Daily, {day}", day=formats.day(deal.day, year=False))
    return _("Game {number}", number=deal.written_number) if deal.number else _("Custom game")


def moves(count: int) -> str:
    return ngettext("{count:,} move", "{count:,} moves", count)


def caveats(marks: str) -> list[str]:
    """What a result's marks say of it."""
    named = {
        SHOWN: pgettext("of a game", "finished by the coach"),
        ASSISTED: pgettext("of a game", "assisted"),
        RESTARTED: pgettext("of a game", "restarted"),
        UNCOUNTED: pgettext("of a game", "practice"),
    }
    return [caveat for mark, caveat in named.items() if mark in marks]


def caption(deal: Deal, marks: str, today: int, targets: Sequence[str] = ()) -> str:
    """What is special about the game on the table, beside its suits. For most games that is nothing."""
    said = []
    if deal.day is not None and len(targets) < 2:  # on a phone, two scores to beat leave no room for the day
        said.append(_("Daily Deal") if deal.is_daily and deal.day == today else short_deal_name(deal))
    elif deal.variant.game != "spider":
        said.append(game_name(deal.variant))
    # There is little room, so whether the game counts comes before its options, and they before its difficulty.
    notes = caveats("".join(mark for mark in marks if mark in UNCOUNTED + ASSISTED)) or options(deal.variant)
    if not notes and deal.day is None:
        notes = _difficulty(marks)
    return facts(*said, *notes, *targets)


def _difficulty(marks: str) -> list[str]:
    named = {
        EASY: pgettext("of a game", "easy"),
        MEDIUM: pgettext("of a game", "medium"),
        HARD: pgettext("of a game", "hard"),
    }
    grades = [name for mark, name in named.items() if mark in marks]
    return grades if grades or PROVEN in marks or LINKED in marks else [pgettext("of a game", "random")]
