"""Cuts a game into the stretches between one new card and the next, and masks all that its player had not seen."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from spider.rules.actions import UNDO, Play, places_of
from spider.rules.cards import Card
from spider.rules.game import Game
from spider.rules.position import Position
from spider.rules.unknown import unnamed

from .visible import masked, progressed


class Reveal(NamedTuple):
    """A play that showed some cards for the first time, even if it was then undone."""

    blind: Position  # just after it, with those cards still unknown. Any that were seen before have their faces
    shown: Position  # the same moment, masked as usual


class Leg(NamedTuple):
    """The plays from one progress to the next. The last leg of a game makes none, and may be empty."""

    start: int  # how many plays of the line come before it
    view: Position  # masked
    plays: tuple[Play, ...]
    is_informed: bool = False  # when they were first made, Undo or Restart had shown a card that is face down in `view`
    reveals: tuple[Reveal, ...] = ()  # of its own new cards, or of cards that it saw and the line never turned


# Legs that finish runs, and then one that shows a new card or ends the game. No luck lies between them.
Stretch = tuple[Leg, ...]


def stretches_of(game: Game, earlier: Sequence[Game] = ()) -> list[Stretch]:
    """`earlier` are the tries before a Restart, whose cards the player has seen too."""
    stretches: list[Stretch] = []
    legs: list[Leg] = []
    for leg in _legs_of(game, earlier):
        legs.append(leg)
        if shows_cards(game.positions[leg.start], game.positions[leg.start + len(leg.plays)]):
            stretches.append(tuple(legs))
            legs = []
    return [*stretches, tuple(legs)] if legs else stretches


def shows_cards(before: Position, after: Position) -> bool:
    return before.hidden != after.hidden or len(before.stock) != len(after.stock)


def shape(view: Position) -> object:
    """Equal for masked positions that differ only in the order of their columns."""
    return sorted(zip(view.hidden, view.columns, strict=True)), len(view.stock)


def _legs_of(game: Game, earlier: Sequence[Game]) -> list[Leg]:
    positions, sightings = game.positions, _Sightings()
    before_restarts = [reveal for attempt in earlier for reveal in sightings.follow(attempt)]
    own = sightings.follow(game)
    ends = [end for end in range(1, game.cursor + 1) if progressed(positions[end - 1], positions[end])]
    spans = list(zip([0, *ends], [*ends, game.cursor], strict=True))
    hidden = [positions[start].out_of_sight() for start, _ in spans]
    places = places_of(game.actions)
    last_places = [places[end - 1] for end in ends]

    reveals = defaultdict[int, list[Reveal]](list)
    for _, card, reveal in before_restarts + own:
        if card not in hidden[-1]:
            reveals[sum(card in cards for cards in hidden) - 1].append(reveal)
    for place, card, reveal in own:
        if card in hidden[-1]:  # the line never turns it, so it belongs to the leg during which the player saw it
            reveals[bisect_left(last_places, place)].append(reveal)

    legs = []
    for number, (start, end) in enumerate(spans):
        seen = sightings.seen_before[positions[end]] if number < len(ends) else sightings.seen
        plays, is_informed = tuple(game.line[start:end]), bool(seen & hidden[number])
        if not unnamed(positions[start]):  # nothing can be said of a table until its cards have their names
            legs.append(Leg(start, masked(positions[start]), plays, is_informed, tuple(reveals[number])))
    return legs


class _Sightings:
    """What the player saw, and when, through all the tries at one deal."""

    def __init__(self) -> None:
        self.seen = frozenset[Card]()  # of the cards that began out of sight
        self.seen_before: dict[Position, frozenset[Card]] = {}  # when a play that makes progress first led there

    def follow(self, game: Game) -> list[tuple[int, Card, Reveal]]:
        """Each reveal comes with its place among the game's actions, and one of its cards."""
        line, reveals = game.positions[:1], []
        for place, action in enumerate(game.actions, 1):
            if action == UNDO:
                line.pop()
                continue
            before, after = line[-1], line[-1].play(action)
            line.append(after)
            if progressed(before, after):
                self.seen_before.setdefault(after, self.seen)
                if new := before.out_of_sight() - after.out_of_sight() - self.seen:
                    reveals.append((place, min(new), Reveal(masked(before, self.seen).play(action), masked(after))))
                    self.seen |= new
        return reveals
