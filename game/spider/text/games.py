"""The names of games, deals and marks."""

from spider.history.record import ASSISTED, EASY, HARD, MEDIUM, PROVEN, RESTARTED, SHOWN, UNCOUNTED
from spider.rules.deals import Deal
from spider.rules.variants import Variant

from . import formats
from .messages import _, facts, ngettext, pgettext


def game_name(variant: Variant) -> str:
    return _("Spider") if variant.game == "spider" else _("Spiderette")


def suits(variant: Variant) -> str:
    return ngettext("{count} suit", "{count} suits", variant.suits)


def options(variant: Variant) -> list[str]:
    # Translators: short for Relaxed and Deal onto gaps, under the score.
    return [pgettext("an option", "relaxed")] * variant.relaxed + [pgettext("an option", "gaps")] * variant.gaps


def variant_name(variant: Variant) -> str:
    return formats.series([game_name(variant), suits(variant), *options(variant)])


def deal_name(deal: Deal) -> str:
    variant = variant_name(deal.variant)
    if deal.day is not None:
        return _("Daily Deal of {day}", day=formats.day(deal.day))
    if deal.source:
        program = "PySolFC" if deal.source == "pysol" else "KPat"
        return _("{variant}, {program} deal {number}", variant=variant, program=program, number=deal.written_number)
    return _("{variant}, deal {number}", variant=variant, number=deal.number) if deal.number else variant


def short_deal_name(deal: Deal) -> str:
    if deal.day is not None:
        return _("Daily, {day}", day=formats.day(deal.day, year=False))
    if deal.is_position:
        return _("A position")
    # Translators: the noun.
    return _("Deal {number}", number=deal.written_number) if deal.number else _("Deal by link")


def moves(count: int) -> str:
    return ngettext("{count:,} move", "{count:,} moves", count)


def caveats(marks: str) -> list[str]:
    """What a result's marks say of it."""
    named = {
        SHOWN: pgettext("of a game", "played by the coach"),
        ASSISTED: pgettext("of a game", "assisted"),
        RESTARTED: pgettext("of a game", "restarted"),
        UNCOUNTED: pgettext("of a game", "practice"),
    }
    return [caveat for mark, caveat in named.items() if mark in marks]


def caption(deal: Deal, marks: str, today: int) -> str:
    """What kind of deal is on the table."""
    notes = caveats(ASSISTED * (ASSISTED in marks))
    if deal.day is not None:
        kind = _("Daily Deal") if deal.day == today else short_deal_name(deal)
        return facts(kind, *caveats(UNCOUNTED * (UNCOUNTED in marks)), *notes)
    kinds = {
        UNCOUNTED: _("Practice"),
        EASY: _("Easy deal"),
        MEDIUM: _("Medium deal"),
        HARD: _("Hard deal"),
        PROVEN: _("Winnable deal"),
    }
    kind = next((kind for mark, kind in kinds.items() if mark in marks), _("Random deal"))
    return facts(kind, *(notes or options(deal.variant) or [suits(deal.variant)]))
