"""Tries every line of play. Nothing else may say that a game is lost or that no progress is left.

Positions are compared whole, never by a hash alone. The only pruning is safe: once the stock is gone the order of the
columns no longer matters, so one gap stands for all and a whole column is not moved to one, and play from a deadlock
is not followed.
"""

from typing import Any, Final

from .c import Array, Int16, Key, Struct, array, cast, cfunc, free, resized, sizeof, zeroed
from .columns import MOST_CARDS, Board, Columns, Unseen
from .deadlock import Deadlock
from .face_up import Stock
from .moves import DEALT, DISTINCT, EVERY, MOST_MOVES, list_moves, may_deal
from .numbers import scrambled
from .target import Target
from .traits import Weights

LEVELS: Final = MOST_CARDS + 1
NOWHERE: Final = 0  # states are numbered from 1
STATES_A_COLUMN: Final = 4  # there is room for one column to this many states


class State(Struct):
    board: Board
    parent: int
    same_bucket: int
    next_waiting: int
    check: int  # more bits of its hash
    play: Int16
    deals: Int16  # made so far
    plays: int  # that led here


class Exhaustion:
    """Looks for a win, or else for a way to turn a card or finish a run: the shortest, or tidiest position first."""

    columns: Columns
    stock: Stock
    deadlock: Deadlock
    onto_gaps: bool
    to_win: bool
    shortest: bool
    all_deals: int
    states: Array[State]
    count: int
    room: int
    buckets: Array[int]
    firsts = array(int, LEVELS)  # a queue of waiting states for each level of disorder
    lasts = array(int, LEVELS)
    level: int  # no lower one has any
    waiting: int
    goal: int
    has_target: bool
    target: Target
    most_moves: int  # on the way to the target

    def __init__(self, position: Any, to_win: bool, shortest: bool, room: int) -> None:
        columns = room // STATES_A_COLUMN + 4 * MOST_MOVES
        self.columns = Columns(len(position.columns), position.variant.relaxed, columns)
        self.stock, self.deadlock, self.all_deals = Stock(position.stock), Deadlock(), position.deals_left
        self.onto_gaps, self.to_win, self.shortest, self.room = position.variant.gaps, to_win, shortest, room
        self.states = cast(Array[State], resized(self.states, (room + MOST_MOVES + 2) * sizeof(State)))
        self.buckets = cast(Array[int], zeroed(room * sizeof(int)))
        weights = Weights()
        nothing = Unseen()
        self.columns.reset(weights, nothing)
        self._queue(self._add(self.columns.board_of(position), 0, NOWHERE, DEALT))

    def __dealloc__(self) -> None:
        free(self.states)
        free(self.buckets)

    def proven(self) -> bool:
        """Whether everything has been tried, in vain."""
        return not self.goal and not self.waiting

    def open(self) -> bool:
        return self._open()

    def found(self) -> list[int] | None:
        plays, state = [], self.goal
        while state > 1:
            plays.append(self.states[state].play)
            state = self.states[state].parent
        return plays[::-1] if self.goal else None

    def bar(self, position: Any) -> None:
        """No line will pass through this position, so finding none no longer proves anything."""
        if self._open():
            self._add(self.columns.board_of(position), self.all_deals - position.deals_left, NOWHERE, DEALT)

    def aim_at(self, target: Target, most_moves: int) -> None:
        """Looks for a puzzle's goal instead. The limit on moves is exact only in a search for the shortest way."""
        self.has_target, self.target, self.most_moves = True, target, most_moves

    def first_plays(self) -> list[int]:
        """What it tries at the start, for checking against the rules."""
        plays = array(int, MOST_MOVES)
        return [plays[at] for at in range(self._plays(self.states[1], plays))]

    def deadlocked(self) -> bool:
        """Whether it gives up at the start, likewise."""
        return self._deadlocked(self.states[1])

    def run(self, most: int) -> int:
        """Goes on for about `most` positions, and says how many it took."""
        plays = array(int, MOST_MOVES)
        spent = 0
        while spent < most and self._open():
            number = self._next()
            state = self.states[number]
            count = 0 if self._deadlocked(state) else self._plays(state, plays)
            for at in range(count):
                if not self.goal:
                    self._try(number, plays[at])
            spent += 2 + count // 2  # in step with what a beam's position takes
        return spent

    @cfunc
    def _open(self) -> bool:
        roomy = self.count < self.room and self.columns.count < self.columns.room - 3 * MOST_MOVES
        return not self.goal and self.waiting > 0 and roomy

    @cfunc
    def _deadlocked(self, state: State) -> bool:
        if self.has_target:  # a column may be emptied even where no card can turn
            return False
        return state.deals == self.all_deals and self.deadlock.holds(self.columns, state.board, self.to_win)

    @cfunc
    def _plays(self, state: State, plays: Array[int]) -> int:
        if state.deals == self.all_deals:
            return list_moves(self.columns, state.board, DISTINCT, plays)
        count = list_moves(self.columns, state.board, EVERY, plays)
        if may_deal(self.columns, state.board, self.onto_gaps):
            plays[count] = DEALT
            count += 1
        return count

    @cfunc
    def _try(self, parent: int, play: int) -> None:
        board = self.states[parent].board
        deals: int = self.states[parent].deals
        progress: bool = play == DEALT
        if play == DEALT:
            board = self.stock.dealt(self.columns, board, deals)
            deals += 1
        else:
            source, target = board.columns[play >> 8], board.columns[play >> 4 & 15]
            after = self.columns.shift(source, play & 15, target)
            board.columns[play >> 8], board.columns[play >> 4 & 15] = after.source, after.target
            progress = self.columns.progresses(source, play & 15, target, after)
        is_goal: bool = (deals == self.all_deals and not self.columns.cards(board)) if self.to_win else progress
        if self.has_target:
            distance = self.target.distance(self.columns, board)
            if self.states[parent].plays + 1 + distance > self.most_moves:
                return
            is_goal = distance == 0
        state = self._add(board, deals, parent, play)
        if state == NOWHERE:
            return
        if is_goal:
            self.goal = state
        else:
            self._queue(state)

    @cfunc
    def _add(self, board: Board, deals: int, parent: int, play: int) -> int:
        """NOWHERE if it is not new."""
        key: Key = deals
        if deals == self.all_deals:
            key = scrambled(self.columns.key(board))
        else:
            for at in range(self.columns.across):
                key = scrambled(key + board.columns[at] + 1)
        bucket, check = cast(int, (key >> 32) * cast(Key, self.room) >> 32), cast(int, key)
        other = self.buckets[bucket]
        while other != NOWHERE:
            if self.states[other].check == check and self._same(self.states[other], board, deals):
                return NOWHERE
            other = self.states[other].same_bucket
        self.count += 1
        self.states[self.count] = State(
            board=board, parent=parent, same_bucket=self.buckets[bucket], next_waiting=NOWHERE, check=check, play=play,
            deals=deals, plays=self.states[parent].plays + 1 if parent != NOWHERE else 0,
        )  # fmt: skip
        self.buckets[bucket] = self.count
        return self.count

    @cfunc
    def _same(self, state: State, board: Board, deals: int) -> bool:
        if state.deals != deals:
            return False
        for at in range(self.columns.across):
            place = at
            while board.columns[place] != state.board.columns[at]:
                place += 1
                if place == self.columns.across or deals < self.all_deals:
                    return False
            board.columns[place] = board.columns[at]
        return True

    @cfunc
    def _queue(self, state: int) -> None:
        level = 0
        if not self.shortest:
            level = max(self.stock.size - self.states[state].deals * self.columns.across, 0)
            for at in range(self.columns.across):
                level += self.columns.made[self.states[state].board.columns[at]].depth
        if self.firsts[level] == NOWHERE:
            self.firsts[level] = state
        else:
            self.states[self.lasts[level]].next_waiting = state
        self.lasts[level] = state
        self.level = min(self.level, level)
        self.waiting += 1

    @cfunc
    def _next(self) -> int:
        while self.firsts[self.level] == NOWHERE:
            self.level += 1
        state = self.firsts[self.level]
        self.firsts[self.level] = self.states[state].next_waiting
        self.waiting -= 1
        return state
