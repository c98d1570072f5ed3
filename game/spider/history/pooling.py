"""What copies of one game teach each other, so that nothing noted on a copy is lost when it gives way."""

from collections import Counter
from itertools import accumulate
from os.path import commonprefix

from .log import RESTART
from .record import PROVEN, RESTARTED, SHOWN, UNCOUNTED, Record

# These belong to one copy. Any other mark holds for the whole game: cards seen on one device were seen.
OWN_MARKS = PROVEN + RESTARTED + SHOWN + UNCOUNTED

# (the step where it ends, its kind, which of that kind): a value that only grows
Points = dict[tuple[int, str, int], int]
_BOOKMARK, _GROUP, _ATTEMPT, _START = "bookmark", "group", "attempt", "start"


def pooled(copies: list[Record]) -> list[Record]:
    """The copies of one game, each with all that the others know about it."""
    copies = _pool_game(copies)
    if not any(c.bookmarks or c.groups or c.earlier_seconds or c.removed_bookmarks for c in copies):
        return copies
    return [copy for copy in copies if not copy.has_replay] + _pool_points([c for c in copies if c.has_replay])


def _pool_game(copies: list[Record]) -> list[Record]:
    marks = "".join({mark for copy in copies for mark in copy.marks if mark not in OWN_MARKS})
    hints = max(copy.hints for copy in copies)
    review = max(copies, key=lambda copy: (copy.accuracy is not None, copy.reviewed, copy.accuracy or 0))
    fields = {field.partition("=")[0]: field for field in sorted({f for copy in copies for f in copy.unknown})}
    unknown = tuple(fields[name] for name in sorted(fields))
    if not (marks or hints or unknown) and review.accuracy is None:
        return copies
    return [
        copy.marked(marks)._replace(hints=hints, accuracy=review.accuracy, reviewed=review.reviewed, unknown=unknown)
        for copy in copies
    ]


def _pool_points(copies: list[Record]) -> list[Record]:
    """What is noted at a point of a log holds for every copy whose log passes through that point."""
    copies = sorted(copies, key=lambda copy: copy.log)
    points = [_points(copy) for copy in copies]
    neighbours = [(at, at + 1, _shared_steps(copies[at].log, copies[at + 1].log)) for at in range(len(copies) - 1)]
    backwards = [(later, earlier, shared) for earlier, later, shared in reversed(neighbours)]
    # Sorted by log, copies that share a beginning stand together, so one pass each way reaches them all.
    for giver, taker, shared in neighbours + backwards:
        for point, value in points[giver].items():
            step, _, _ = point
            if step <= shared and value > points[taker].get(point, -1):
                points[taker][point] = value
    return list(map(_with_points, copies, points))


def _shared_steps(log: str, later: str) -> int:
    return len(log if later.startswith(log) else commonprefix([log, later])) // 2  # noqa: RUF071


def _points(record: Record) -> Points:
    # A bookmark's value counts how often it was set or removed, so it is odd while the bookmark stands.
    changes = Counter([*set(record.bookmarks), *record.removed_bookmarks * 2])
    points: Points = {(step, _BOOKMARK, 0): count for step, count in changes.items()}
    points |= {(first + length, _GROUP, first): 0 for first, length in record.groups}
    restarts = list(accumulate(len(attempt) // 2 + 1 for attempt in record.log.split(RESTART)[:-1]))
    for attempt, (end, seconds) in enumerate(zip(restarts, record.earlier_seconds, strict=False)):
        points[end, _ATTEMPT, attempt] = seconds
    for attempt, (end, seconds) in enumerate(zip(restarts, record.starting_seconds, strict=False)):
        points[end, _START, attempt] = seconds
    return points


def _with_points(record: Record, points: Points) -> Record:
    ordered = sorted(points.items())
    changes = [(step, count) for (step, kind, _), count in ordered if kind == _BOOKMARK]
    return record._replace(
        bookmarks=tuple(step for step, count in changes if count % 2),
        removed_bookmarks=tuple(step for step, count in changes for _ in range(count // 2)),
        groups=tuple((first, end - first) for (end, kind, first), _ in ordered if kind == _GROUP),
        earlier_seconds=tuple(seconds for (_, kind, _), seconds in ordered if kind == _ATTEMPT),
        starting_seconds=tuple(seconds for (_, kind, _), seconds in ordered if kind == _START),
    )
