"""Which of the player's games is on the table, and every way to change that. Each change is saved at once.

A game that makes way for another stays stored: as left if the player turned to a fresh deal, or else as waiting.
"""

from collections.abc import Callable, Sequence

from spider.history import log as logs
from spider.history.record import ASSISTED, LEFT, LINKED, PLAYING, SHOWN, UNCOUNTED, WON, Record
from spider.history.storage.store import DAILY, ORDINARY, Store, slot_of
from spider.rules.actions import UNDO, Action
from spider.rules.days import FIRST_DAILY, date_of, day_at
from spider.rules.deals import Deal
from spider.rules.errors import Illegal, Malformed, Reason
from spider.rules.game import Game

from .dealer import DEALT_MARKS, Dealer
from .recorded_game import RecordedGame, line_after

FUTURE_DAY = Reason("The Daily Deal of {day} is in the future. It opens that day, at midnight UTC.")
EARLY_DAY = Reason("There is no Daily Deal before {day}.")
GONE = Reason("That game is no longer saved here.")


class Games:
    def __init__(self, store: Store, now: Callable[[], int]) -> None:
        self.store = store
        self.now = now
        self.settings = store.settings()
        self.dealer = Dealer(store)
        self.left: Record | None = None  # the unfinished game that last made way, until the next one is played
        self._home: tuple[str, Record | None] = "", None  # for which game it was looked up, and what was found
        self._aside_key = store.prefix + "aside"
        slot = DAILY if store.saves.notes(store.prefix + "showing")[-1:] == [DAILY] else ORDINARY
        self.current = self._load(slot) or self._load(ORDINARY) or self._put(self._fresh())
        self._in_slot = self.record.id  # the game that this tab last saw in the slot that it plays in

    @property
    def game(self) -> Game:
        return self.current.game

    @property
    def record(self) -> Record:
        return self.current.record

    @property
    def today(self) -> int:
        return day_at(self.now())

    @property
    def is_away(self) -> bool:
        """Whether My game leads anywhere."""
        return self.record.is_daily or self.home is not None

    @property
    def home(self) -> Record | None:
        """The unfinished game that waits behind the Daily Deal or a link's deal."""
        if self._home[0] != self.record.id:
            self._home = self.record.id, self._find_home()
        return self._home[1]

    def choose(self, name: str, value: str) -> None:
        self.settings = self.store.choose(name, value, self.now())

    def act(self, *actions: Action, as_one: bool = False, by_coach: bool = False) -> None:
        """Raises Illegal at the first refusal; the actions before it stand."""
        if self.current.won and actions[0] == UNDO:
            # The win stands. Whatever follows it is practice.
            self.current = self._practice(self.game.deal, self.game.actions, self.record.marks)
        before = self.record
        try:
            self.current.act(actions, self.now(), as_one=as_one)
        finally:
            if by_coach and self.current.won:
                self.current.record = self.record.marked(SHOWN)
            if self.record is not before:
                self._save()

    def amend(self, record: Record) -> None:
        """Saves a change to the record that is no action. A win keeps its time."""
        self.current.record = record
        if record.state != WON:
            self.current.touch(PLAYING, self.now())
        self._save()

    def peek_at(self, deal: Deal) -> None:
        """Its hidden cards were seen, by the coach or in somebody else's game."""
        if deal == self.game.deal and not self.current.won and ASSISTED not in self.record.marks:
            self.amend(self.record.marked(ASSISTED))
        self.dealer.note_seen(deal)

    def save_clock(self) -> None:
        seconds = self.current.played_ms // 1000
        if seconds > self.record.seconds and self.store.current(slot_of(self.record)) == self.record:
            self.current.record = self.record._replace(seconds=seconds)
            self._save()

    def restart(self) -> None:
        self.left = None
        if self.current.won:
            self.deal_again(self.record)
        else:
            self.current.restart(self.now())
            self._save()

    def return_to_attempt(self, number: int | None) -> None:
        self.left = None
        self.current.return_to(number, self.now())
        self._save()

    def new_game(self) -> None:
        self._change_to(self._fresh(), LEFT)

    def deal_again(self, record: Record) -> None:
        self.check_day(record.deal)
        marks = "".join(mark for mark in record.marks if mark in DEALT_MARKS)
        self._change_to(RecordedGame.begin(record.deal, self.now(), marks + self._inherited(record.deal)), LEFT)

    def open_deal(self, deal: Deal) -> None:
        """Takes up the player's unfinished game of that deal, or deals it."""
        self.check_day(deal)
        inherited = self._inherited(deal)
        for game in self._unfinished_of(deal):
            if (UNCOUNTED in game.marks) == (UNCOUNTED in inherited):
                self.resume(game)
                return
        self._change_to(RecordedGame.begin(deal, self.now(), inherited + LINKED * (deal.day is None)), PLAYING)

    def open_position(self, deal: Deal, actions: Sequence[Action]) -> None:
        """As practice. Moves that the player has not made show hidden cards, as watching them would."""
        self.check_day(deal)
        opened = self._practice(deal, actions, self._inherited(deal) + LINKED)
        games, line = self._unfinished_of(deal), line_after(opened.game.actions)
        if again := next((game for game in games if UNCOUNTED in game.marks and game.log == opened.record.log), None):
            self.resume(again)
            return
        own = (line_after(logs.unpack(game.log)) for game in games if UNCOUNTED not in game.marks)
        is_own = UNDO not in actions and any(mine[: len(line)] == line for mine in own)
        self._change_to(opened, PLAYING)
        if not is_own:
            self.dealer.note_seen(deal)

    def resume(self, record: Record) -> None:
        """Takes up a game that was waiting or left, which then no longer counts as lost."""
        self.save_clock()
        lines = self.store.lines_of(record.id)
        if record.steps and not lines:
            raise Illegal(GONE)
        resumed = RecordedGame(next((line for line in lines if line.log.startswith(record.log)), record))
        if not resumed.won:
            resumed.touch(PLAYING, self.now(), lines)
        self._change_to(resumed, PLAYING)

    def give_up(self, record: Record) -> None:
        if record.id == self.record.id:
            self.new_game()
        elif (latest := next(iter(self.store.lines_of(record.id)), None)) and latest.state == PLAYING:
            self._set_aside(latest, LEFT)
            if (in_slot := self.store.current(slot_of(latest))) and in_slot.id == latest.id:
                self.store.save(self.store.lines_of(latest.id)[0])
            self._home = "", None

    def return_home(self) -> None:
        if home := self._find_home():
            self.resume(home)
        elif self.record.is_daily:
            kept = self._load(ORDINARY)
            self._change_to(kept if kept and kept.record.state != LEFT else self._fresh(), PLAYING)
        else:
            self._home = "", None
            raise Illegal(GONE)

    def refresh(self, *, follow: bool) -> bool:
        """Catches up with the store. True if the table changed.

        A game that another tab merely displaced stays on this table. With `follow`, the newcomer takes its place.
        """
        self.settings, self._home = self.store.settings(), ("", None)
        mine, slot = self.record, slot_of(self.record)
        latest = self.store.current(slot)
        arrived, self._in_slot = latest and latest.id != self._in_slot, latest.id if latest else ""
        if latest and latest.id != mine.id and not (follow and arrived):
            line = next((line for line in self.store.lines_of(mine.id) if line.log.startswith(mine.log)), None)
            if line and line.state == PLAYING:
                latest = line
            elif not arrived and line and line.state == mine.state:
                return False
            elif mine.state != PLAYING or not mine.steps:
                latest = mine if LINKED in mine.marks + latest.marks and (line or not mine.steps) else latest
        if latest and latest.state != LEFT and (latest.id, latest.deal_id, latest.log) == (*mine[:2], mine.log):
            self.current.following(latest)
            return False
        self.current = self._opened(latest) or self._load(slot) or self._load(ORDINARY) or self._put(self._fresh())
        return True

    def check_day(self, deal: Deal) -> None:
        if deal.day is not None and deal.day > self.today:
            raise Illegal(FUTURE_DAY, day=date_of(deal.day))
        if deal.day is not None and deal.day < FIRST_DAILY:
            raise Illegal(EARLY_DAY, day=date_of(FIRST_DAILY))

    def _fresh(self) -> RecordedGame:
        deal, marks = self.dealer.deal(self.settings)
        return RecordedGame.begin(deal, self.now(), marks)

    def _practice(self, deal: Deal, actions: Sequence[Action], marks: str) -> RecordedGame:
        return RecordedGame.begin(deal, self.now(), marks.replace(SHOWN, "") + UNCOUNTED, actions)

    def _inherited(self, deal: Deal) -> str:
        """Hidden cards once seen stay seen, and a deal counts only until it is won."""
        games = self.store.games_of(deal.id)
        seen = self.dealer.was_seen(deal) or any(ASSISTED in game.marks for game in games)
        return ASSISTED * seen + UNCOUNTED * (deal.is_position or any(game.is_win for game in games))

    def _unfinished_of(self, deal: Deal) -> list[Record]:
        """The latest first, with an untouched deal in its slot, which is in no history."""
        games = sorted(self.store.games_of(deal.id), key=lambda game: -game.played_at(self.now()))
        in_slot = self.store.current(ORDINARY if deal.day is None else DAILY)
        games += [in_slot] if in_slot and in_slot.deal_id == deal.id and not in_slot.steps else []
        return [game for game in games if game.state != WON and game.has_replay]

    def _find_home(self) -> Record | None:
        here, now = self.record, self.now()
        if here.is_daily:
            kept = self.store.current(ORDINARY)
            return kept if kept and kept.steps and kept.state == PLAYING else None
        # The first release filed the game that a link displaced as left, and named it in a note.
        for game_id in filter(None, self.store.saves.notes(self._aside_key)[-1:]):
            for game in self.store.lines_of(game_id)[:1]:
                if game.id != here.id and game.state == LEFT and game.has_replay:
                    return game
        if LINKED not in here.marks:
            return None
        waiting = (
            game
            for game in self.store.unfinished(now)
            if game.state == PLAYING and not game.has_waited_a_week(now)
            if game.id != here.id and not game.is_daily and UNCOUNTED not in game.marks
            if LINKED not in game.marks or game.began < here.began
        )
        return max(waiting, key=lambda game: (LINKED not in game.marks, game.played_at(now)), default=None)

    def _change_to(self, coming: RecordedGame, state: str) -> None:
        """`state` is what becomes of the game on the table. Any other that is displaced only waits."""
        self.save_clock()
        shown = self.record
        if shown.steps or (self.left and self.left.id == coming.record.id):
            self.left = None
        line = next((line for line in self.store.lines_of(shown.id) if line.log.startswith(shown.log)), None)
        if line and line.id != coming.record.id and line.state == PLAYING:
            self.left = self._set_aside(line, state)
            if slot_of(line) != slot_of(coming.record) and self._in_slot == line.id:
                self.store.save(self.left)
        if state == LEFT or self.store.saves.notes(self._aside_key) == [coming.record.id]:
            self.store.saves.set_notes(self._aside_key, [])
        self.current = self._put(coming)

    def _set_aside(self, record: Record, state: str) -> Record:
        aside = record.touched_at(self.now(), state, self.store.lines_of(record.id))
        self.store.file([aside])
        return aside

    def _put(self, coming: RecordedGame) -> RecordedGame:
        if not coming.won and UNCOUNTED not in coming.record.marks and self.dealer.was_seen(coming.game.deal):
            coming.record = coming.record.marked(ASSISTED)
        self._home = "", None
        return self._saved(coming)

    def _save(self) -> None:
        self.current = self._saved(self.current)

    def _saved(self, game: RecordedGame) -> RecordedGame:
        """The game that was saved last, in any tab, is the one that a reload shows."""
        saved, key = self.store.save(game.record), self.store.prefix + "showing"
        if self.store.saves.notes(key) != [slot_of(saved)]:
            self.store.saves.set_notes(key, [slot_of(saved)])
        self._in_slot = saved.id
        return game.following(saved)

    def _load(self, slot: str) -> RecordedGame | None:
        while record := self.store.current(slot):
            if opened := self._opened(record):
                return opened
            self.store.reject(record)
        return None

    @staticmethod
    def _opened(record: Record | None) -> RecordedGame | None:
        try:
            return RecordedGame(record) if record else None
        except (Illegal, Malformed):
            return None
