"""Which cards of a deal the player has seen, and in which of their games."""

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


def shows_rehearsed_cards(game: Game, latest: int, own_games: Sequence[Record]) -> bool:
    """Whether its `latest` actions turned up a card that is new to it, but that another attempt had shown."""
    if not all(record.has_replay for record in own_games):
        return True  # nobody can tell what those moves showed
    deal, log = game.deal, logs.pack(game.actions)
    attempts = {attempt for record in own_games for attempt in record.log.split(logs.RESTART)}
    others = [attempt for attempt in attempts if not (log.startswith(attempt) or attempt.startswith(log))]
    if not others:
        return False
    before = _fewest_unseen([deal.opening(), *_positions(deal, game.actions[:-latest])])
    elsewhere = _fewest_unseen([deal.opening(), *(each for other in others for each in _replayed(deal, other))])
    now = unseen_counts(game.position)
    return any(here < was and there < was for was, here, there in zip(before, now, elsewhere, strict=True))


def unseen_counts(position: Position) -> tuple[int, ...]:
    """How many cards are face down in each column, and how many are in the deck."""
    return *position.hidden, len(position.stock)


def _fewest_unseen(positions: Iterable[Position]) -> list[int]:
    """Cards turn up in a fixed order, so these counts say exactly which have been seen."""
    return [min(counts) for counts in zip(*map(unseen_counts, positions), strict=True)]


def _positions_of(record: Record) -> list[Position]:
    return [position for attempt in record.log.split(logs.RESTART) for position in _replayed(record.deal, attempt)]


def _replayed(deal: Deal, attempt: str) -> list[Position]:
    try:
        return list(_positions(deal, logs.unpack(attempt)))
    except Explained:  # damaged moves prove nothing
        return []


def _positions(deal: Deal, actions: Sequence[Action]) -> Iterator[Position]:
    game = Game(deal)
    for action in actions:
        game.act(action)
        yield game.position
