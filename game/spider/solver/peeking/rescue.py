"""Help for a player who is stuck: a win to watch, and the way back to a position that could still be won."""

from spider.rules.actions import Move, Play
from spider.rules.game import Game
from spider.rules.position import Position
from spider.solver.answers import Turning, Verdict
from spider.solver.task import Effort, Task, part
from spider.solver.winning.shortest import short_win

from .search import DEFAULT, QUICK, solve

SHOW_WIDTHS, SHOW_BUDGET = (64, 512), 600_000


def take_back(game: Game) -> Task[Turning | None]:
    """The latest position, up to the present one, from which a win is found.

    Every position before a winnable one is winnable, so halving finds the edge with quick searches. A quick
    search can miss a win, so the position past the edge then gets a longer one, and if that wins, halving goes on.
    """
    positions = game.positions[: game.cursor + 1]
    found: Turning | None = None
    lost = len(positions)  # the earliest that is proven lost
    effort = Effort(2 * DEFAULT)

    def wins(cursor: int, budget: int) -> Task[bool]:
        nonlocal found, lost
        start = effort.progress
        effort.spent += budget
        verdict = yield from part(solve(positions[cursor], budget), start, effort.progress)
        if verdict.kind == "winnable":
            found = _carried_on(game, Turning(cursor, verdict.plays))
        elif verdict.kind == "lost":
            lost = cursor
        return verdict.kind == "winnable"

    def edge() -> int:
        return found.cursor + 1 if found else 0

    while edge() < lost and effort.left > 0:
        high = lost
        while edge() < high:
            middle = high - 1 if high == len(positions) else (edge() - 1 + high) // 2
            if not (yield from wins(middle, QUICK // 2)):
                high = middle
        if edge() == lost or not (yield from wins(edge(), DEFAULT // 3 if found else DEFAULT)):
            break
    if found is None or found.cursor == game.cursor:
        return found
    return found._replace(losing=game.line[found.cursor], undos=game.cursor - found.cursor)


def _carried_on(game: Game, turning: Turning) -> Turning:
    """Passes the game's next plays for as long as each is the win's own, or can be moved straight back."""
    cursor, plays = turning.cursor, turning.plays
    for play in game.line[cursor : game.cursor]:
        if plays[0] == play:
            plays = plays[1:]
        elif isinstance(play, Move) and _leads_back(game, cursor, back := Move(play.target, play.source, play.size)):
            plays = (back, *plays)
        else:
            break
        cursor += 1
    return Turning(cursor, plays)


def _leads_back(game: Game, cursor: int, move: Move) -> bool:
    before, after = game.positions[cursor : cursor + 2]
    return move.target in after.targets(move.source, move.size) and after.play(move) == before


def show_win(position: Position) -> Task[Verdict]:
    """As `solve`, with a line that is short enough to watch."""
    verdict = yield from part(solve(position), 0.0, 0.7)
    if not verdict.plays:
        return verdict
    return Verdict("winnable", (yield from part(shortened(position, verdict.plays), 0.7, 1.0)))


def shortened(position: Position, win: tuple[Play, ...]) -> Task[tuple[Play, ...]]:
    """A shorter win if a brief search finds one, or else this one."""
    shorter = yield from short_win(position, SHOW_WIDTHS, Effort(SHOW_BUDGET))
    return min(win, shorter or win, key=len)
