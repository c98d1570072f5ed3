"""Limits on guesses and other rare acts. They live in the database, so all workers share them."""

from sqlalchemy import delete, update

from .call import Call
from .credentials import digest
from .database import insert
from .limits import Allowance
from .refusal import too_often
from .tables import attempts


def spend(call: Call, what: str, allowances: dict[str, Allowance]) -> None:
    """Counts one attempt under each key, or refuses and counts none.

    It is counted before it is judged, so guesses that race cannot slip past the limit.
    """
    with call.database.writing() as connection:
        connection.execute(delete(attempts).where(attempts.c.expires <= call.now))
    with call.database.writing() as connection:
        for key, allowance in sorted(allowances.items()):
            times, expires = connection.execute(
                insert(connection.dialect, attempts)
                .values(key_hash=digest(key), times=1, expires=call.now + 1000 * allowance.seconds)
                .on_conflict_do_update(index_elements=["key_hash"], set_={"times": attempts.c.times + 1})
                .returning(attempts.c.times, attempts.c.expires)
            ).one()
            if times > allowance.times:
                raise too_often(what, max(1, -((call.now - expires) // 1000)))


def refund(call: Call, allowances: dict[str, Allowance]) -> None:
    """A right password was no guess."""
    with call.database.writing() as connection:
        for key in sorted(allowances):
            spent = (attempts.c.key_hash == digest(key)) & (attempts.c.times > 0)
            connection.execute(update(attempts).where(spent).values(times=attempts.c.times - 1))
