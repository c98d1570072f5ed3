"""What hints and the coach say."""

from spider.rules.actions import Move, Play
from spider.rules.position import Position

from .cards import named
from .messages import _
from .play import moved


def advised(play: Play, position: Position, *, by_column: bool = False) -> str:
    """The eye finds a card sooner than a column's number, and the ear the other way round."""
    if not isinstance(play, Move):
        return _("Deal a new row.")
    cards, onto = moved(play, position), position.columns[play.target][-1:]
    if by_column:
        return _(
            "Move {cards} from column {source} to {target}.",
            cards=cards,
            source=play.source + 1,
            target=play.target + 1,
        )
    if onto:
        return _("Move the {cards} onto the {onto}.", cards=cards, onto=named(onto, position))
    return _("Move the {cards} into an empty column.", cards=cards)
