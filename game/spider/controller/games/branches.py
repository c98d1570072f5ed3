"""Every line of play that a game has been down, read from its log. Undos and restarts make a tree of them."""

from collections.abc import Sequence

from spider.history import log as logs
from spider.history.record import Record
from spider.rules.actions import UNDO, Play
from spider.rules.position import Position

Line = tuple[Play, ...]

_OPENING = 0


class Tree:
    """Each node is a number, and stands for the line that leads to it."""

    def __init__(self, record: Record) -> None:
        self._children: dict[tuple[int, Play], int] = {}
        self._parents: dict[int, tuple[int, Play]] = {}
        self._visits: list[int] = []  # the node at each length of the log
        for attempt in logs.attempts(record.log):
            node = _OPENING
            self._visits.append(node)
            for action in attempt:
                node = self._parent(node) if action == UNDO else self._child(node, action)
                self._visits.append(node)
        self._last_visit = {node: length for length, node in enumerate(self._visits)}
        inner = {parent for parent, _play in self._parents.values()}
        self._ends = sorted(self._last_visit.keys() - inner, key=lambda end: self._last_visit[end], reverse=True)

    @property
    def branch_count(self) -> int:
        return len(self._ends)

    def latest_branches(self, most: int) -> list[Line]:
        """Each to its end, the latest first."""
        return [self._line_to(end) for end in self._ends[:most]]

    def lines_at(self, log_lengths: Sequence[int]) -> dict[int, Line]:
        """Where the game stood when its log had each of these lengths."""
        return {length: self._line_to(self._visits[length]) for length in log_lengths if length < len(self._visits)}

    def log_length_at(self, line: Line) -> int:
        """The length of the log when the game last stood at the end of this line."""
        node = _OPENING
        for play in line:
            node = self._children[node, play]
        return self._last_visit[node]

    def _parent(self, node: int) -> int:
        return self._parents[node][0] if node in self._parents else _OPENING

    def _child(self, node: int, play: Play) -> int:
        if (node, play) not in self._children:
            child = len(self._parents) + 1
            self._children[node, play] = child
            self._parents[child] = node, play
        return self._children[node, play]

    def _line_to(self, node: int) -> Line:
        plays = []
        while node != _OPENING:
            node, play = self._parents[node]
            plays.append(play)
        return tuple(reversed(plays))


def starts_with(line: Line, start: Line) -> bool:
    return line[: len(start)] == start


def rest_from_each_position(position: Position, line: Line) -> dict[Position, Line]:
    """For each position that the line passes through, the plays that are left of it."""
    rests = {}
    for done, play in enumerate(line):
        rests[position] = line[done:]
        position = position.play(play)
    return rests
