"""Moves a history from one profile to another on this device: into an account, or out of a deleted one.

Each part is written to its new place and then removed from its old one. Writes reach storage in order, so nothing is
lost if they stop halfway, and a long history never needs room for two copies.
"""

from spider.history.log import ALPHABET
from spider.history.record import parse_record
from spider.history.settings import Settings, parse_settings
from spider.history.store import SLOTS, Store

# What a profile holds besides games and settings. It is not synced.
_NOTES = ("showing", "aside", "peeked", "friends")


def move(source: Store, target: Store) -> None:
    _move_shelves(source, target)
    _move_seats(source, target)
    _copy_settings(source, target)
    saves = source.saves
    for name in _NOTES:
        coming = saves.notes(source.prefix + name)
        staying = [note for note in saves.notes(target.prefix + name) if note not in coming]
        saves.set_notes(target.prefix + name, staying + coming)
        saves.set_notes(source.prefix + name, [])


def _move_shelves(source: Store, target: Store) -> None:
    """Unread, so that lines from a newer version come too. Lines merge when they are read."""
    saves = source.saves
    for name in (f"history:{shelf}" for shelf in ALPHABET):
        if lines := saves.get(source.prefix + name):
            saves.set(target.prefix + name, f"{saves.get(target.prefix + name)}\n{lines}".strip())
            saves.set(source.prefix + name, "")


def _move_seats(source: Store, target: Store) -> None:
    saves = source.saves
    for seat in SLOTS:
        found, seated = saves.lines(source.prefix + seat, parse_record), source.current(seat)
        target.absorb(found.read)
        # A deal that is not yet touched is in no history, but it should not change before the player's eyes.
        if seated and not target.current(seat):
            target.save(seated)
        saves.replace(source.prefix + seat, found, [])


def _copy_settings(source: Store, target: Store) -> None:
    """The table should look and work the same after signing out. Only the consent to sending does not stay behind."""
    settings, key = source.settings(), source.prefix + "settings"
    target.save_settings(settings)
    kept = Settings({name: choice for name, choice in settings.chosen.items() if name != "send_results"})
    source.saves.replace(key, source.saves.lines(key, parse_settings), [kept.write()])
