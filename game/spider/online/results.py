"""The queue of Daily Deal results.

The queue is the history itself, less the days that the service has settled. So a win cannot miss it, and
as the service counts a result once however often it arrives, sending until it answers is sending exactly once.
"""

from collections.abc import Iterable

from spider.history import log
from spider.history.daily import first_wins, on_its_day
from spider.history.record import ASSISTED, Record
from spider.history.store import Store
from spider.rules.days import date_of
from spider.rules.errors import Malformed
from spider.rules.notation import write_actions

from .api import ask
from .errand import Errand, Trouble
from .protocol import BEST_SCORE, GRACE_DAYS, MOST_RESULT_ACTIONS
from .session import ensure_device

# Beyond the grace, because this device's clock may be wrong and it is the service's that decides.
LOOK_BACK_DAYS = GRACE_DAYS + 5

COUNTED = "counted"
# Refusals that sending again cannot change. Any other failure leaves the result in the queue.
FINAL = ("day_closed", "illegal", "not_won", "too_large")


def counting_wins(store: Store) -> dict[int, Record]:
    return {day: win for day, win in first_wins(store.dailies()).items() if on_its_day(win)}


def settled(store: Store) -> dict[int, str]:
    """For each recent day, COUNTED or the code of the service's last word."""
    notes = (note.partition(",") for note in store.saves.notes(store.prefix + "sent"))
    return {int(day): outcome for day, _, outcome in notes if day.isascii() and day.isdigit() and len(day) < 8}


def settle(store: Store, days: Iterable[int], outcome: str) -> None:
    latest = [*{**settled(store), **dict.fromkeys(days, outcome)}.items()][-4 * LOOK_BACK_DAYS :]
    store.saves.set_notes(store.prefix + "sent", [f"{day},{outcome}" for day, outcome in latest])


def waiting(store: Store, today: int) -> dict[int, Record]:
    if not store.settings().on("send_results"):
        return {}
    done = settled(store)
    wins = sorted(counting_wins(store).items())
    return {day: win for day, win in wins if day >= today - LOOK_BACK_DAYS and day not in done and win.has_replay}


def send_waiting(store: Store, token: str, today: int) -> Errand[None]:
    """As the account if there is a token, else as this device."""
    for day, win in waiting(store, today).items():
        if not store.settings().on("send_results"):
            return
        try:
            yield from _send(store, token, day, win)
        except Trouble as trouble:
            if trouble.code not in FINAL:
                raise
            settle(store, [day], trouble.code)
        else:
            settle(store, [day], COUNTED)


def _send(store: Store, token: str, day: int, win: Record) -> Errand[None]:
    try:
        actions = log.unpack(win.log)
    except Malformed as damage:
        raise Trouble("illegal", str(damage)) from None
    if len(actions) > MOST_RESULT_ACTIONS:
        raise Trouble("too_large", "That game is too long to send.")
    receipt = yield from ask(
        f"days/{date_of(day)}/results",
        {"game": win.id, "moves": write_actions(actions), "assisted": ASSISTED in win.marks},
        token=token,
        device="" if token else ensure_device(store.saves),
    )
    # Only a true receipt takes a result off the queue.
    receipt.word("game", 11), receipt.number("score", most=BEST_SCORE), receipt.flag("ranked")
