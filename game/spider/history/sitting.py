"""A player at the table: which game is on it, and every way to change that. Each change is saved at once."""

from collections.abc import Callable, Sequence

from spider.rules.actions import UNDO, Action
from spider.rules.days import FIRST_DAILY, date_of, day_at
from spider.rules.deals import Deal
from spider.rules.errors import Illegal, Malformed
from spider.rules.game import Game

from .dealer import Dealer
from .record import ASSISTED, LEFT, PLAYING, PROVEN, SHOWN, UNCOUNTED, WON, Record
from .store import DAILY, ORDINARY, Store, slot_of
from .underway import Underway


class Sitting:
    def __init__(self, store: Store, now: Callable[[], int]) -> None:
        self.store = store
        self.now = now
        self.settings = store.settings()
        self.dealer = Dealer(store)
        self.left: Record | None = None  # the game that the last change of game left behind
        self._aside = "".join(store.saves.notes(store.prefix + "aside")[-1:])
        seat = DAILY if store.saves.notes(store.prefix + "showing")[-1:] == [DAILY] else ORDINARY
        self.underway = self._load(seat) or self._load(ORDINARY) or self._seat(self._fresh())

    @property
    def game(self) -> Game:
        return self.underway.game

    @property
    def record(self) -> Record:
        return self.underway.record

    @property
    def today(self) -> int:
        return day_at(self.now())

    @property
    def is_away(self) -> bool:
        """Whether there is another game to return home to."""
        return self.record.is_daily or bool(self._aside)

    @property
    def has_game_waiting(self) -> bool:
        home = self.store.current(ORDINARY) if self.record.is_daily else None
        return bool(home.steps and home.state == PLAYING if home else self._aside)

    def choose(self, name: str, value: str) -> None:
        self.settings = self.store.save_settings(self.store.settings().choosing(name, value, self.now()))

    def act(self, *actions: Action) -> None:
        """Raises Illegal at the first refusal; the actions before it stand."""
        if self.underway.won and actions[0] == UNDO:
            # The win stands. Whatever follows it is practice.
            self.underway = self._seat(self._after(self.game.deal, self.game.actions, self.record.marks))
        before = self.record
        try:
            for action in actions:
                self.underway.act(action, self.now())
        finally:
            if self.record is not before:
                self._save()

    def play_shown(self, actions: Sequence[Action]) -> None:
        """Steps of Show me. If they end the game, the win is not the player's."""
        for action in actions:
            self.underway.act(action, self.now())
        if self.underway.won:
            self.underway.record = self.record.marked(SHOWN)
        self._save()

    def mark_assisted(self) -> None:
        if ASSISTED not in self.record.marks:
            self.underway.record = self.record.marked(ASSISTED)
            self.underway.touch(self.record.state, self.now())
            self._save()
            self.dealer.note_seen(self.game.deal)

    def peek_at(self, deal: Deal) -> None:
        """Watching somebody else's game of a deal shows its hidden cards."""
        if deal == self.game.deal and not self.underway.won:
            self.mark_assisted()
        self.dealer.note_seen(deal)

    def save_clock(self) -> None:
        seconds = self.underway.played_ms // 1000
        if seconds > self.record.seconds and self.store.current(slot_of(self.record)) == self.record:
            self.underway.record = self.record._replace(seconds=seconds)
            self._save()

    def restart(self) -> None:
        if self.underway.won or UNCOUNTED in self.record.marks:
            self.deal_afresh(self.game.deal, PROVEN if PROVEN in self.record.marks else "")
        elif self.game.actions:
            self.underway.restart(self.now())
            self._save()

    def take_back_restart(self, before: Record) -> None:
        if before.id != self.record.id:
            self.go_back(before)
        elif not self.underway.won:
            self.underway.take_back_restart(before, self.now())
            self._save()

    def new_game(self) -> None:
        self._change_to(self._fresh())
        self._set_aside("")

    def visit(self, deal: Deal, actions: Sequence[Action] = ()) -> None:
        """Opens a link. The game that it displaces is set aside, for `return_home`."""
        self.open_deal(deal, actions)
        if self.left and deal.day is None and not self._aside and UNCOUNTED not in self.left.marks:
            self._set_aside(self.left.id)

    def return_home(self) -> None:
        """From the Daily Deal to the ordinary game, or from a link's deal to the game that it displaced."""
        if self.record.is_daily:
            self.open_ordinary()
            return
        aside = self.store.lines_of(self._aside)[:1] if self._aside else []
        if aside and aside[0].has_replay:
            self.go_back(aside[0])
        else:
            self._set_aside("")

    def open_deal(self, deal: Deal, actions: Sequence[Action] = ()) -> None:
        """Takes up the player's unfinished game of that deal, or deals it. Given moves make it practice."""
        self.check_day(deal)
        if actions:
            self._change_to(self._after(deal, actions, self._inherited(deal)))
            return
        seated = self.store.current(DAILY if deal.day is not None else ORDINARY)
        games = [seated] if seated and seated.deal_id == deal.id else []
        if deal.day is not None:
            games += sorted(self.store.games_of(deal.id), key=lambda game: -game.touched)
        practice = UNCOUNTED in self._inherited(deal)
        for game in games:
            if game.state != WON and game.has_replay and (UNCOUNTED in game.marks) == practice:
                self.go_back(game)
                return
        self.deal_afresh(deal)

    def open_ordinary(self) -> None:
        self.save_clock()
        self.left = None
        self.underway = self._seat(self._load(ORDINARY) or self._fresh())

    def deal_afresh(self, deal: Deal, marks: str = "") -> None:
        self.check_day(deal)
        self._change_to(Underway.begin(deal, self.now(), marks + self._inherited(deal)))

    def go_back(self, record: Record) -> None:
        """Takes up a game that was left, which then no longer counts as lost."""
        self.save_clock()
        lines = self.store.lines_of(record.id)
        latest = next((line for line in lines if line.log.startswith(record.log)), record)
        underway = Underway(latest)
        if latest.state != WON:
            underway.touch(PLAYING, max([self.now(), *(line.touched + 1 for line in lines)]))
        self._change_to(underway)
        if record.id == self._aside:
            self._set_aside("")

    def refresh(self) -> bool:
        """Follows what another tab, a backup or an account wrote. True if the game on the table changed."""
        self.settings = self.store.settings()
        seat = slot_of(self.record)
        seated = self.store.current(seat)
        if seated == self.record:
            return False
        if seated and seated.id == self.record.id and seated.log == self.record.log:
            self.underway.record = seated
            self.underway.played_ms = max(self.underway.played_ms, seated.seconds * 1000)
            return False
        self.underway = self._load(seat) or self._load(ORDINARY) or self._seat(self._fresh())
        return True

    def _fresh(self) -> Underway:
        deal, proven = self.dealer.deal(self.settings.variant, self.settings.on("winnable"))
        return Underway.begin(deal, self.now(), PROVEN if proven else "")

    def _after(self, deal: Deal, actions: Sequence[Action], marks: str) -> Underway:
        return Underway.begin(deal, self.now(), marks.replace(SHOWN, "") + UNCOUNTED, actions)

    def _inherited(self, deal: Deal) -> str:
        """Hidden cards once seen stay seen, and a Daily Deal counts only until it is won."""
        games = self.store.games_of(deal.id)
        seen = self.dealer.was_seen(deal) or any(ASSISTED in game.marks for game in games)
        practice = deal.day is not None and any(game.is_win for game in games)
        return ASSISTED * seen + UNCOUNTED * practice

    def check_day(self, deal: Deal) -> None:
        if deal.day is not None and deal.day > self.today:
            raise Illegal(
                f"The Daily Deal of {date_of(deal.day)} is in the future. It opens that day, at midnight UTC."
            )
        if deal.day is not None and deal.day < FIRST_DAILY:
            raise Illegal(f"There is no Daily Deal before {date_of(FIRST_DAILY)}.")

    def _change_to(self, underway: Underway) -> None:
        self.save_clock()
        self.left = None
        leaving = self.store.current(slot_of(underway.record))
        if leaving and leaving.id != underway.record.id and leaving.steps and leaving.state == PLAYING:
            self.left = leaving._replace(state=LEFT, touched=max(self.now(), leaving.touched))
            self.store.file([self.left])
        self.underway = self._seat(underway)

    def _set_aside(self, game_id: str) -> None:
        self._aside = game_id
        self.store.saves.set_notes(self.store.prefix + "aside", [game_id] if game_id else [])

    def _seat(self, underway: Underway) -> Underway:
        if not underway.won and self.dealer.was_seen(underway.game.deal):
            underway.record = underway.record.marked(ASSISTED)
        saved = self.store.save(underway.record)
        self.store.saves.set_notes(self.store.prefix + "showing", [slot_of(saved)])
        return underway if saved == underway.record else Underway(saved)

    def _save(self) -> None:
        saved = self.store.save(self.record)
        if saved != self.record:
            self.underway = Underway(saved)

    def _load(self, seat: str) -> Underway | None:
        while record := self.store.current(seat):
            try:
                return Underway(record)
            except (Illegal, Malformed):
                self.store.reject(record)
        return None
