"""What the page may ask about the player's history. Nothing here writes."""

from collections.abc import Generator

from spider.history.record import LEFT, UNCOUNTED, Record
from spider.history.sharing import friends
from spider.history.sharing.result import Result
from spider.history.statistics import daily
from spider.history.statistics.variant_history import VariantHistory, variant_history
from spider.learning.own_mistakes import OwnMistake, commonest_mistake, own_puzzles
from spider.learning.progress import Progress
from spider.rules.deals import Deal
from spider.solver.findings import Principle

from .games import Games


class HistoryReader:
    def __init__(self, games: Games) -> None:
        self._games, self._store = games, games.store

    def of_variant(self, variant_id: str) -> VariantHistory:
        return variant_history(self._store, variant_id, self._games.now(), {self._games.record.id})

    def read_ahead(self) -> Generator[float, None, None]:
        """Reads a page at each step, so that a long history is ready when it is wanted."""
        for _page in self._store.read_ahead():
            yield 0

    def counting_since(self) -> int:
        return self._store.counting_since()

    def has_moves(self, record: Record) -> bool:
        """Whether it can be watched, reviewed or resumed."""
        return self._store.has_moves(record)

    def lessons_done(self) -> frozenset[str]:
        return self._store.lessons_done()

    def puzzle_progress(self) -> Progress:
        return Progress(self._store.items)

    def own_puzzles(self) -> list[OwnMistake]:
        return own_puzzles(self._store.items)

    def commonest_mistake(self) -> tuple[Principle, int, int] | None:
        return commonest_mistake(self._store.items)

    def unfinished(self) -> list[Record]:
        """Practice that the player has left is no loss, so it is not worth a place among these."""
        games = self._store.unfinished(self._games.now(), {self._games.record.id})
        return [game for game in games if game.state != LEFT or UNCOUNTED not in game.marks]

    def dailies(self) -> list[Record]:
        return self._store.dailies()

    def days_won_in_more_suits(self) -> dict[int, list[int]]:
        return daily.suits_won(self._store.dailies_in_more_suits())

    def streak(self) -> daily.Streak:
        return daily.streak_of(self.dailies(), self._games.today, self._games.local_today)

    def game_to_keep_streak(self) -> Record | None:
        return daily.game_to_keep_streak(self.dailies(), self._games.today, self._games.local_today)

    def wins_of(self, deal: Deal) -> list[Record]:
        return self._store.wins_of(deal.id)

    def nickname(self) -> str:
        return friends.nickname(self._store)

    def friends_results(self, deal: Deal) -> list[Result]:
        return friends.results_for(self._store, deal)
