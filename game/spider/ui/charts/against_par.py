"""The latest Daily Deal wins against par, as SVG."""

from collections.abc import Mapping

from spider.history.record import Record
from spider.history.statistics.medals import GOLD_MARGIN, medal_of, score_for
from spider.text import formats
from spider.text.daily import signed
from spider.text.messages import _
from spider.ui.markup import Markup, join, tag

MOST_DAYS = 30
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 294, 8, 78


def against_par(wins: Mapping[int, Record]) -> Markup:
    """`wins` are by day. One win makes no chart."""
    days = sorted(wins)[-MOST_DAYS:]
    if len(days) < 2:
        return Markup()
    leads = [wins[day].score - score_for("silver", day) for day in days]
    low, high = min(*leads, -GOLD_MARGIN), max(*leads, GOLD_MARGIN)

    def y_of(lead: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (lead - low) / (high - low), 1)

    marks = [tag("line", x1=_LEFT, x2=_RIGHT, y1=y_of(0), y2=y_of(0), class_="par")]
    # A label that would touch the word "Par" is left out.
    labels = {0: _("Par")} | {lead: signed(lead) for lead in (low, high) if abs(y_of(lead) - y_of(0)) > 13}
    marks += [tag("text", label, x=_LEFT - 5, y=y_of(lead) + 4, text_anchor="end") for lead, label in labels.items()]
    for place, (day, lead) in enumerate(zip(days, leads, strict=True)):
        x = round(_LEFT + (_RIGHT - _LEFT) * (place + 0.5) / len(days), 1)
        marks.append(tag("line", x1=x, x2=x, y1=y_of(0), y2=y_of(lead)))
        marks.append(tag("circle", cx=x, cy=y_of(lead), r=4, class_=medal_of(wins[day])))
    for day, x, anchor in (days[0], _LEFT, "start"), (days[-1], _RIGHT, "end"):
        marks.append(tag("text", formats.day(day, year=False), x=x, y=_BOTTOM + 20, text_anchor=anchor))
    summary = _("Points above or below par, oldest first: {points}.", points=formats.series(map(signed, leads)))
    svg = tag("svg", *marks, viewBox="0 0 300 104", class_="chart", role="img", aria_label=summary)
    return join([tag("h3", _("Your scores against par")), svg])
