"""Carries each card from where it is shown to where it truly is. It never holds the state of the game."""

from collections.abc import Sequence
from typing import NamedTuple

from spider.rules.cards import Card

from . import timing
from .placement import Placement, Pose

AIRBORNE = 1000  # added to the depth of a card in flight


class Leg(NamedTuple):
    start: float
    end: float
    source: Pose
    target: Pose


def ease(share: float) -> float:
    return 1 - (1 - share) ** 3


class Motion:
    def __init__(self) -> None:
        self.pace = 1.0  # 0 is no motion at all
        self.targets: dict[Card, Pose] = {}
        self.legs: dict[Card, list[Leg]] = {}
        self.held: dict[Card, Pose] = {}

    def jump(self, placement: Placement) -> None:
        self.targets, self.legs, self.held = placement.poses, {}, {}

    def deal_out(self, placement: Placement, now: float) -> None:
        """A new game leaves the deck card by card."""
        self.jump(placement)
        deck = Pose(*placement.layout.deals[-1][:2], 0, 0, 10)
        dealt = sorted(card for pile in placement.position.columns for card in pile)
        for order, card in enumerate(dealt):
            self._add(card, deck, placement.poses[card], now, order * timing.OPENING_STAGGER, timing.OPENING)

    def follow(self, placements: Sequence[Placement], now: float) -> None:
        """Goes through each in turn, the faster the more there are."""
        stops = [placement.poses for placement in placements]
        if any(stop.keys() != self.targets.keys() for stop in stops):  # another deal, with other cards
            self.jump(placements[-1])
            return
        changed = [
            card
            for card, pose in self.targets.items()
            if card in self.held or len(self.legs.get(card, ())) > 1 or any(pose != stop[card] for stop in stops)
        ]
        poses = {card: self.held.get(card) or self.pose(card, now) for card in changed}
        for card in changed:
            self.legs.pop(card, None)
        self.held = {}
        move = min(timing.MOVE, max(timing.QUICKEST_MOVE, timing.IN_TURN / len(stops)))
        for stop in stops:
            now = self._send(poses, stop, now, move)
            poses = {card: stop[card] for card in changed}
        self.targets = stops[-1]

    def nudge(self, cards: tuple[Card, ...], dx: float, dy: float, now: float) -> None:
        """There and back, to show where a hint would take them."""
        for card in cards:
            if card not in self.legs:
                home = self.targets[card]
                away = home._replace(x=home.x + dx, y=home.y + dy, depth=home.depth + AIRBORNE)
                self._add(card, home, away, now, 0, timing.NUDGE)
                self._add(card, away, home, now, timing.NUDGE, timing.NUDGE)

    def pose(self, card: Card, now: float) -> Pose:
        for start, end, source, target in self.legs.get(card, ()):
            if now < start:
                return source
            if now < end:
                share = (now - start) / (end - start)
                eased = ease(share)
                travels = source.x != target.x or source.size != target.size
                return Pose(
                    source.x + (target.x - source.x) * eased,
                    source.y + (target.y - source.y) * eased,
                    source.size + (target.size - source.size) * eased,
                    source.turn + (target.turn - source.turn) * share,
                    target.depth + AIRBORNE * travels,
                )
        return self.targets[card]

    def advance(self, now: float) -> dict[Card, Pose]:
        """The cards that are not at rest."""
        self.legs = {card: legs for card, legs in self.legs.items() if now < legs[-1].end}
        return {card: self.pose(card, now) for card in self.legs} | self.held

    def _send(self, poses: dict[Card, Pose], stop: dict[Card, Pose], now: float, move: float) -> float:
        """Returns when the last card arrives."""
        arrival, dealt, homing = now, 0, 0
        # By column, and from a column's end: the order in which a hand would take them.
        for card in sorted(poses, key=lambda card: (max(poses[card], stop[card], key=_size).x, -poses[card].y)):
            source, target = poses[card], stop[card]
            if source == target:
                continue
            if target.size < 0:
                delay, duration, homing = homing * timing.HOME_STAGGER, timing.HOME, homing + 1
            elif source.size != target.size and source.turn != target.turn:
                delay, duration, dealt = dealt * timing.DEAL_STAGGER, timing.DEAL, dealt + 1
            elif source.turn < target.turn:
                delay, duration = timing.TURN_DELAY + homing * timing.HOME_STAGGER, timing.TURN
            else:
                delay, duration = 0, round(move)
            self._add(card, source, target, now, delay, duration)
            arrival = max(arrival, now + (delay + duration) * self.pace)
        return arrival

    def _add(self, card: Card, source: Pose, target: Pose, now: float, delay: float, duration: float) -> None:
        if self.pace:
            start = now + delay * self.pace
            self.legs.setdefault(card, []).append(Leg(start, start + duration * self.pace, source, target))


def _size(pose: Pose) -> float:
    return pose.size
