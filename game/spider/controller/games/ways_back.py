"""Two notes that lead back to a game that is no longer on the table. They outlast a reload."""

from spider.history.record import LINKED, PLAYING, UNCOUNTED, WON, Record
from spider.history.storage.store import Store

OWN_GAME, DISPLACED = "aside", "left"


def is_visit(record: Record) -> bool:
    """Whether a game is one that the player looks in on, and then returns from."""
    return record.is_daily or LINKED in record.marks or UNCOUNTED in record.marks


class WaysBack:
    def __init__(self, store: Store) -> None:
        self._store = store

    def own_game(self) -> Record | None:
        """The unfinished game that My game leads to."""
        return self._unfinished(self._read(OWN_GAME))

    def note_played(self, record: Record) -> None:
        """A game from a link becomes the player's own only if they have no other."""
        if not record.steps or record.state != PLAYING or record.is_daily or UNCOUNTED in record.marks:
            return
        if self._read(OWN_GAME) != record.id and (LINKED not in record.marks or self.own_game() is None):
            self._write(OWN_GAME, record.id)

    def note_given_up(self, record: Record) -> None:
        if self._read(OWN_GAME) == record.id:
            self._write(OWN_GAME, "")

    def displaced_by(self, record: Record) -> Record | None:
        """The unfinished game that made way for this one."""
        newcomer, _, displaced = self._read(DISPLACED).partition(" ")
        return self._unfinished(displaced) if newcomer == record.id else None

    def note_displaced(self, displaced: Record | None, by: Record) -> None:
        self._write(DISPLACED, f"{by.id} {displaced.id}" if displaced else "")

    def migrate(self, on_table: Record, now: int) -> None:
        """The second release kept no note of the player's own game, and looked for it in the history."""
        if LINKED in on_table.marks and not self._store.saves.notes(self._store.prefix + OWN_GAME):
            waiting = [game for game in self._store.waiting(now) if not is_visit(game)]
            self._write(OWN_GAME, max(waiting, key=lambda game: game.played_at(now)).id if waiting else "")

    def _unfinished(self, game_id: str) -> Record | None:
        copies = self._store.copies_of(game_id) if game_id else []
        return copies[0] if copies and copies[0].state != WON else None

    def _read(self, key: str) -> str:
        return self._store.saves.last_note(self._store.prefix + key)

    def _write(self, key: str, note: str) -> None:
        self._store.saves.set_notes(self._store.prefix + key, [note])
