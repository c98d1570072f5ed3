"""Limits on guesses and other rare acts. They live in the database, so all workers share them."""

from sqlalchemy import delete, update

from spider.rules.errors import Reason

from .call import Call
from .credentials import digest
from .database import insert
from .limits import Allowance
from .refusal import Refusal
from .tables import attempts


def spend(call: Call, reason: Reason, allowances: dict[str, Allowance]) -> None:
    """Counts one attempt under each key, or refuses and counts none.

    It is counted before it is judged, so guesses that race cannot slip past the limit.
    """
    with call.database.writing() as connection:
        for key, allowance in sorted(allowances.items()):
            connection.execute(
                delete(attempts).where(attempts.c.key_hash == digest(key), attempts.c.expires <= call.now)
            )
            times, expires = connection.execute(
                insert(connection.dialect, attempts)
                .values(key_hash=digest(key), times=1, expires=call.now + 1000 * allowance.seconds)
                .on_conflict_do_update(index_elements=["key_hash"], set_={"times": attempts.c.times + 1})
                .returning(attempts.c.times, attempts.c.expires)
            ).one()
            if times > allowance.times:
                seconds = max(1, -((call.now - expires) // 1000))
                raise Refusal(reason, retry_after=seconds, count=-(-seconds // 60))


def refund(call: Call, allowances: dict[str, Allowance]) -> None:
    """A right password was no guess."""
    with call.database.writing() as connection:
        for key in sorted(allowances):
            spent = (attempts.c.key_hash == digest(key)) & (attempts.c.times > 0)
            connection.execute(update(attempts).where(spent).values(times=attempts.c.times - 1))
