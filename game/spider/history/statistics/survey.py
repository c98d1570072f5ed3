"""The old names of variant_history.py."""

from collections.abc import Iterator

from spider.history.record import Record
from spider.history.storage.store import Store

from .variant_history import VariantHistory, variant_history

Survey = VariantHistory
survey = variant_history


def latest(_store: Store, found: Survey, most: int, now: int) -> list[Record]:
    return found.latest(most, now)


def skim(store: Store, _variant: str) -> Iterator[None]:
    return store.read_ahead()
