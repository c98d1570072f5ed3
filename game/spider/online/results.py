"""The queue of Daily Deal results.

The queue is the history itself, less the days that the service has settled. So a win cannot miss it, and
as the service counts a result once however often it arrives, sending until it answers is sending exactly once.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from spider.history import log
from spider.history.belongings import UNRANKED, Item
from spider.history.record import ASSISTED, Record
from spider.history.statistics.daily import first_wins
from spider.history.storage.store import Store
from spider.rules.days import date_of
from spider.rules.errors import Malformed
from spider.rules.notation import write_actions

from .api import ask
from .exchange import Exchange, Failure, wait_for
from .protocol import BEST_SCORE, GRACE_DAYS, MOST_RESULT_ACTIONS
from .refusals import FAILED
from .session import ensure_device

# Beyond the grace, because this device's clock may be wrong and it is the service's that decides.
LOOK_BACK_DAYS = GRACE_DAYS + 5

SENT_KEY = "sent"
COUNTED = "counted"
# Why a win is never ranked. That is one of the person's items, so it goes wherever the win goes.
IMPORTED, ACCOUNT_DELETED = "imported", "deleted"
# Refusals that sending again cannot change. Any other failure leaves the result in the queue.
FINAL = ("day_closed", "illegal", "not_won", "too_large")


def counting_wins(store: Store) -> dict[int, Record]:
    return {day: win for day, win in first_wins(store.dailies()).items() if win.began_on_its_day}


def settled(store: Store) -> dict[int, str]:
    """For each day that needs no sending: COUNTED, the service's refusal, IMPORTED or ACCOUNT_DELETED."""
    why_not = {game: why for game, _, why in (text.partition(",") for text in store.items.texts(UNRANKED))}
    wins = counting_wins(store) if why_not else {}
    return {day: why_not[win.id] for day, win in wins.items() if win.id in why_not} | answers(store)


def answers(store: Store) -> dict[int, str]:
    """The service's last word on each recent day's result that this device has sent."""
    notes = (note.partition(",") for note in store.saves.notes(store.prefix + SENT_KEY))
    return {int(day): outcome for day, _, outcome in notes if day.isascii() and day.isdigit() and len(day) < 8}


def set_answers(store: Store, by_day: dict[int, str]) -> None:
    latest = list(by_day.items())[-4 * LOOK_BACK_DAYS :]
    store.saves.set_notes(store.prefix + SENT_KEY, [f"{day},{outcome}" for day, outcome in latest])


def never_rank(store: Store, wins: Iterable[Record], why: str) -> None:
    store.items.merge(Item(UNRANKED, f"{win.id},{why}") for win in wins)


@contextmanager
def importing(store: Store) -> Iterator[None]:
    """Wrap an import in this. Its wins may be somebody else's, or ones whose results were deleted, so none is sent."""
    before = {win.id for win in counting_wins(store).values()}
    yield
    never_rank(store, [win for win in counting_wins(store).values() if win.id not in before], IMPORTED)


def waiting(store: Store, today: int) -> dict[int, Record]:
    if not store.settings().on("send_results"):
        return {}
    done = settled(store)
    recent = {day: win for day, win in sorted(counting_wins(store).items()) if 0 <= today - day <= LOOK_BACK_DAYS}
    return {day: win for day, win in recent.items() if day not in done and store.has_moves(win)}


def send_waiting(store: Store, token: str, today: int) -> Exchange[None]:
    """As the account if there is a token, else as this device. One that is refused holds up no other."""
    for day, win in waiting(store, today).items():
        if not store.settings().on("send_results"):
            return
        try:
            yield from _send(store, token, day, win)
        except Failure as failure:
            if failure.is_transient or failure.error == "signed_out":
                raise
            if failure.cause == "withdrawn":
                never_rank(store, [win], ACCOUNT_DELETED)
            elif failure.error in FINAL:
                set_answers(store, answers(store) | {day: failure.error})
        else:
            set_answers(store, answers(store) | {day: COUNTED})


def _send(store: Store, token: str, day: int, win: Record) -> Exchange[None]:
    fetched: list[Record] = yield from wait_for(partial(store.with_moves, [win]))
    if not fetched[0].has_replay:
        raise Failure(FAILED)
    try:
        actions = log.unpack(fetched[0].log)
    except Malformed:
        raise Failure(FAILED, error="illegal") from None
    if len(actions) > MOST_RESULT_ACTIONS:
        raise Failure(FAILED, error="too_large")
    receipt = yield from ask(
        f"days/{date_of(day)}/results",
        {"game": win.id, "moves": write_actions(actions), "assisted": ASSISTED in win.marks},
        token=token,
        device="" if token else ensure_device(store.saves),
    )
    # Only a true receipt takes a result off the queue.
    receipt.word("game", 11)
    receipt.number("score", most=BEST_SCORE)
    receipt.flag("ranked")
