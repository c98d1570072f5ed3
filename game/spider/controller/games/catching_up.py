"""What a tab does with its table when another tab, a backup or an account has changed what is stored."""

from enum import Enum, auto

from spider.history.record import LINKED, PLAYING, Record


class CatchUp(Enum):
    STAY = auto()  # the table is right as it is
    FOLLOW_OWN_GAME = auto()  # keep this game, and show the stored copy of it
    TAKE_SLOT = auto()  # show whatever the slot now holds


def decide(
    mine: Record, stored: Record | None, in_slot: Record | None, *, slot_changed: bool, from_other_tab: bool
) -> CatchUp:
    """`stored` is the stored copy that goes on from `mine`.

    `slot_changed` says that the slot holds another game than when this tab last looked.
    """
    if in_slot is None or in_slot.id == mine.id:
        return CatchUp.TAKE_SLOT
    if slot_changed and not from_other_tab:
        return CatchUp.TAKE_SLOT  # a backup or an account has brought the game to go on with
    if stored and stored.state == PLAYING:
        return CatchUp.FOLLOW_OWN_GAME  # the other tab has only pushed it aside
    if stored and stored.state == mine.state and not slot_changed:
        return CatchUp.STAY
    is_untouched = not mine.steps
    is_over = stored is not None and mine.state != PLAYING
    if (is_untouched or is_over) and LINKED in mine.marks + in_slot.marks:
        return CatchUp.STAY  # a link that is opened in one tab leaves the others as they are
    return CatchUp.TAKE_SLOT
