"""Turns a laid-out position, and the cards that are on the move, into sprites."""

import math
from collections.abc import Iterator

from spider.rules.cards import Card, face

from . import ornaments
from .faces import BACK, DIM, LIT, PLAIN
from .motion import AIRBORNE
from .painter import Sprite
from .placement import FAN_DEPTH, Placement, Pose

_NONE = -1  # in place of a card


class Scene:
    def __init__(self, placement: Placement, dim_height: int, lit: frozenset[Card]) -> None:
        self._lit = lit
        self._placement, self._layout, self._dim_height = placement, placement.layout, dim_height
        self._resting: tuple[set[Card], list[Sprite]] | None = None
        self._furnished = list(self._furniture())
        # A card at rest has two looks, covered and not, and lifting one run changes few of them.
        self._still: dict[tuple[Card, bool], Sprite] = {}
        # For each card in a column: the card that lies on it, whether it is locked in, and its index.
        self._columns: dict[Card, tuple[Card, bool, int]] = {}
        for column, pile in enumerate(placement.position.columns):
            free = len(pile) - placement.position.movable(column)
            for at, card in enumerate(pile):
                self._columns[card] = (
                    pile[at + 1] if at + 1 < len(pile) else _NONE,
                    at < free,
                    placement.indices[column],
                )

    def sprites(self, moving: dict[Card, Pose]) -> list[Sprite]:
        if self._resting is None or self._resting[0] != moving.keys():
            self._resting = set(moving), [*self._furnished, *self._slots(moving), *self._at_rest(moving)]
        return [*self._resting[1], *self._in_motion(moving)]

    def _furniture(self) -> Iterator[Sprite]:
        layout, position = self._layout, self._placement.position
        for slot in layout.runs:
            yield Sprite(-200, ornaments.SLOT, *slot)
        if not position.won:
            yield Sprite(-200, ornaments.SLOT, *layout.deals[0])
        if position.deals_left:
            top, size = layout.deals[position.deals_left - 1], round(layout.small.w * 0.56)
            x, y = top.x + (top.w - size) // 2, top.y + (top.h - size) // 2
            yield Sprite(15, ornaments.COUNT, x, y, size, size, position.deals_left)
        if self._placement.fan:
            yield Sprite(FAN_DEPTH, ornaments.PANEL, *self._placement.fan)

    def _slots(self, moving: dict[Card, Pose]) -> Iterator[Sprite]:
        """Only those that can be seen, for a slot is translucent all over and dearer to draw than a card."""
        placement = self._placement
        if placement.position.won:
            return
        for column, pile in enumerate(placement.position.columns):
            if not pile or pile[0] in moving or column == placement.fanned:
                yield Sprite(-200, ornaments.SLOT, *self._layout.slot(column))

    def _at_rest(self, moving: dict[Card, Pose]) -> Iterator[Sprite]:
        poses, position, corner = self._placement.poses, self._placement.position, self._layout.card.corner
        for card, (cover, locked, index) in self._columns.items():
            if card not in moving:
                bare = cover in moving
                if (card, bare) not in self._still:
                    above = None if bare else poses.get(cover)
                    self._still[card, bare] = self._covered(card, poses[card], above, locked, index)
                yield (sprite := self._still[card, bare])
                if sprite.kind == LIT:  # ringed too, for those who cannot tell the tint
                    yield sprite._replace(
                        kind=ornaments.FOUND, detail=0, shows=max(0, sprite.shows - corner), rank_height=0
                    )
        # Of a stack in the top row, only the uppermost card shows.
        count = len(position.columns)
        deals = [position.stock[at : at + count] for at in range(0, len(position.stock), count)]
        for stack in (*deals, *position.runs):
            top = next((card for card in stack if card not in moving), None)
            if top is not None:
                yield self._whole(top, poses[top])

    def _in_motion(self, moving: dict[Card, Pose]) -> Iterator[Sprite]:
        for card, pose in moving.items():
            cover, locked, index = self._columns.get(card, (_NONE, False, 0))
            above = moving.get(cover) or self._placement.poses.get(cover)
            yield self._covered(card, pose, above, locked and pose.depth < AIRBORNE, index)

    def _covered(self, card: Card, pose: Pose, cover: Pose | None, locked: bool, index: int) -> Sprite:
        """Of a card that lies squarely under another, only the strip is drawn."""
        size = self._layout.card
        lit = pose.turn == pose.size == 1 and face(card) in self._lit
        flat = cover and pose.size == cover.size == 1 and pose.turn in (0, 1) and cover.turn in (0, 1)
        if not (cover and flat and cover.x == pose.x and cover.depth > pose.depth and 0 <= cover.y - pose.y < size.h):
            return self._whole(card, pose, LIT if lit else PLAIN, index)
        shows = min(size.h, round(cover.y) - round(pose.y) + size.corner)
        tone = LIT if lit else DIM if locked and pose.turn and shows <= self._dim_height else PLAIN
        shown = face(card) if pose.turn else BACK
        return Sprite(pose.depth, tone, round(pose.x), round(pose.y), size.w, size.h, shown, shows, index)

    def _whole(self, card: Card, pose: Pose, tone: str = PLAIN, index: int = 0) -> Sprite:
        small, other = self._layout.small, self._layout.card if pose.size > 0 else self._layout.run_card
        w, h = small.w + (other.w - small.w) * abs(pose.size), small.h + (other.h - small.h) * abs(pose.size)
        seen = w * abs(math.cos(pose.turn * math.pi))
        shown = face(card) if pose.turn > 0.5 else BACK
        x = round(pose.x + (w - seen) / 2)
        return Sprite(pose.depth, tone, x, round(pose.y), round(seen), round(h), shown, 0, index)
