"""The table as the rest of the game sees it: show a position, mark cards, carry a run, draw a frame."""

import math
from collections.abc import Generator, Iterable, Sequence

from pygame import Rect, Surface

from spider.rules.actions import Move, Play
from spider.rules.cards import KING, Card, Pile, face, rank
from spider.rules.position import Position

from . import ornaments, timing
from .celebration import Celebration
from .faces import DIM
from .layout import Box, Layout
from .look import Look
from .marking import mark_sprites, moved_sprites
from .marks import Arrow, Mark
from .motion import AIRBORNE, Motion
from .painter import Painter, Sprite
from .placement import Placement, Pose, Spot
from .scene import Scene

_HELD_DEPTH = 3 * AIRBORNE


class Table:
    placement: Placement

    def __init__(self, art: str, look: Look, size: tuple[int, int, float], position: Position) -> None:
        self._art = art
        self.motion = Motion()
        self._marks: list[Mark] = []
        self._moved: Pile = ()
        self._lit: frozenset[Card] = frozenset()
        self._marked: list[Sprite] | None = None  # the marks as drawn, once they have been
        self._shaking: tuple[tuple[Card, ...], float] = ((), 0)
        self._celebration: Celebration | None = None
        self._build(look, size, position)

    @property
    def screen(self) -> Surface:
        return self._painter.screen

    @property
    def moving(self) -> bool:
        return bool(self.motion.legs or self._shaking[0] or (self._celebration and not self._celebration.over))

    def arrange(self, look: Look, size: tuple[int, int, float]) -> bool:
        """False if nothing about the table is different."""
        if (look, size) == (self.look, self.size):
            return False
        marks, moved = self._marks, self._moved
        self._build(look, size, self.placement.position)
        self._marks, self._moved = [mark for mark in marks if not isinstance(mark[-1], Box)], moved
        return True

    def open(self, position: Position, now: float, *, deal_out: bool = False) -> None:
        """Shows a position of another game."""
        if position.variant.game != self.placement.position.variant.game:
            self._build(self.look, self.size, position)
        self._lit = frozenset()
        self._lay(position)
        if deal_out:
            self.motion.deal_out(self.placement, now)
        else:
            self.motion.jump(self.placement)

    def show(self, position: Position, now: float, landed: Position | None = None, fanned: int | None = None) -> None:
        """Moves on to a position of the same game. Cards in the hand go to where they belong."""
        self._lay(position, fanned)
        self.motion.follow([Placement(self.layout, landed), self.placement] if landed else [self.placement], now)

    def show_in_turn(self, positions: Sequence[Position], now: float) -> None:
        """Moves quickly through several positions. The table is at the last one at once, so anything may interrupt."""
        self._lay(positions[-1])
        passed = [Placement(self.layout, position) for position in positions[:-1]] if self.motion.pace else []
        self.motion.follow([*passed, self.placement], now)

    def celebrate(self, now: float) -> float:
        """Returns how many milliseconds the dance will take."""
        home = max((legs[-1].end for legs in self.motion.legs.values()), default=now)
        self._celebration = Celebration(self.placement, home, self.motion.pace)
        return self._celebration.end - now

    def end_celebration(self) -> None:
        """Puts the cards where the dance would have left them."""
        self.motion.jump(self.placement)
        self._celebration = Celebration(self.placement, 0, 0)

    def mark(self, marks: Sequence[Mark]) -> bool:
        """False if those are the marks already."""
        if list(marks) == self._marks:
            return False
        self._marks, self._marked = list(marks), None
        return True

    def mark_moved(self, cards: Pile) -> None:
        """A quiet line round the cards last moved, until another position is shown."""
        self._moved = cards

    def light(self, faces: Iterable[Card]) -> None:
        """Lights every face-up copy of these faces, from now until another game is opened."""
        self._lit = frozenset(map(face, faces))
        self._scene = Scene(self.placement, self._painter.faces.dim_height, self._lit)

    def point(self, play: Play, now: float) -> None:
        """Shows a hint: an arrow, and the cards lean its way."""
        self.mark([Arrow(play)])
        if isinstance(play, Move):
            self.nudge(Spot(play.source, play.size), self.placement.around(Spot(play.target, 1)), now)

    def nudge(self, spot: Spot, toward: Box, now: float) -> None:
        start = self.placement.around(spot)
        dx, dy = toward.x - start.x, toward.y - start.y
        share = self.layout.card.w * 0.45 / max(1, math.hypot(dx, dy))
        self.motion.nudge(self.placement.position.columns[spot.column][-spot.size :], dx * share, dy * share, now)

    def shake(self, cards: tuple[Card, ...], now: float) -> None:
        if self.motion.pace:
            self._shaking = cards, now

    def carry(self, spot: Spot, dx: float, dy: float) -> Box:
        """Holds any face-up cards so far from their place. Returns where the first one is."""
        cards = self.placement.position.columns[spot.column][-spot.size :]
        head, y, self.motion.held = self.placement.poses[cards[0]], 0, {}
        for order, (card, strip) in enumerate(
            zip(cards, self.placement.strips[spot.column][-spot.size :], strict=True)
        ):
            self.motion.held[card] = Pose(head.x + dx, head.y + dy + y, 1, 1, _HELD_DEPTH + order)
            y += min(strip.h, self.layout.up_step)
        return Box(round(head.x + dx), round(head.y + dy), *self.layout.card[:2])

    def courts_arrived(self) -> None:
        self._painter.courts_arrived()

    def warm_up(self) -> Generator[float, None, None]:
        """Draws the faces that are still to turn up, so that no frame has to."""
        faces = sorted(set(map(face, self.placement.poses)))
        for done, card in enumerate(faces):
            self._painter.faces.middle(card, DIM)
            yield done / len(faces)
            if rank(card) == KING:
                self._painter.runs.middle(card)
                yield done / len(faces)

    def draw(self, now: float) -> list[Rect]:
        """Returns the parts of the screen that changed."""
        moving = self.motion.advance(now)
        self._add_shake(moving, now)
        sprites = self._scene.sprites(moving)
        if self._marked is None:
            self._marked = mark_sprites(self._marks, self.placement, self._painter.ornaments)
        sprites += self._marked
        # Other marks speak louder, and cards in flight are not yet where the line would be.
        if self._moved and not self._marks and moving.keys().isdisjoint(self._moved):
            sprites += moved_sprites(self._moved, self.placement)
        if held := list(self.motion.held.values()):
            card, (x, y, *_) = self.layout.card, held[0]
            tall = round(held[-1].y - y) + card.h
            sprites.append(Sprite(_HELD_DEPTH - 1, ornaments.SHADOW, round(x), round(y), card.w, tall))
        if self._celebration:
            sprites += self._celebration.sprites(self._painter.ornaments, now)
        return self._painter.paint(sprites)

    def _build(self, look: Look, size: tuple[int, int, float], position: Position) -> None:
        celebrating = self._celebration is not None and position is self.placement.position
        self.look, self.size = look, size
        self.layout = Layout(*size, position.variant, look)
        # Wasm memory never shrinks, so the old pictures go before the new ones come.
        self.__dict__.pop("_painter", None)
        self._painter = Painter(self.layout, look, self._art)
        self._lay(position)
        self.motion.jump(self.placement)
        if celebrating:
            self._celebration = Celebration(self.placement, 0, 0)

    def _lay(self, position: Position, fanned: int | None = None) -> None:
        self.placement = Placement(self.layout, position, fanned)
        self._scene = Scene(self.placement, self._painter.faces.dim_height, self._lit)
        self._marks, self._marked, self._moved = [], None, ()
        self._shaking, self._celebration = ((), 0), None
        self._painter.ornaments.tilted.clear()

    def _add_shake(self, moving: dict[Card, Pose], now: float) -> None:
        cards, start = self._shaking
        share = max(0, now - start) / timing.SHAKE
        if share >= 1:
            self._shaking = (), 0
            return
        dx = math.sin(share * math.tau * 3) * (1 - share) * max(3 * self.layout.ratio, self.layout.card.w * 0.06)
        for card in cards:
            pose = moving.get(card) or self.placement.poses[card]
            moving[card] = pose._replace(x=pose.x + dx)
