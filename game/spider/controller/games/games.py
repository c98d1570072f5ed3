"""Which of the player's games is on the table, and every way to change that. Each change is saved at once.

A game that makes way for another stays stored: as abandoned if the player chose a fresh game, or else as waiting.
"""

from collections.abc import Callable, Sequence

from spider.history.record import ASSISTED, LEFT, LINKED, PLAYING, SHOWN, UNCOUNTED, WON, Record
from spider.history.storage.store import DAILY, ORDINARY, Store, slot_of
from spider.rules.actions import UNDO, Action
from spider.rules.days import FIRST_DAILY, date_of, day_at
from spider.rules.deals import Deal
from spider.rules.errors import Illegal, Malformed, Reason
from spider.rules.game import Game
from spider.rules.unknown import has_unknown

from .catching_up import CatchUp, decide
from .dealer import DEALT_MARKS, Dealer
from .recorded_game import RecordedGame
from .seen_cards import shows_new_cards, shows_rehearsed_cards, unseen_counts
from .ways_back import WaysBack, is_visit

FUTURE_DAY = Reason("The Daily Deal of {day} is in the future. It opens that day, at midnight UTC.")
EARLY_DAY = Reason("There is no Daily Deal before {day}.")
GONE = Reason("That game is no longer saved here.")


class Games:
    def __init__(self, store: Store, now: Callable[[], int], local_day: Callable[[int], int] = day_at) -> None:
        self.store = store
        self.now = now
        self.local_day = local_day
        self.settings = store.settings()
        self.dealer = Dealer(store)
        self._ways_back = WaysBack(store)
        self._showing_key = store.prefix + "showing"
        self._homes: dict[str, Record | None] = {}  # the page asks at every tick, so the answer for a game is kept
        self.current = self._load_or_deal(DAILY if store.saves.last_note(self._showing_key) == DAILY else ORDINARY)
        self._seen_in_slot = self.record.id  # the game that this tab last saw in the slot that it plays in
        self._ways_back.migrate(self.record, now())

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
    def local_today(self) -> int:
        return self.local_day(self.now())

    @property
    def home(self) -> Record | None:
        """The player's own unfinished game, while the table holds a visit or a game that is not yet begun."""
        if self.record.steps and not is_visit(self.record):
            return None
        if self.record.id not in self._homes:
            self._homes = {self.record.id: self._find_home()}
        return self._homes[self.record.id]

    @property
    def is_away(self) -> bool:
        return self.record.is_daily or self.home is not None

    @property
    def pays_to_restart(self) -> bool:
        """A Daily Deal that counts has one score, so that nobody can rehearse it and then begin again from 500."""
        return self.record.is_daily and UNCOUNTED not in self.record.marks and not self.current.won

    @property
    def can_be_corrected(self) -> bool:
        """The editor keeps only what can be seen, so it would lose the face-down cards that a saved game names."""
        if not self.game.deal.is_position or self.current.won:
            return False
        return has_unknown(self.game.position) or not self.game.position.out_of_sight()

    @property
    def displaced(self) -> Record | None:
        """The unfinished game that made way for the one on the table."""
        return self._ways_back.displaced_by(self.record)

    @property
    def just_abandoned(self) -> Record | None:
        """The game that New game ended, until the player begins the new one."""
        displaced = None if self.record.steps else self.displaced
        return displaced if displaced and displaced.state == LEFT else None

    def can_spoil(self, deal: Deal) -> bool:
        """Whether seeing a new card of this deal would mark the player's own game of it as assisted."""
        return not {ASSISTED, UNCOUNTED} & set(self._inherited_marks(deal))

    # Changes to the game on the table

    def choose(self, name: str, value: str) -> None:
        self.settings = self.store.choose(name, value, self.now())

    def act(self, *actions: Action, as_one: bool = False) -> None:
        """Raises Illegal if the first action is refused. The caller has made sure of any others."""
        if self.current.won and actions[0] == UNDO:
            # The win stands, and whatever follows it is practice.
            self.current = self._begin_practice(self.game.deal, self.game.actions, self.record.marks)
        unseen, is_first = unseen_counts(self.game.position), not self.record.steps
        self.current.act(actions, self.now(), as_one=as_one)
        if is_first and self.record.is_daily:
            self.current.record = self.record._replace(local_day=self.local_day(self.record.began))
        has_turned_cards = unseen_counts(self.game.position) != unseen
        if has_turned_cards:
            self._mark_if_rehearsed(len(actions))
        if self.current.won:
            self._mark_if_seen(self.current)  # another tab may have looked at its cards
        self._save()
        self._ways_back.note_played(self.record)
        if has_turned_cards:
            self._note_cards_seen_in_practice()

    def amend(self, record: Record) -> None:
        """Saves a change to the record that is no action. A win keeps its time."""
        self.current.record = record
        if record.state != WON:
            self.current.touch(PLAYING, self.now())
        self._save()

    def peek_at(self, deal: Deal) -> None:
        """Notes that its face-down cards were seen, by the coach or in somebody else's game."""
        if deal == self.game.deal and not self.current.won and ASSISTED not in self.record.marks:
            self.amend(self.record.marked(ASSISTED))
        self.store.note_seen(deal.id)

    def save_clock(self) -> None:
        seconds = self.current.played_ms // 1000
        if seconds > self.record.seconds and self.store.current(slot_of(self.record)) == self.record:
            self.current.record = self.record._replace(seconds=seconds)
            self._save()

    def restart(self) -> None:
        if self.current.won:
            self.play_again(self.record)
        else:
            self.current.restart(self.now())
            self._save()

    def return_to_attempt(self, number: int | None) -> None:
        self.current.return_to(number, self.now())
        self._save()

    # Changes of game. Each makes all its checks before it changes anything.

    def new_game(self) -> None:
        self._change_to(self._deal_fresh(), outgoing=LEFT)

    def play_again(self, record: Record) -> None:
        self.check_day(record.deal)
        marks = "".join(mark for mark in record.marks if mark in DEALT_MARKS) + self._inherited_marks(record.deal)
        self._change_to(RecordedGame.begin(record.deal, self.now(), marks), outgoing=LEFT)

    def open_deal(self, deal: Deal) -> None:
        """Takes up the player's unfinished game of that deal, or deals it."""
        self.check_day(deal)
        marks = self._inherited_marks(deal)
        for game in self._unfinished_of(deal):
            if (UNCOUNTED in game.marks) == (UNCOUNTED in marks):
                self.resume(game)
                return
        if not deal.is_daily:
            marks += LINKED
        self._change_to(RecordedGame.begin(deal, self.now(), marks), outgoing=PLAYING)

    def correct(self, deal: Deal) -> None:
        """Replaces a wrongly copied game. The way back still leads to the game from before the copy."""
        displaced = self.displaced
        self._change_to(RecordedGame.begin(deal, self.now(), self._inherited_marks(deal) + LINKED), outgoing=LEFT)
        self._ways_back.note_displaced(displaced, by=self.record)

    def open_practice(self, deal: Deal, actions: Sequence[Action]) -> None:
        self.check_day(deal)
        practice = self._begin_practice(deal, actions, self._inherited_marks(deal) + LINKED)
        for game in self._unfinished_of(deal):
            if UNCOUNTED in game.marks and game.log == practice.record.log:
                self.resume(game)
                return
        self._change_to(practice, outgoing=PLAYING)
        self._note_cards_seen_in_practice()

    def end_practice(self, game_before: Record) -> None:
        self._change_to(self._taken_up(game_before), outgoing=LEFT)
        self._ways_back.note_displaced(None, by=self.record)

    def resume(self, record: Record, attempt: int | None = None) -> None:
        """Takes up a game that was waiting or abandoned, which then no longer counts as lost."""
        resumed = self._taken_up(record)
        if attempt is not None:
            resumed.return_to(attempt, self.now())
        self._change_to(resumed, outgoing=PLAYING)

    def give_up(self, record: Record) -> None:
        if record.id == self.record.id:
            self.new_game()
            return
        copies = self.store.copies_of(record.id)
        if copies and copies[0].state == PLAYING:
            abandoned = self._set_aside(copies[0], LEFT)
            in_slot = self.store.current(slot_of(abandoned))
            if in_slot and in_slot.id == abandoned.id:
                self.store.save(abandoned)
            self._homes.clear()

    def return_home(self) -> None:
        self._homes.clear()
        if home := self.home:
            self.resume(home)
        elif self.record.is_daily:
            kept = self._load(ORDINARY)
            self._change_to(kept if kept and kept.record.state != LEFT else self._deal_fresh(), outgoing=PLAYING)
        else:
            raise Illegal(GONE)

    def refresh(self, *, from_other_tab: bool) -> bool:
        """Catches up with the store. Returns True if the table changed."""
        self.settings = self.store.settings()
        self._homes.clear()
        mine, slot = self.record, slot_of(self.record)
        in_slot, stored = self.store.current(slot), self._stored_copy(mine)
        slot_changed = in_slot is not None and in_slot.id != self._seen_in_slot
        self._seen_in_slot = in_slot.id if in_slot else ""
        decision = decide(mine, stored, in_slot, slot_changed=slot_changed, from_other_tab=from_other_tab)
        if decision is CatchUp.STAY:
            return False
        latest = stored if decision is CatchUp.FOLLOW_OWN_GAME else in_slot
        if latest and latest.state != LEFT and _has_same_moves(latest, mine):
            self.current.following(latest)
            return False
        self.current = _opened(latest) or self._load_or_deal(slot)
        return True

    def check_day(self, deal: Deal) -> None:
        if deal.day is not None and deal.day > self.today:
            raise Illegal(FUTURE_DAY, day=date_of(deal.day))
        if deal.day is not None and deal.day < FIRST_DAILY:
            raise Illegal(EARLY_DAY, day=date_of(FIRST_DAILY))

    # Making a game ready

    def _deal_fresh(self) -> RecordedGame:
        deal, marks = self.dealer.deal(self.settings)
        return RecordedGame.begin(deal, self.now(), marks + self._inherited_marks(deal))

    def _begin_practice(self, deal: Deal, actions: Sequence[Action], marks: str) -> RecordedGame:
        return RecordedGame.begin(deal, self.now(), marks.replace(SHOWN, "") + UNCOUNTED, actions)

    def _taken_up(self, record: Record) -> RecordedGame:
        copies = self.store.copies_of(record.id)
        if record.steps and not copies:
            raise Illegal(GONE)
        game = RecordedGame(self._stored_copy(record) or record)
        if _has_same_moves(game.record, self.record):
            game.played_ms = max(game.played_ms, self.current.played_ms)
        if not game.won:
            if self._is_won_already(record):
                game.record = game.record.marked(UNCOUNTED)
            game.touch(PLAYING, self.now(), copies)
        return game

    def _is_won_already(self, record: Record) -> bool:
        """Whether another game has this deal's win. A Daily Deal that was begun on its day outranks a late win."""
        wins = self.store.wins_of(record.deal_id)
        return any(win.began_on_its_day or not record.began_on_its_day for win in wins)

    def _inherited_marks(self, deal: Deal) -> str:
        """Face-down cards that were once seen stay seen, and a deal counts only until it is won."""
        games, marks = self.store.games_of(deal.id), ""
        if self.store.was_seen(deal.id) or any(ASSISTED in game.marks for game in games):
            marks += ASSISTED
        if deal.is_position or any(game.is_win for game in games):
            marks += UNCOUNTED
        return marks

    def _mark_if_seen(self, game: RecordedGame) -> None:
        if UNCOUNTED not in game.record.marks and self.store.was_seen(game.game.deal.id):
            game.record = game.record.marked(ASSISTED)

    def _mark_if_rehearsed(self, latest: int) -> None:
        """A second game of a Daily Deal can still come about, as on a device that had not synced."""
        record = self.record
        if record.is_daily and not {ASSISTED, UNCOUNTED} & set(record.marks):
            own_games = [game for game in self.store.copies_of_deal(record.deal_id) if UNCOUNTED not in game.marks]
            if shows_rehearsed_cards(self.game, latest, own_games):
                self.current.record = record.marked(ASSISTED)

    def _note_cards_seen_in_practice(self) -> None:
        deal = self.game.deal
        if UNCOUNTED in self.record.marks and self.can_spoil(deal):
            own_games = (game for game in self.store.copies_of_deal(deal.id) if UNCOUNTED not in game.marks)
            if shows_new_cards(self.game, own_games):
                self.store.note_seen(deal.id)

    # Finding a game

    def _stored_copy(self, record: Record) -> Record | None:
        """The one that has gone on from this record, or is the same."""
        return next((copy for copy in self.store.copies_of(record.id) if copy.goes_on_from(record)), None)

    def _unfinished_of(self, deal: Deal) -> list[Record]:
        """The latest first."""
        games = sorted(self.store.games_of(deal.id), key=lambda game: game.played_at(self.now()), reverse=True)
        in_slot = self.store.current(DAILY if deal.is_daily else ORDINARY)
        if in_slot and in_slot.deal_id == deal.id and not in_slot.steps:  # an untouched game is in no history
            games.append(in_slot)
        return [game for game in games if game.state != WON and game.has_replay]

    def _find_home(self) -> Record | None:
        practised = self.displaced if UNCOUNTED in self.record.marks else None
        if practised and practised.state == PLAYING and UNCOUNTED not in practised.marks:
            return practised
        kept = self.store.current(ORDINARY) if self.record.is_daily else None
        if kept and kept.steps and kept.state == PLAYING and UNCOUNTED not in kept.marks:
            return kept
        own = self._ways_back.own_game()
        return own if own and own.id != self.record.id else None

    def _load_or_deal(self, slot: str) -> RecordedGame:
        return self._load(slot) or self._load(ORDINARY) or self._saved(self._deal_fresh())

    def _load(self, slot: str) -> RecordedGame | None:
        while record := self.store.current(slot):
            if opened := _opened(record):
                return opened
            self.store.reject(record)
        return None

    # Saving

    def _change_to(self, coming: RecordedGame, *, outgoing: str) -> None:
        """`outgoing` is the state that the game on the table is left in."""
        if coming.record.id != self.record.id:
            self.save_clock()
            self._make_way_for(coming.record, outgoing)
        if not coming.won:
            self._mark_if_seen(coming)
        self._homes.clear()
        self.current = self._saved(coming)

    def _make_way_for(self, coming: Record, state: str) -> None:
        # An untouched game is nothing to go back to, so New game twice still leads back to the one before.
        displaced = None if self.record.steps else self.displaced
        stored = self._stored_copy(self.record)
        if stored and stored.state == PLAYING:
            self._ways_back.note_played(stored)
            displaced = self._set_aside(stored, state)
            if slot_of(stored) != slot_of(coming) and self._seen_in_slot == stored.id:
                self.store.save(displaced)
        self._ways_back.note_displaced(None if displaced and displaced.id == coming.id else displaced, by=coming)

    def _set_aside(self, record: Record, state: str) -> Record:
        aside = record.touched_at(self.now(), state, self.store.copies_of(record.id))
        self.store.file([aside])
        if state == LEFT:
            self._ways_back.note_given_up(aside)
        return aside

    def _save(self) -> None:
        self.current = self._saved(self.current)

    def _saved(self, game: RecordedGame) -> RecordedGame:
        """The game that was saved last, in any tab, is the one that a reload shows."""
        saved = self.store.save(game.record)
        if self.store.saves.notes(self._showing_key) != [slot_of(saved)]:
            self.store.saves.set_notes(self._showing_key, [slot_of(saved)])
        self._seen_in_slot = saved.id
        return game.following(saved)


def _has_same_moves(one: Record, other: Record) -> bool:
    return (one.id, one.deal_id, one.log) == (other.id, other.deal_id, other.log)


def _opened(record: Record | None) -> RecordedGame | None:
    try:
        return RecordedGame(record) if record else None
    except (Illegal, Malformed):
        return None
