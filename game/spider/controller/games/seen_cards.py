"""Whether practice has shown the player a card that their own games of that deal have not."""

from collections.abc import Iterable, Iterator, Sequence

from spider.history import log as logs
from spider.history.record import Record
from spider.rules.actions import Action
from spider.rules.deals import Deal
from spider.rules.errors import Explained
from spider.rules.game import Game
from spider.rules.position import Position


def shows_new_cards(practice: Game, own_games: Iterable[Record]) -> bool:
    deal = practice.deal
    own = [deal.opening(), *(position for record in own_games for position in _positions_of(record))]
    practised = [deal.opening(), *_positions(deal, practice.actions)]
    return any(here < there for here, there in zip(_fewest_unseen(practised), _fewest_unseen(own), strict=True))


def unseen_counts(position: Position) -> tuple[int, ...]:
    """How many cards are face down in each column, and how many are in the deck."""
    return *position.hidden, len(position.stock)


def _fewest_unseen(positions: Iterable[Position]) -> list[int]:
    """Cards turn up in a fixed order, so these counts say exactly which have been seen."""
    return [min(counts) for counts in zip(*map(unseen_counts, positions), strict=True)]


def _positions_of(record: Record) -> list[Position]:
    try:
        return [position for attempt in logs.attempts(record.log) for position in _positions(record.deal, attempt)]
    except Explained:  # damaged moves prove nothing
        return []


def _positions(deal: Deal, actions: Sequence[Action]) -> Iterator[Position]:
    game = Game(deal)
    for action in actions:
        game.act(action)
        yield game.position
