"""Where a tapped card goes. It looks at face-up cards only."""

from .actions import Move
from .cards import follows
from .errors import Illegal, Reason
from .position import Position, place_needed

NO_PLACE = Reason("No place to go. {needs}")
ALREADY_ALONE = Reason("No place to go. These cards already have a column to themselves.")


def tap_move(position: Position, source: int, size: int) -> Move:
    """The best place for the last `size` cards of a column. Raises Illegal if they have none."""
    position.check_named()
    position.check_lift(source, size)
    columns = position.columns
    head = columns[source][-size]
    legal = position.targets(source, size)
    useful = [target for target in legal if columns[target] or size < len(columns[source])]
    if not useful:
        raise Illegal(ALREADY_ALONE) if legal else Illegal(NO_PLACE, needs=place_needed(head))

    def merit(target: int) -> tuple[bool, int, int]:
        joined, below = 0, head
        for card in reversed(position.face_up(target)):
            if not follows(below, card):
                break
            joined, below = joined + 1, card
        return bool(columns[target]), joined, -((target - source) % len(columns))

    return Move(source, max(useful, key=merit), size)
