"""The charts of the statistics, as SVG."""

from collections.abc import Sequence

from spider.history.record import Record
from spider.history.statistics.figures import win_rates
from spider.text import formats
from spider.text.messages import _
from spider.ui.markup import Markup, tag

MOST_SCORES = 60
MOST_POINTS = 120
WINDOW = 20
_LEVELS = 0, 0.5, 1
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 294, 8, 108


def all_of(games: Sequence[Record]) -> list[Markup]:
    """One game makes no chart."""
    reviewed = [game for game in games if game.final_accuracy is not None][-MOST_SCORES:]
    charts = (_scores, games), (_win_rate, games), (_accuracy, reviewed)
    return [chart(shown) for chart, shown in charts if len(shown) > 1]


def _scores(games: Sequence[Record]) -> Markup:
    games = games[-MOST_SCORES:]
    low = min(game.score for game in games) // 100 * 100
    high = max(low + 200, -(-(max(game.score for game in games) - low) // 200) * 200 + low)
    dots = [
        tag("circle", cx=_x(at, len(games)), cy=_y(game.score, low, high), r=3, class_=None if game.is_win else "lost")
        for at, game in enumerate(games)
    ]
    summary = _(
        "The latest scores, from {first} to {last}. Wins are filled.", first=games[0].score, last=games[-1].score
    )
    return _chart(_("Scores"), summary, games, [(score, str(score)) for score in (low, (low + high) // 2, high)], dots)


def _win_rate(games: Sequence[Record]) -> Markup:
    rates = win_rates(games, WINDOW, MOST_POINTS)
    summary = _(
        "Win rate over time, each point over the 20 games before it. It is now {rate}.",
        rate=formats.percent(rates[-1], 1),
    )
    return _line_chart(_("Win rate, last 20 games"), summary, games, rates, list(map(formats.percent, _LEVELS)))


def _accuracy(games: Sequence[Record]) -> Markup:
    shares = [(game.final_accuracy or 0) / 100 for game in games]
    first, last = games[0].final_accuracy, games[-1].final_accuracy
    summary = _("Accuracy in the latest reviewed games, from {first} to {last}.", first=first, last=last)
    return _line_chart(_("Accuracy in reviewed games"), summary, games, shares, ["0", "50", "100"])


def _line_chart(title: str, summary: str, games: Sequence[Record], shares: list[float], labels: list[str]) -> Markup:
    points = [(_x(at, len(shares)), _y(share, 0, 1)) for at, share in enumerate(shares)]
    line = tag("polyline", points=" ".join(f"{x},{y}" for x, y in points))
    marks = [line, tag("circle", cx=points[-1][0], cy=points[-1][1], r=3)]
    return _chart(title, summary, games, list(zip(_LEVELS, labels, strict=True)), marks)


def _x(at: int, count: int) -> float:
    return round(_LEFT + 6 + (_RIGHT - _LEFT - 12) * at / (count - 1), 1)


def _y(value: float, low: float, high: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low), 1)


def _chart(
    title: str, summary: str, games: Sequence[Record], levels: Sequence[tuple[float, str]], marks: list[Markup]
) -> Markup:
    frame = []
    for level, label in levels:
        y = _y(level, levels[0][0], levels[-1][0])
        frame += [
            tag("line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y),
            tag("text", label, x=_LEFT - 5, y=y + 4, text_anchor="end"),
        ]
    for game, x, anchor in (games[0], _LEFT, "start"), (games[-1], _RIGHT, "end"):
        day = formats.local(game.touched, dateStyle="medium")
        frame.append(tag("text", day, x=x, y=_BOTTOM + 17, text_anchor=anchor))
    svg = tag("svg", *frame, *marks, viewBox="0 0 300 130", class_="chart", role="img", aria_label=summary)
    return tag("div", tag("h3", title), svg)
