"""A day's scores as bars, in SVG."""

import math

from spider.online.comparison import Bar
from spider.text import formats, standings
from spider.text.messages import pgettext
from spider.ui.markup import Markup, tag

_WIDTH, _TOP, _BOTTOM = 300, 16, 70
_GAP = 2
_MOST_LABELS = 6
_DIGIT = 6.5  # about how wide one is drawn


def chart(bars: list[Bar]) -> Markup:
    if not bars:
        return Markup()
    step, most = _WIDTH / len(bars), max(bar.players for bar in bars)
    marks = [tag("line", x1=0, x2=_WIDTH, y1=_BOTTOM, y2=_BOTTOM)]
    for at, bar in enumerate(bars):
        if bar.players:
            # One player among thousands must still be seen.
            top = round(_BOTTOM - max(2, (_BOTTOM - _TOP) * bar.players / most), 1)
            kind = "yours" if bar.yours else None
            box = {"x": round(at * step + _GAP / 2, 1), "width": round(step - _GAP, 1), "height": _BOTTOM - top}
            marks.append(tag("rect", y=top, rx=2, class_=kind, **box))
            if bar.yours or len(str(most)) * _DIGIT < step:
                label = pgettext("in a ranking", "You") if bar.yours else formats.number(bar.players)
                marks.append(tag("text", label, x=round((at + 0.5) * step, 1), y=top - 4, class_=kind))
    every = math.ceil(len(bars) / _MOST_LABELS)
    for at in range(1, len(bars), every):
        x = round(at * step, 1)
        marks += [tag("line", x1=x, x2=x, y1=_BOTTOM, y2=_BOTTOM + 4), tag("text", bars[at].low, x=x, y=_BOTTOM + 15)]
    read = standings.histogram(bars)
    return tag("svg", *marks, viewBox=f"0 0 {_WIDTH} 88", class_="chart histogram", role="img", aria_label=read)
