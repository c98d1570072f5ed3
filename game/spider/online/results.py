"""The queue of Daily Deal results.

The queue is the history itself, less the days that the service has settled. So a win cannot miss it, and
as the service counts a result once however often it arrives, sending until it answers is sending exactly once.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from spider.history import log
from spider.history.record import ASSISTED, Record
from spider.history.statistics.daily import first_wins, on_its_day
from spider.history.storage.store import Store
from spider.rules.days import date_of
from spider.rules.errors import Malformed
from spider.rules.notation import write_actions

from .api import ask
from .exchange import Exchange, Failure
from .protocol import BEST_SCORE, GRACE_DAYS, MOST_RESULT_ACTIONS
from .refusals import ILLEGAL_MOVES, TOO_MANY_MOVES, WITHDRAWN
from .session import ensure_device

# Beyond the grace, because this device's clock may be wrong and it is the service's that decides.
LOOK_BACK_DAYS = GRACE_DAYS + 5

SENT_KEY = "sent"
COUNTED = "counted"
NOT_TO_SEND = "deleted"  # it came from a deleted account or from a backup
# Refusals that sending again cannot change. Any other failure leaves the result in the queue.
FINAL = ("day_closed", "illegal", "not_won", "too_large")


def counting_wins(store: Store) -> dict[int, Record]:
    return {day: win for day, win in first_wins(store.dailies()).items() if on_its_day(win)}


def settled(store: Store) -> dict[int, str]:
    """For each recent day, COUNTED, NOT_TO_SEND or the code of the service's last word."""
    notes = (note.partition(",") for note in store.saves.notes(store.prefix + SENT_KEY))
    return {int(day): outcome for day, _, outcome in notes if day.isascii() and day.isdigit() and len(day) < 8}


def settle(store: Store, days: Iterable[int], outcome: str) -> None:
    latest = [*{**settled(store), **dict.fromkeys(days, outcome)}.items()][-4 * LOOK_BACK_DAYS :]
    store.saves.set_notes(store.prefix + SENT_KEY, [f"{day},{outcome}" for day, outcome in latest])


@contextmanager
def importing(store: Store) -> Iterator[None]:
    """Round an import. Its wins may be somebody else's, or ones whose results were deleted, so they are not sent."""
    before = counting_wins(store)
    yield
    if days := sorted(counting_wins(store).keys() - before.keys() - settled(store).keys()):
        settle(store, days[-LOOK_BACK_DAYS:], NOT_TO_SEND)


def waiting(store: Store, today: int) -> dict[int, Record]:
    if not store.settings().on("send_results"):
        return {}
    done = settled(store)
    wins = sorted(counting_wins(store).items())
    return {day: win for day, win in wins if 0 <= today - day <= LOOK_BACK_DAYS and day not in done and win.has_replay}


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
            if failure.error in FINAL:
                settle(store, [day], NOT_TO_SEND if failure.reason == WITHDRAWN else failure.error)
        else:
            settle(store, [day], COUNTED)


def _send(store: Store, token: str, day: int, win: Record) -> Exchange[None]:
    try:
        actions = log.unpack(win.log)
    except Malformed:
        raise Failure(ILLEGAL_MOVES) from None
    if len(actions) > MOST_RESULT_ACTIONS:
        raise Failure(TOO_MANY_MOVES, most=MOST_RESULT_ACTIONS)
    receipt = yield from ask(
        f"days/{date_of(day)}/results",
        {"game": win.id, "moves": write_actions(actions), "assisted": ASSISTED in win.marks},
        token=token,
        device="" if token else ensure_device(store.saves),
    )
    # Only a true receipt takes a result off the queue.
    receipt.word("game", 11), receipt.number("score", most=BEST_SCORE), receipt.flag("ranked")
