"""The game on the table from its start, with its earlier tries and its bookmarks."""

from spider.controller.context import Context
from spider.controller.events import BookmarkChanged
from spider.controller.games.bookmarks import toggle_bookmark
from spider.controller.games.branches import Line, Tree, starts_with
from spider.controller.games.price import Price, Way, price_of
from spider.rules.actions import DEAL
from spider.rules.errors import Illegal, Reason

from .own_game import OwnGame

MOST_BRANCHES = 500

NO_DEAL_YET = Reason("You haven’t dealt a new row yet.")


class Timeline(OwnGame):
    kind = "timeline"

    def __init__(self, context: Context) -> None:
        game, record = context.games.game, context.games.record
        self._tree = Tree(record)
        latest, own = self._tree.latest_branches(MOST_BRANCHES), tuple(game.line)
        first = next((branch for branch in latest if starts_with(branch, own)), own)
        self.branches = [first, *(branch for branch in latest if branch != first)]
        self.has_more_branches = self._tree.branch_count > MOST_BRANCHES
        self.bookmarks = list(self._tree.lines_at(record.bookmarks).values())
        self.first_step = game.cursor
        super().__init__(context, first)

    @property
    def bookmarked_steps(self) -> list[int]:
        """Those on the branch that is shown."""
        return [len(bookmark) for bookmark in self.bookmarks if starts_with(self._line, bookmark)]

    @property
    def price_of_undoing_deal(self) -> Price | None:
        """None if nothing has been dealt."""
        game, way = self._context.games.game, self._way_to_last_deal()
        return price_of(game, way, game.positions[game.cursor - way.undos]) if way else None

    def show_branch(self, number: int) -> None:
        self._show(self.branches[number])

    def show_bookmark(self, number: int) -> int:
        """Shows a branch that passes through it, and returns its step."""
        bookmark = self.bookmarks[number]
        through = (branch for branch in (self._line, *self.branches) if starts_with(branch, bookmark))
        self._show(next(through, bookmark))
        return len(bookmark)

    def toggle_bookmark(self, step: int) -> None:
        games = self._context.games
        self._context.emit(BookmarkChanged(toggle_bookmark(games, self.line_at(step))))
        self.bookmarks = list(Tree(games.record).lines_at(games.record.bookmarks).values())

    def play_from_before_deal(self) -> None:
        way = self._way_to_last_deal()
        if way is None:
            raise Illegal(NO_DEAL_YET)
        self._take(way)

    def _way_to_last_deal(self) -> Way | None:
        game = self._context.games.game
        backwards: Line = tuple(reversed(game.line[: game.cursor]))
        return Way(undos=backwards.index(DEAL) + 1) if DEAL in backwards else None
