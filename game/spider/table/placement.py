"""A position laid out on the table: where each card lies, and what is under a point."""

import math
from itertools import accumulate
from typing import NamedTuple

from spider.rules.cards import Card, Pile, follows
from spider.rules.position import Position

from .layout import INDEX, Box, Layout

FAN_DEPTH = 500  # a fanned column lies above the others
_TIGHT = 0.92  # of a full strip: any less would cut through the card's own index
_LARGER = 1.09  # each size of index to the one before: a few sizes only, so that few are ever drawn


class Pose(NamedTuple):
    x: float
    y: float
    size: float  # 1 in a column, 0 in the deck, -1 among the finished runs
    turn: float  # 0 face down, 1 face up
    depth: int  # higher is drawn later


class Spot(NamedTuple):
    """`size` cards from the end of a column; 0 is the column itself."""

    column: int
    size: int


class Placement:
    def __init__(self, layout: Layout, position: Position, fanned: int | None = None) -> None:
        self.layout, self.position, self.fanned = layout, position, fanned
        self.poses: dict[Card, Pose] = {}
        self.strips: list[list[Box]] = []  # for each card of each column, the part that shows
        self.indices: list[int] = []  # for each column, the height of all its ranks; 0 if that is the card's own
        self.fan: Box | None = None
        for column, pile in enumerate(position.columns):
            strips = self._fan_out(column) if column == fanned else self._stack(column)
            self.strips.append(strips)
            self.indices.append(0 if column == fanned else _index(layout, strips[position.hidden[column] : -1]))
            down, floor = position.hidden[column], FAN_DEPTH * (column == fanned)
            for at, (card, strip) in enumerate(zip(pile, strips, strict=True)):
                self.poses[card] = Pose(strip.x, strip.y, 1, at >= down, 20 + at + floor * (at >= down))
        count = len(position.columns)
        for deal in range(position.deals_left):
            place = position.deals_left - 1 - deal
            pose = Pose(*layout.deals[place][:2], 0, 0, place)
            self.poses.update(dict.fromkeys(position.stock[deal * count : (deal + 1) * count], pose))
        for place, run in enumerate(position.runs):
            for at, card in enumerate(run):
                self.poses[card] = Pose(*layout.runs[place][:2], -1, 1, 13 * place - at - 100)

    def spot_at(self, x: float, y: float) -> Spot | None:
        if self.fanned is not None and self.fan and self.fan.holds(x, y):
            strips = self.strips[self.fanned]
            up = range(self.position.hidden[self.fanned], len(strips))
            return Spot(self.fanned, next((len(strips) - at for at in up if strips[at].holds(x, y)), 0))
        for column, strips in enumerate(self.strips):
            if self.layout.lane(column).holds(x, y):
                at = next((at for at, strip in enumerate(strips) if strip.y <= y < strip.bottom), len(strips))
                return Spot(column, len(strips) - at)
        return None

    def around(self, spot: Spot) -> Box:
        """The outline of some cards, or of an empty column's slot."""
        strips = self.strips[spot.column][-max(1, spot.size) :]
        return _outline(strips) if strips else self.layout.slot(spot.column)

    def around_cards(self, cards: tuple[Card, ...]) -> Box:
        """The outline of what shows of some neighbouring cards."""
        piles = zip(self.position.columns, self.strips, strict=True)
        return _outline(
            [strip for pile, strips in piles for card, strip in zip(pile, strips, strict=True) if card in cards]
        )

    def drop_column(self, held: Box, source: int, legal: list[int]) -> int | None:
        """The legal column that a dropped card overlaps most; failing that, any other that it mostly lies on."""
        overlap = {column: held.overlap(self.layout.lane(column)) for column in range(len(self.strips))}
        most = max(overlap, key=overlap.__getitem__)
        best = max(legal, key=overlap.__getitem__, default=most)
        # Cards that are nearly back where they came from are being put back.
        if most == source and overlap[best] * 2 < overlap[source]:
            return None
        chosen = best if overlap[best] else most
        return chosen if overlap[chosen] and chosen != source else None

    @property
    def notice_room(self) -> Box:
        """The notices' own place, with whatever bare table lies above it."""
        layout, own = self.layout, self.layout.notices
        if layout.sideways:
            return own
        ends = [strips[-1].bottom for strips in self.strips if strips]
        top = max(*ends, layout.slot(0).bottom, layout.deck_target.bottom, self.fan.bottom if self.fan else 0)
        top = min(own.y, top + layout.card.w // 2)
        return Box(own.x, top, own.w, own.bottom - top)

    def is_cramped(self, column: int) -> bool:
        up = self.strips[column][self.position.hidden[column] :]
        return any(strip.h < self.layout.card.strip * _TIGHT for strip in up)

    def _stack(self, column: int) -> list[Box]:
        layout, pile = self.layout, self.position.columns[column]
        room = layout.bottoms[column] - layout.top - layout.card.h
        steps = _steps(layout, pile, self.position.hidden[column], room)
        tops = list(accumulate(map(int, steps), initial=layout.top))
        bottoms = [*tops[1:], tops[-1] + layout.card.h]
        x, w = layout.lefts[column], layout.card.w
        return [Box(x, top, w, bottom - top) for top, bottom in zip(tops, bottoms, strict=True)][: len(pile)]

    def _fan_out(self, column: int) -> list[Box]:
        """Every face-up card gets a full strip, in several lanes if need be."""
        layout, card, down = self.layout, self.layout.card, self.position.hidden[column]
        count = len(self.position.columns[column]) - down
        pad, field = max(2, layout.edge // 2), layout.field
        fit = max(1, (field.h - pad - card.h) // card.strip + 1)
        lanes = -(-count // fit)
        rows = -(-count // lanes)
        w, h = lanes * (card.w + pad) + pad, (rows - 1) * card.strip + card.h + 2 * pad
        x = max(field.x, min(layout.lefts[column] - pad, field.right - w))
        self.fan = fan = Box(x, field.y - pad, w, h)
        strips = self._stack(column)[:down]
        for at in range(count):
            lane, row = divmod(at, rows)
            shows = card.h if row == rows - 1 or at == count - 1 else card.strip
            strips.append(Box(fan.x + pad + lane * (card.w + pad), fan.y + pad + row * card.strip, card.w, shows))
        return strips


def _outline(strips: list[Box]) -> Box:
    top, bottom = min(strip.y for strip in strips), max(strip.bottom for strip in strips)
    return Box(strips[0].x, top, strips[-1].right - strips[0].x, bottom - top)


def _index(layout: Layout, covered: list[Box]) -> int:
    """The largest index that the open strips of a column have room for."""
    step = max((strip.h for strip in covered), default=layout.card.strip)
    if step >= int(layout.card.strip * _TIGHT):
        return 0
    tall = min(layout.card.strip * INDEX, (step - 1.5 * layout.ratio) * 0.82)
    return int(_LARGER ** int(math.log(max(1, tall), _LARGER)))


def _steps(layout: Layout, pile: Pile, down: int, room: int) -> list[float]:
    """How far each card is from the next.

    Face-down cards give way first, as far as they can still be counted. Then the rest close up evenly, and when their
    ranks would be too small to read, the inside of each run folds away, as its two ends tell what it holds.
    """
    steps = [float(layout.down_step if at < down else layout.up_step) for at in range(len(pile) - 1)]
    if sum(steps) <= room:
        return steps
    backs, faces = range(down), range(down, len(steps))
    sliver = max(3 * layout.ratio, layout.card.w * 0.05)
    countable = math.ceil(sliver)
    inside = [at for at in faces[1:] if follows(pile[at], pile[at - 1]) and follows(pile[at + 1], pile[at])]
    folded = inside if down * countable + len(faces) * layout.legible > room else []
    for at in folded:
        steps[at] = sliver * 1.4
    for which, least in (
        (backs, max(countable, layout.down_step / 2)), (faces, layout.card.strip), (backs, countable),
        (faces, layout.legible), (folded, sliver), (faces, sliver), (range(len(steps)), 0),
    ):  # fmt: skip
        excess, spare = sum(steps) - room, sum(max(0, steps[at] - least) for at in which)
        if excess > 0 and spare:
            for at in which:
                steps[at] -= max(0, steps[at] - least) * min(1, excess / spare)
    return steps
