"""What the model sees of a plan: the board at its first progress, the best board found beyond that, and the pack.

Each feature is a row of the model. A run is a longest stretch of one suit in order, a sequence is the same in any
suits, and a break is a card on anything but the next rank. Any change here calls for training again.
"""

from typing import Final

from .c import Int16, Struct, array, cast, cfunc, count_bits
from .columns import ACE, COST_UNIT, FLOOR, KING, MOST_CARDS, UNKNOWN, Board, Columns
from .numbers import clamped
from .suit_distance import suit_distance

# Where each family of rows begins. First those of one board, which come twice.
RUN_HEAD: Final = 0  # a run's highest rank, what is above it, and what it lies on
RUN_TIP: Final = RUN_HEAD + 13 * 8 * 4
RUN_SIZE: Final = RUN_TIP + 13 * 4
RUN_JOIN: Final = RUN_SIZE + 13 * 3 * 2  # how deep a run and the run that it could join lie
SEQUENCE_HOME: Final = RUN_JOIN + 3 * 3 * 4  # how deep a sequence and the nearest place for it lie, and unseen places
COLUMN_SHAPE: Final = SEQUENCE_HOME + 3 * 3 * 4 * 4
COLUMN_TOP: Final = COLUMN_SHAPE + 6 * 7 * 4 * 2  # what moving its last sequence takes, and what that gains
RANK_ON_TOP: Final = COLUMN_TOP + 3 * 3 * 3 * 6
RANK_PLACES: Final = RANK_ON_TOP + 13 * 3  # places for a rank, less the sequences that need one
SUIT_SHOWN: Final = RANK_PLACES + 12 * 7
SUIT_NEAR: Final = SUIT_SHOWN + 14
SUIT_DISTANCE: Final = SUIT_NEAR + 14  # for a suit that lacks two ranks at most
GAP_COUNT: Final = SUIT_DISTANCE + 3 * 24
HIDDEN_COUNT: Final = GAP_COUNT + 6
CLEAR_COUNT: Final = HIDDEN_COUNT + 45
BREAK_COUNT: Final = CLEAR_COUNT + 11
RUN_COUNT: Final = BREAK_COUNT + 40
TURNED_COUNT: Final = RUN_COUNT + 60
BOARD_ROWS: Final = TURNED_COUNT + 6

GAME_KINDS: Final = 12  # the game, its suits, and whether it is relaxed
KIND_STAGE: Final = 2 * BOARD_ROWS
KIND_GAPS: Final = KIND_STAGE + GAME_KINDS * 6
STAGE_GAPS: Final = KIND_GAPS + GAME_KINDS * 2 * 2
STAGE_RUNS: Final = STAGE_GAPS + 6 * 2 * 4
STAGE_HIDDEN: Final = STAGE_RUNS + 6 * 9
STAGE_COST: Final = STAGE_HIDDEN + 6 * 23
RANK_UNSEEN: Final = STAGE_COST + 6 * 30
AMOUNT_ROWS: Final = RANK_UNSEEN + 13 * 9  # these are multiplied by an amount
AMOUNTS: Final = 4
AMOUNT_UNIT: Final = 32
ROWS: Final = AMOUNT_ROWS + AMOUNTS

MOST_FEATURES: Final = 448  # a table too untidy for this many goes without the last ones
DEEP: Final = 3  # as good as out of reach, in breaks

# What a run lies on.
ON_FLOOR: Final = 0
ON_HIDDEN: Final = 1
ON_NEXT: Final = 2
ON_BREAK: Final = 3


class Run(Struct):
    head: int
    breaks: int  # above it
    on: int


class Features:
    rows = array(Int16, MOST_FEATURES)
    count: int
    amounts = array(int, AMOUNTS)
    kind: int
    onto_gaps: bool
    # Notes on the board that is being described.
    offset: int
    runs = array(Run, MOST_CARDS)
    run_count: int
    tip_depths = array(int, 64)  # by face, the fewest breaks above a run that ends in it
    place_depths = array(int, 16)  # by rank, the same for a sequence
    places = array(int, 16)
    shown = array(int, 4)  # by suit, a bit for each rank
    near = array(int, 4)

    def __init__(self, kind: int, onto_gaps: bool) -> None:
        self.kind, self.onto_gaps = kind, onto_gaps

    @cfunc
    def describe(self, columns: Columns, first: Board, end: Board, cost: int, deals: int, dealing: bool) -> None:
        self.count = self.offset = 0
        gaps, hidden = columns.gaps(end), 0
        for at in range(columns.across):
            hidden += columns.made[end.columns[at]].hidden
        self._add(KIND_STAGE + self.kind * 6 + deals)
        self._add(KIND_GAPS + (self.kind * 2 + self.onto_gaps) * 2 + dealing)
        self._add(STAGE_GAPS + (deals * 2 + dealing) * 4 + min(gaps, 3))
        self._add(STAGE_RUNS + deals * 9 + (columns.cards(end) - hidden + columns.unseen.count) // 14)
        self._add(STAGE_HIDDEN + deals * 23 + min(hidden, 44) // 2)
        self._add(STAGE_COST + deals * 30 + clamped(cost // (50 * COST_UNIT) + 2, 0, 29))
        for rank in range(ACE, KING + 1):
            self._add(RANK_UNSEEN + (rank - 1) * 9 + columns.unseen.ranks[rank])
        self.amounts[0] = cost // 50 - 160
        self.amounts[1] = (columns.cost(end) - columns.cost(first)) // 15
        self.amounts[2] = (cost - columns.cost(end)) // 8
        self.amounts[3] = cast(int, columns.fit(end) * 128) - 64
        self._board(columns, first)
        self.offset = BOARD_ROWS
        self._board(columns, end)

    @cfunc
    def _add(self, row: int) -> None:
        if self.count < MOST_FEATURES:
            self.rows[self.count] = self.offset + row
            self.count += 1

    @cfunc
    def _board(self, columns: Columns, board: Board) -> None:
        self.run_count = 0
        for face in range(64):
            self.tip_depths[face] = DEEP
        for rank in range(16):
            self.place_depths[rank], self.places[rank] = DEEP, 0
        for suit in range(4):
            self.shown[suit] = self.near[suit] = 0
        on_top = array(int, 16)
        clear: int = 0
        hidden = breaks = 0
        for at in range(columns.across):
            top = columns.made[board.columns[at]]
            on_top[top.tip & 15] += 1
            if top.size:
                hidden += top.hidden
                if not top.hidden:
                    clear += 1
                breaks += self._column(columns, board.columns[at])
        self._add(GAP_COUNT + min(on_top[0], 5))
        self._add(HIDDEN_COUNT + min(hidden, 44))
        self._add(CLEAR_COUNT + clear)
        self._add(BREAK_COUNT + min(breaks, 39))
        self._add(RUN_COUNT + min(self.run_count, 59))
        self._add(TURNED_COUNT + min(on_top[UNKNOWN], 5))
        for rank in range(ACE, KING + 1):
            if on_top[rank]:
                self._add(RANK_ON_TOP + (rank - 1) * 3 + min(on_top[rank], 3) - 1)
        for suit in range(4):
            if self.shown[suit]:
                self._add(SUIT_SHOWN + count_bits(self.shown[suit]))
                self._add(SUIT_NEAR + count_bits(self.near[suit]))
            lacking: int = KING - count_bits(self.shown[suit])
            if lacking < 3:
                self._add(SUIT_DISTANCE + lacking * 24 + min(suit_distance(columns, board, suit) // 2, 23))
        self._prospects(columns)

    @cfunc
    def _column(self, columns: Columns, column: int) -> int:
        """Says how many breaks it has."""
        run = columns.made[column]
        hidden = run.hidden
        breaks: int = 0
        runs = top_runs = top_places = 0
        buried_king: bool = False
        on = ON_BREAK
        while run.size and run.head != UNKNOWN:
            rank, tip, under, depth = run.head & 15, run.tip & 15, columns.made[run.below].tip & 15, min(breaks, DEEP)
            if on == ON_BREAK:  # so this run ends a sequence
                self.place_depths[tip] = min(self.place_depths[tip], depth)
                self.places[tip] += 1
            if run.below == FLOOR:
                on = ON_FLOOR
            else:
                on = ON_HIDDEN if under == UNKNOWN else ON_NEXT if under == rank + 1 else ON_BREAK
            self._add(RUN_HEAD + ((rank - 1) * 8 + depth * 2 + (runs > breaks)) * 4 + on)
            if run.size > 1:
                self._add(RUN_SIZE + (run.size * 3 + min(breaks, 2)) * 2 + (rank == KING))
            ranks = (1 << run.size) - 1 << tip
            self.shown[run.head >> 4] |= ranks
            if breaks < 2:
                self._add(RUN_TIP + (tip - 1) * 4 + min(runs, 3))
                self.near[run.head >> 4] |= ranks
            self.tip_depths[run.tip] = min(self.tip_depths[run.tip], depth)
            self.runs[self.run_count] = Run(head=run.head, breaks=breaks, on=on)
            self.run_count += 1
            runs += 1
            if not breaks:
                top_runs, top_places = min(runs, 3), min(columns.unseen.ranks[rank + 1], 5)
            if on == ON_BREAK:
                breaks += 1
            buried_king = buried_king or (rank == KING and on != ON_FLOOR)
            run = columns.made[run.below]
        self._add(COLUMN_SHAPE + ((min(hidden, 5) * 7 + min(runs, 6)) * 4 + min(breaks, 3)) * 2 + buried_king)
        if runs:
            self._add(COLUMN_TOP + ((min(hidden, 2) * 3 + min(breaks, 2)) * 3 + top_runs - 1) * 6 + top_places)
        return breaks

    @cfunc
    def _prospects(self, columns: Columns) -> None:
        """Where the runs could go."""
        for at in range(self.run_count):
            run = self.runs[at]
            rank = run.head & 15
            if rank == KING:
                continue
            if run.breaks < DEEP and self.tip_depths[run.head + 1] < DEEP:
                self._add(RUN_JOIN + (run.breaks * 3 + self.tip_depths[run.head + 1]) * 4 + run.on)
            if run.on != ON_NEXT:
                self.places[rank + 1] -= 1
                if run.breaks < DEEP:
                    home = (run.breaks * 3 + min(run.on, 2)) * 4 + self.place_depths[rank + 1]
                    self._add(SEQUENCE_HOME + home * 4 + min((columns.unseen.ranks[rank + 1] + 1) // 2, 3))
        for rank in range(ACE, KING):
            if self.places[rank + 1]:
                self._add(RANK_PLACES + (rank - 1) * 7 + clamped(self.places[rank + 1], -3, 3) + 3)
