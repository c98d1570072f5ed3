"""Turns marks into sprites."""

from spider.rules.actions import DEAL, Move
from spider.rules.cards import Pile

from .arrow import Curve
from .layout import Box
from .marks import HELD, TARGET, Arrow, Mark, Misstep, Place, Reach
from .motion import AIRBORNE
from .ornaments import ARROW, MOVED, STEPS, Ornaments
from .painter import Sprite
from .placement import FAN_DEPTH, Placement, Spot

_RING_DEPTH = 900
_ARROW_DEPTH = 2 * AIRBORNE
_STEPS_DEPTH = 4 * AIRBORNE  # above the cards in the hand


def mark_sprites(marks: list[Mark], placement: Placement, ornaments: Ornaments) -> list[Sprite]:
    rings: list[tuple[str, Place]] = []
    curves, trails, sprites = [], [], []
    for mark in marks:
        match mark:
            case Arrow(Move(source, target, size)):
                rings += (HELD, Spot(source, size)), (TARGET, Spot(target, 1))
                curves.append(_between(placement, source, target))
            case Arrow():
                rings.append((TARGET, DEAL))
                curves.append(_to_deck(placement))
            case Misstep(Move(source, target, _)):
                trails.append(_between(placement, source, target))
            case Misstep():
                trails.append(_to_deck(placement))
            case Reach(column, moves):
                rings.append((TARGET, Spot(column, 1)))
                badge = placement.layout.badge_on(placement.around(Spot(column, 1)))
                sprites.append(Sprite(_STEPS_DEPTH, STEPS, *badge, moves))
            case kind, place:
                rings.append((kind, place))
    sprites += [Sprite(_RING_DEPTH + at, kind, *_box(placement, place)) for at, (kind, place) in enumerate(rings)]
    shapes = enumerate(ornaments.shape_arrows(curves, trails))
    return sprites + [Sprite(_ARROW_DEPTH + at, ARROW, *box, number) for at, (number, box) in shapes]


def moved_sprites(cards: Pile, placement: Placement) -> list[Sprite]:
    columns = (tuple(card for card in cards if card in pile) for pile in placement.position.columns)
    return [Sprite(FAN_DEPTH - 1, MOVED, *placement.around_cards(moved)) for moved in columns if moved]


def _box(placement: Placement, place: Place) -> Box:
    if isinstance(place, str):
        return placement.layout.deals[max(0, placement.position.deals_left - 1)]
    if isinstance(place, Spot):
        return placement.around(place)
    return place if isinstance(place, Box) else placement.around_cards(place)


def _between(placement: Placement, source: int, target: int) -> Curve:
    """From the foot of one column to the foot of the other, sagging, so that it hides neither's rank."""
    layout = placement.layout
    (x0, y0), (x1, y1) = (
        (card.x + card.w / 2, card.bottom - card.h * 0.16)
        for card in (placement.around(Spot(column, 1)) for column in (source, target))
    )
    sag = max(y0, y1) + min(layout.card.w * 2.2, layout.card.w * 0.9 + abs(x1 - x0) * 0.16)
    # Coming down to its target it runs wide; going up it rises under the target's own column.
    bend = (x0 + x1) / 2 if y1 > y0 - layout.card.h else x1 + (x0 - x1) * 0.15
    return (x0, y0), (bend, min(sag, layout.field.bottom)), (x1, y1)  # a notice or the review covers what is lower


def _to_deck(placement: Placement) -> Curve:
    layout, deck = placement.layout, _box(placement, DEAL)
    reach = max(layout.card.w * 0.9, 56 * layout.ratio)
    across, down = 1 if deck.x < layout.width / 2 else -1, 1 if deck.y < layout.height / 2 else -1
    x, y = deck.x + deck.w / 2, deck.y + deck.h * (0.5 + 0.32 * down)
    return (x + across * reach, y + down * reach), (x + across * reach * 0.1, y + down * reach * 0.9), (x, y)
