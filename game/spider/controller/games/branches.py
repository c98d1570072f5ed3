"""Every line that a game has been down, read from its log: undos and restarts make it a tree."""

from typing import NamedTuple

from spider.history import log as logs
from spider.history.record import Record
from spider.rules.actions import UNDO, Play

Line = tuple[Play, ...]


class Tree(NamedTuple):
    branches: list[Line]  # each to its end, the latest first
    bookmarks: dict[int, Line]  # by the length of the log when the game stood there
    steps: dict[int, int]  # for each node, the last such length
    nodes: dict[tuple[int, Play], int]  # a node and a play lead to a node; the opening is 0

    def step_of(self, line: Line) -> int:
        node = 0
        for play in line:
            node = self.nodes[node, play]
        return self.steps[node]


def tree_of(record: Record, most: int) -> Tree:
    """With the latest `most` branches."""
    nodes: dict[tuple[int, Play], int] = {}
    parents: list[tuple[int, Play]] = []  # of node n, at n - 1
    visits = []  # the node at each length of the log
    for attempt in logs.attempts(record.log):
        visits.append(node := 0)
        for action in attempt:
            if action == UNDO:
                node = parents[node - 1][0] if node else 0
            else:
                if (node, action) not in nodes:
                    parents.append((node, action))
                    nodes[node, action] = len(parents)
                node = nodes[node, action]
            visits.append(node)

    def line_to(node: int) -> Line:
        plays = []
        while node:
            node, play = parents[node - 1]
            plays.append(play)
        return tuple(reversed(plays))

    steps = {node: step for step, node in enumerate(visits)}
    ends = sorted(set(steps) - {parent for parent, _ in parents}, key=steps.__getitem__, reverse=True)
    bookmarks = {step: line_to(visits[step]) for step in record.bookmarks if step < len(visits)}
    return Tree([line_to(end) for end in ends[:most]], bookmarks, steps, nodes)


def shared(one: Line, other: Line) -> int:
    """How many plays two lines have in common before they part."""
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
