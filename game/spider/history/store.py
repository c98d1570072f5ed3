"""All that one player has saved: the two games on the table, the history and the settings."""

from collections.abc import Callable, Iterable
from functools import reduce

from spider.rules.errors import Illegal, Malformed

from .archive import Archive
from .merge import leading, merge
from .record import PLAYING, Record, parse_record
from .saves import DAMAGED, Lines, Saves
from .settings import Settings, parse_settings

# The ordinary game and the Daily Deal each have a seat of their own.
ORDINARY, DAILY = "game", "daily"
SLOTS = (ORDINARY, DAILY)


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

    def save_settings(self, settings: Settings) -> Settings:
        found = self.saves.lines(self.prefix + "settings", parse_settings)
        merged = reduce(Settings.merged, found.read, settings)
        self.saves.replace(self.prefix + "settings", found, [merged.write()])
        return merged

    def current(self, seat: str) -> Record | None:
        return max(leading(merge(self._seat(seat).read)), key=lambda record: record.touched, default=None)

    def save(self, record: Record) -> Record:
        """Seats a game, and files whatever else was there. Returns a later copy of it if another tab has one."""
        self._warn([record])
        return self._save(record)

    def file(self, records: list[Record]) -> None:
        self._warn(records)
        self._archive.file(record for record in records if record.steps)

    def reject(self, record: Record) -> None:
        """Puts aside a seated game whose moves turn out not to replay."""
        found = self._seat(slot_of(record))
        others = [other.write() for other in found.read if other != record]
        self.saves.replace(
            self.prefix + slot_of(record), found._replace(damaged=[*found.damaged, record.write()]), others
        )
        self.saves.tell_once(DAMAGED)

    def records(self) -> list[Record]:
        """Every game that has been touched, under way or not, as `merge` gives them."""
        return self._with_seated(self._archive.all(), lambda _: True)

    def lines_of(self, game_id: str) -> list[Record]:
        shelved = self._archive.containing(f",{game_id},", game_id[0])
        return self._with_seated(shelved, lambda record: record.id == game_id)

    def games_of(self, deal_id: str) -> list[Record]:
        shelved = self._archive.containing(f",{deal_id},")
        return leading(self._with_seated(shelved, lambda record: record.deal_id == deal_id))

    def wins_of(self, deal_id: str) -> list[Record]:
        return [game for game in self.games_of(deal_id) if game.is_win]

    def dailies(self) -> list[Record]:
        return leading(self._with_seated(self._archive.containing(",daily-"), lambda record: record.is_daily))

    def absorb(self, records: list[Record], *, synced: bool = False) -> None:
        """Merges games from a backup or another device.

        A game under way there takes a seat that is idle here. If `synced`, it also takes the seat
        of a game that was played less recently, which is filed as still under way.
        """
        if not synced:
            self._warn(records)
        self._archive.file(record for record in records if record.steps)
        arrived = {record.id for record in records}
        under_way = {record.id for record in records if record.state == PLAYING and record.steps}
        rivals = [lead for game in under_way for lead in self.lines_of(game)[:1] if lead.state == PLAYING]
        for seat in SLOTS:
            before = here = self.current(seat)
            if here and here.id in arrived:
                lead = next(iter(self.lines_of(here.id)), here)
                here = lead if _replays(lead) else here
            rival = max((r for r in rivals if slot_of(r) == seat), key=lambda r: r.touched, default=None)
            if rival and _yields(here, rival, synced) and _replays(rival):
                here = rival
            if here and here != before:
                self._save(here)

    def _save(self, record: Record) -> Record:
        seat = slot_of(record)
        found = self._seat(seat)
        lines = merge([*found.read, record])
        if record not in lines:
            same_game = [line for line in lines if line.id == record.id]
            record = next((line for line in same_game if line.log.startswith(record.log)), same_game[0])
        # History first: if only some writes reach the disk, no game is missing from both places.
        self._archive.file(line for line in lines if line.steps and (line != record or line.state != PLAYING))
        text = record.write()
        self.saves.replace(self.prefix + seat, found, [text])
        self._written[seat] = text, record
        return record

    def _seat(self, seat: str) -> Lines[Record]:
        value = self.saves.get(self.prefix + seat)
        if seat in self._written and self._written[seat][0] == value:
            return Lines([self._written[seat][1]], [], [])
        return self.saves.sort_out(value.split("\n"), parse_record)

    def _with_seated(self, shelved: list[Record], wanted: Callable[[Record], bool]) -> list[Record]:
        seated = [record for seat in SLOTS for record in self._seat(seat).read if record.steps]
        return merge(filter(wanted, shelved + seated))

    def _warn(self, records: Iterable[Record]) -> None:
        if touched := [record.id for record in records if record.steps]:
            for watcher in self.watchers:
                watcher(touched)


def _yields(here: Record | None, rival: Record, synced: bool) -> bool:
    if here is None or not here.steps:
        return True
    return rival.touched > here.touched if synced else here.state != PLAYING


def _replays(record: Record) -> bool:
    try:
        record.replay()
    except (Illegal, Malformed):
        return False
    return record.has_replay
