"""Where a tapped card goes. It looks at face-up cards only."""

from .actions import Move
from .cards import follows
from .errors import Illegal
from .position import Position, needs


def tap_move(position: Position, source: int, size: int) -> Move:
    """The best place for the last `size` cards of a column. Raises Illegal if they have none."""
    position.check_lift(source, size)
    columns = position.columns
    head = columns[source][-size]
    legal = position.targets(source, size)
    useful = [target for target in legal if columns[target] or size < len(columns[source])]
    if not useful:
        why = "These cards already have a column to themselves." if legal else needs(head)
        raise Illegal(f"No place to go. {why}")

    def merit(target: int) -> tuple[bool, int, int]:
        joined, below = 0, head
        for card in reversed(position.face_up(target)):
            if not follows(below, card):
                break
            joined, below = joined + 1, card
        return bool(columns[target]), joined, -((target - source) % len(columns))

    return Move(source, max(useful, key=merit), size)
