"""All that one player has saved: the two games on the table, the history and the settings."""

from collections.abc import Callable, Container, Iterable
from functools import reduce
from itertools import chain

from spider.history.clock import LAST_TIME, is_ahead
from spider.history.merge import leading, merge
from spider.history.record import PLAYING, WON, Record, parse_record
from spider.history.settings import Settings, parse_settings
from spider.rules.errors import Illegal, Malformed

from .archive import Archive
from .saves import DAMAGED, Lines, Saves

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
        self._written: dict[str, tuple[str, Record]] = {}

    def settings(self) -> Settings:
        return reduce(Settings.merged, self.saves.lines(self.prefix + "settings", parse_settings).read, Settings())

    def save_settings(self, settings: Settings, now: int = LAST_TIME) -> Settings:
        found = self.saves.lines(self.prefix + "settings", parse_settings)
        merged = reduce(lambda one, other: one.merged(other, now), found.read, settings)
        self.saves.replace(self.prefix + "settings", found, [merged.write()])
        return merged

    def choose(self, name: str, value: str, now: int) -> Settings:
        return self.save_settings(self.settings().choosing(name, value, now), now)

    def current(self, slot: str) -> Record | None:
        # A tab on an older release deals afresh beside a game that it cannot read. That displaces nothing.
        games = leading(merge(self._slot(slot).read))
        return max(games, key=lambda game: (game.steps > 0, game.touched), default=None)

    def on_table(self) -> set[str]:
        """The IDs of the games in the slots."""
        return {game.id for game in map(self.current, SLOTS) if game}

    def in_slots(self) -> list[Record]:
        """Every line there that has had an action."""
        return [record for slot in SLOTS for record in self._slot(slot).read if record.steps]

    def pages(self) -> list[str]:
        """The archive as it is stored."""
        return self._archive.pages()

    def save(self, record: Record) -> Record:
        """Puts a game in its slot, and files what was there. Returns a later copy of it if another tab has one."""
        self._warn([record])
        return self._save(self._in_the_lead(record))

    def file(self, records: list[Record]) -> None:
        self._warn(records)
        self._archive.file(record for record in records if record.steps)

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
        return self._with_slots(self._archive.all(), lambda _: True)

    def lines_of(self, game_id: str) -> list[Record]:
        archived = self._archive.containing(f",{game_id},", game_id[0])
        return self._with_slots(archived, lambda record: record.id == game_id)

    def lines_of_many(self, ids: Iterable[str]) -> dict[str, list[Record]]:
        """Reads each page once. A game that is not here has no lines."""
        games: dict[str, list[Record]] = {game: [] for game in ids}
        for line in self._with_slots(self._archive.of_games(games), lambda record: record.id in games):
            games[line.id].append(line)
        return games

    def all_lines_of_deal(self, deal_id: str) -> list[Record]:
        archived = self._archive.containing(f",{deal_id},")
        return self._with_slots(archived, lambda record: record.deal_id == deal_id)

    def games_of(self, deal_id: str) -> list[Record]:
        return leading(self.all_lines_of_deal(deal_id))

    def wins_of(self, deal_id: str) -> list[Record]:
        return [game for game in self.games_of(deal_id) if game.is_win]

    def dailies(self) -> list[Record]:
        return leading(self._with_slots(self._archive.containing(",daily-"), lambda record: record.is_daily))

    def unfinished(self, now: int, on_table: Container[str] | None = None) -> list[Record]:
        """The games that can be resumed: those on the table or waiting, then the latest left ones. Newest first."""
        on_table = self.on_table() if on_table is None else on_table
        games = self._resumable({record.id for record in self._with_slots(self._archive.containing(",P,"), bool)})
        waiting = {g.id for g in games if g.state == PLAYING and (g.id in on_table or not g.has_waited_a_week(now))}
        left = sorted(self._archive.left_with_replay(), key=lambda left: (not is_ahead(left[0], now), left))
        # Twice as many as are wanted, since some will have been taken up again.
        games += self._resumable({game for _, game in left[-2 * LATEST_LEFT :]} - {game.id for game in games})
        games.sort(key=lambda game: (game.id in waiting, game.played_at(now)), reverse=True)
        return games[: len(waiting) + LATEST_LEFT]

    def _resumable(self, ids: set[str]) -> list[Record]:
        leads = (lead for game in ids for lead in self.lines_of(game)[:1])
        return [lead for lead in leads if lead.state != WON and lead.has_replay]

    def has_room_for(self, records: list[Record], besides: int = 0) -> bool:
        """Whether absorbing them, and `besides` characters more, would leave room to go on playing."""
        noted = sum(len(record.id) + 1 for record in records) * len(self.watchers)
        growth = self._archive.growth(record for record in records if record.steps) + besides
        return not growth or self.saves.has_room(growth + noted + min(RESERVE, 10 * growth))

    def absorb(self, records: list[Record], *, synced: bool = False, now: int = LAST_TIME) -> None:
        """Merges games from a backup or another device.

        A game under way there takes a slot that is idle here. If `synced`, it also takes the slot
        of a game that was played less recently, which is filed as still under way.
        """
        if not synced:
            self._warn(records)
        self._archive.file(record for record in records if record.steps)
        arrived = {record.id for record in records}
        under_way = {record.id for record in records if record.state == PLAYING and record.steps}
        rivals = [lead for lead in leading(chain(*self.lines_of_many(under_way).values())) if lead.state == PLAYING]
        for slot in SLOTS:
            before = here = self.current(slot)
            if here and here.id in arrived:
                lead = next(iter(self.lines_of(here.id)), here)
                here = lead if _replays(lead) else here
            rival = max((r for r in rivals if slot_of(r) == slot), key=lambda r: r.played_at(now), default=None)
            if rival and _yields(here, rival, synced, now) and _replays(rival):
                here = rival
            if here and here != before:
                self._save(here)

    def _in_the_lead(self, record: Record) -> Record:
        """The line that is played last leads, even if another tab's clock was ahead."""
        in_slot = self._slot(slot_of(record)).read
        if not record.steps or [(line.id, record.log.startswith(line.log)) for line in in_slot] == [(record.id, True)]:
            return record  # nobody came between
        lines = merge([*self.lines_of(record.id), record])
        if lines[0].state == WON or record.log not in (line.log for line in lines[1:]):
            return record
        return record.touched_at(record.touched, record.state, lines)

    def _save(self, record: Record) -> Record:
        self.saves.make_room = self._archive.make_room  # whoever plays gives up their own replays
        slot = slot_of(record)
        found = self._slot(slot)
        lines = merge([*found.read, record])
        if record not in lines:
            same_game = [line for line in lines if line.id == record.id]
            record = next((line for line in same_game if line.log.startswith(record.log)), same_game[0])
        # History first: if only some writes reach the disk, no game is missing from both places.
        self._archive.file(line for line in lines if line.steps and (line != record or line.state != PLAYING))
        text = record.write()
        self.saves.replace(self.prefix + slot, found, [text])
        self._written[slot] = text, record
        return record

    def _slot(self, slot: str) -> Lines[Record]:
        value = self.saves.get(self.prefix + slot)
        if slot in self._written and self._written[slot][0] == value:
            return Lines([self._written[slot][1]], [], [])
        return self.saves.sort_out(value.split("\n"), parse_record)

    def _with_slots(self, archived: list[Record], wanted: Callable[[Record], bool]) -> list[Record]:
        return merge(filter(wanted, archived + self.in_slots()))

    def _warn(self, records: Iterable[Record]) -> None:
        if touched := [record.id for record in records if record.steps]:
            for watcher in self.watchers:
                watcher(touched)


def _yields(here: Record | None, rival: Record, synced: bool, now: int) -> bool:
    if here is None or not here.steps:
        return True
    return rival.played_at(now) > here.played_at(now) if synced else here.state != PLAYING


def _replays(record: Record) -> bool:
    try:
        record.replay()
    except (Illegal, Malformed):
        return False
    return record.has_replay
