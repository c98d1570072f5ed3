"""All that one player has saved: the two games on the table, the history, the items and the settings."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from functools import reduce
from itertools import chain

from spider.history.belongings import COUNT_FROM, LESSON, SEEN_DEAL
from spider.history.clock import LAST_TIME
from spider.history.log import ALPHABET
from spider.history.merge import leading, merge
from spider.history.record import MORE_SUITS, PLAYING, WON, Record, parse_record
from spider.history.settings import Settings, parse_settings
from spider.rules.errors import Illegal, Malformed

from .archive import Archive, by_page
from .items import Items
from .migrations import migrate
from .replays import Replays
from .saves import DAMAGED, Rows, Saves

# The ordinary game and the Daily Deal each have a slot of their own.
ORDINARY, DAILY = "game", "daily"
SLOTS = (ORDINARY, DAILY)
RESERVE = 400_000  # characters that a large import leaves free: the longest game in both slots, and both filed
LATEST_LEFT = 10  # among the unfinished games


def slot_of(record: Record) -> str:
    return DAILY if record.is_daily else ORDINARY


class Store:
    def __init__(self, saves: Saves, profile: str = "") -> None:
        """`profile` keeps an account's data apart from the signed-out player's and from other accounts'."""
        self.saves = saves
        self.prefix = f"@{profile}:" if profile else ""
        # Told the IDs of games that are about to change, other than through `absorb(..., synced=True)`.
        self.watchers: list[Callable[[list[str]], None]] = []
        self._archive = Archive(saves, self.prefix)
        self._replays = Replays(saves, self._archive, self._tell_watchers)
        self._written: dict[str, tuple[str, Record]] = {}  # by slot, so that a move need not parse what it just wrote
        self.items = Items(saves, self.prefix)
        migrate(saves, self.prefix, self.items)
        if self.settings().lesson_items():
            self.save_settings(Settings())

    def settings(self) -> Settings:
        return reduce(Settings.merged, self.saves.rows(self.prefix + "settings", parse_settings).read, Settings())

    def save_settings(self, settings: Settings, now: int = LAST_TIME) -> Settings:
        found = self.saves.rows(self.prefix + "settings", parse_settings)
        merged = reduce(lambda one, other: one.merged(other, now), found.read, settings)
        # Settings from an earlier release have the finished lessons among them, and an account may still send such.
        self.items.merge(merged.lesson_items())
        merged = merged.without_lessons()
        self.saves.replace(self.prefix + "settings", found, [merged.write()])
        return merged

    def choose(self, name: str, value: str, now: int) -> Settings:
        return self.save_settings(self.settings().choosing(name, value, now), now)

    def lessons_done(self) -> frozenset[str]:
        return frozenset(self.items.texts(LESSON))

    def finish_lesson(self, name: str) -> None:
        self.items.add(LESSON, name)

    def note_seen(self, deal_id: str) -> None:
        """The player has seen face-down cards of this deal, so no later win of it is unassisted."""
        self.items.add(SEEN_DEAL, deal_id)

    def was_seen(self, deal_id: str) -> bool:
        return self.items.has(SEEN_DEAL, deal_id)

    def count_from(self, time: int, now: int) -> None:
        """Makes the statistics count only games from `time` on, or all games again if it is 0."""
        last_told, _ = self._counting()
        self.items.add(COUNT_FROM, f"{max(now, last_told + 1)},{time}")

    def counting_since(self) -> int:
        _, time = self._counting()
        return time

    def _counting(self) -> tuple[int, int]:
        matches = (re.fullmatch(r"(\d{1,15}),(\d{1,15})", text) for text in self.items.texts(COUNT_FROM))
        return max(((int(match[1]), int(match[2])) for match in matches if match), default=(0, 0))

    def current(self, slot: str) -> Record | None:
        # A slot holds several games if two tabs wrote while storage was refusing. An untouched deal displaces none.
        games = leading(merge(self._slot(slot).read))
        return max(games, key=lambda game: (game.steps > 0, game.touched), default=None)

    def on_table(self) -> set[str]:
        """The IDs of the games in the slots."""
        return {game.id for game in map(self.current, SLOTS) if game}

    def in_slots(self) -> list[Record]:
        """Every copy there that has had an action."""
        return [record for slot in SLOTS for record in self._slot(slot).read if record.steps]

    def read_ahead(self) -> Iterator[None]:
        """Parses the archive a page at a time, so that a long history is ready when it is wanted.

        It also finishes any work with the shelf that an earlier visit left undone.
        """
        for letter in ALPHABET:
            self._replays.tidy(letter)
            yield

    def has_moves(self, record: Record) -> bool:
        """Whether the record has its moves, or `with_moves` can fetch them."""
        return self._replays.has_moves(record)

    def with_moves(self, records: Iterable[Record], done: Callable[[list[Record]], None]) -> None:
        """Calls `done` with the same records in the same order, each with its moves if they can be had.

        It does so at once if none has to be fetched from the shelf, and otherwise later.
        """
        self._replays.fetch(records, done)

    def when_settled(self, done: Callable[[], None]) -> None:
        """Calls `done` once no replay is on its way to the shelf. Only then is `saves.saving` the last word."""
        self.saves.shelf.after_writes(done)

    def tidy(self) -> None:
        """Call it after rows were added to the archive from outside."""
        self.saves.make_room = self._replays.make_room
        for letter in ALPHABET:
            self._replays.tidy(letter)

    def save(self, record: Record) -> Record:
        """Puts a game in its slot, and files what was there. Returns a later copy of it if another tab has one."""
        self._tell_watchers([record])
        return self._save(self._in_the_lead(record))

    def file(self, records: list[Record]) -> None:
        self._tell_watchers(records)
        self._file(records)

    def reject(self, record: Record) -> None:
        """Puts aside a slot's game whose moves turn out not to replay."""
        found = self._slot(slot_of(record))
        others = [other.write() for other in found.read if other != record]
        self.saves.replace(
            self.prefix + slot_of(record), found._replace(damaged=[*found.damaged, record.write()]), others
        )
        self.saves.tell_once(DAMAGED)

    def records(self) -> list[Record]:
        """Every game that has been touched, under way or not, as `merge` gives them."""
        return self._archive.merged_with(self.in_slots())

    def copies_of(self, game_id: str) -> list[Record]:
        archived = self._archive.containing(f",{game_id},", game_id[0])
        return self._with_slots(archived, lambda record: record.id == game_id)

    def copies_of_many(self, ids: Iterable[str]) -> dict[str, list[Record]]:
        """Reads each page once. A game that is not here has no copies."""
        games: dict[str, list[Record]] = {game: [] for game in ids}
        for copy in self._with_slots(self._archive.of_games(games), lambda record: record.id in games):
            games[copy.id].append(copy)
        return games

    def copies_of_deal(self, deal_id: str) -> list[Record]:
        archived = self._archive.containing(f",{deal_id},")
        return self._with_slots(archived, lambda record: record.deal_id == deal_id)

    def games_of(self, deal_id: str) -> list[Record]:
        return leading(self.copies_of_deal(deal_id))

    def wins_of(self, deal_id: str) -> list[Record]:
        return [game for game in self.games_of(deal_id) if game.is_win]

    def dailies(self) -> list[Record]:
        return leading(self._with_slots(self._archive.containing(",daily-"), lambda record: record.is_daily))

    def dailies_in_more_suits(self) -> list[Record]:
        archived = [record for start in MORE_SUITS for record in self._archive.containing(f",{start}")]
        return leading(self._with_slots(archived, lambda record: record.deal_id.startswith(MORE_SUITS)))

    def unfinished(self, now: int, on_table: Container[str] | None = None) -> list[Record]:
        """The games that can be resumed at once: the waiting ones, then the latest left ones. Newest first."""
        if on_table is None:
            on_table = self.on_table()
        games = [game for game in leading(self.records()) if game.state != WON and game.has_replay]
        games.sort(key=lambda game: game.played_at(now), reverse=True)
        waiting = [game for game in games if game.is_waiting(now, on_table)]
        left = [game for game in games if not game.is_waiting(now, on_table)]
        return waiting + left[:LATEST_LEFT]

    def waiting(self, now: int) -> list[Record]:
        """The waiting games, in no order. Unlike `unfinished`, it parses only games that were under way."""
        on_table = self.on_table()
        ids = {record.id for record in [*self._archive.containing(f",{PLAYING},"), *self.in_slots()]}
        return [game for game_id in ids for game in self.copies_of(game_id)[:1] if game.is_waiting(now, on_table)]

    def has_room_for(self, records: list[Record], besides: int = 0) -> bool:
        """Whether absorbing them, and `besides` characters more, would leave room to go on playing."""
        growth = self._archive.growth(record for record in records if record.steps) + besides
        if not growth:
            return True
        # An account lists the ID of each game that it has yet to send.
        outbox = sum(len(f"{record.id} ") for record in records) if self.prefix else 0
        return self.saves.has_room(growth + outbox + min(RESERVE, 10 * growth))

    def absorb(self, records: list[Record], *, synced: bool = False, now: int = LAST_TIME) -> None:
        """Merges games from a backup or another device.

        A game under way there takes a slot that is idle here. If `synced`, it also takes the slot
        of a game that was played less recently, which is filed as still under way.
        """
        if not synced:
            self._tell_watchers(records)
        self._file(records)
        arrived = {record.id for record in records}
        under_way = {record.id for record in records if record.state == PLAYING and record.steps}
        rivals = [lead for lead in leading(chain(*self.copies_of_many(under_way).values())) if lead.state == PLAYING]
        for slot in SLOTS:
            before = here = self.current(slot)
            if here and here.id in arrived:
                lead = next(iter(self.copies_of(here.id)), here)
                here = lead if _replays(lead) else here
            rival = max((r for r in rivals if slot_of(r) == slot), key=lambda r: r.played_at(now), default=None)
            if rival and _gives_way(here, rival, synced, now) and _replays(rival):
                here = rival
            if here and here != before:
                self._save(here)

    def _in_the_lead(self, record: Record) -> Record:
        """The copy that is played last leads, even if another tab's clock was ahead."""
        in_slot = self._slot(slot_of(record)).read
        nobody_came_between = len(in_slot) == 1 and record.goes_on_from(in_slot[0])
        if nobody_came_between or not record.steps:
            return record
        copies = merge([*self.copies_of(record.id), record])
        if copies[0].state == WON or record.log not in (copy.log for copy in copies[1:]):
            return record
        return record.touched_at(record.touched, record.state, copies)

    def _save(self, record: Record) -> Record:
        slot = slot_of(record)
        found = self._slot(slot)
        copies = merge([*found.read, record])
        if record not in copies:
            same_game = [copy for copy in copies if copy.id == record.id]
            record = next((copy for copy in same_game if copy.goes_on_from(record)), same_game[0])
        # History first: if only some writes reach the disk, no game is missing from both places.
        self._file(copy for copy in copies if copy != record or copy.state != PLAYING)
        text = record.write()
        self.saves.replace(self.prefix + slot, found, [text])
        self._written[slot] = text, record
        return record

    def _file(self, records: Iterable[Record]) -> None:
        self.saves.make_room = self._replays.make_room  # whoever is saving makes room among their own replays
        for letter, arrivals in by_page(record for record in records if record.steps).items():
            self._archive.write(letter, self._archive.page(letter).with_arrivals(arrivals))
            self._replays.tidy(letter)

    def _slot(self, slot: str) -> Rows[Record]:
        value = self.saves.get(self.prefix + slot)
        if slot in self._written and self._written[slot][0] == value:
            return Rows([self._written[slot][1]], [], [])
        return self.saves.sort_out(value.split("\n"), parse_record)

    def _with_slots(self, archived: list[Record], wanted: Callable[[Record], bool]) -> list[Record]:
        return merge(filter(wanted, archived + self.in_slots()))

    def _tell_watchers(self, records: Iterable[Record]) -> None:
        if touched := [record.id for record in records if record.steps]:
            for watcher in self.watchers:
                watcher(touched)


def _gives_way(here: Record | None, rival: Record, synced: bool, now: int) -> bool:
    if here is None or not here.steps:
        return True
    if synced:
        return rival.played_at(now) > here.played_at(now)
    return here.state != PLAYING


def _replays(record: Record) -> bool:
    try:
        record.replay()
    except (Illegal, Malformed):
        return False
    return record.has_replay
