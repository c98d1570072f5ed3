"""An account's items: lessons, friends' results and the like. They never change, so they merge by union.

The service checks each row's form and does not know the kinds, so the game can add one without it.
"""

from sqlalchemy import Connection, select

from spider.history.belongings import parse_item
from spider.online.protocol import PAGE_CHARACTERS, PAGE_ITEMS

from . import refusals, room
from .call import Call
from .credentials import digest
from .refusal import Refusal
from .sessions import Account
from .tables import items


def checked(rows: list[str]) -> dict[str, str]:
    """By their hashes."""
    if len(rows) > PAGE_ITEMS:
        raise Refusal(refusals.TOO_MUCH_AT_ONCE)
    return {digest(row): row for row in (parse_item(row).write() for row in rows)}


def store(connection: Connection, call: Call, account: Account, sent: dict[str, str]) -> Account:
    """Returns the account with its counts brought up to date."""
    held = set(connection.scalars(select(items.c.hash).where(items.c.account == account.id, items.c.hash.in_(sent))))
    new = {key: row for key, row in sent.items() if key not in held}
    if not new:
        return account
    limits, characters = call.limits, account.item_characters + sum(map(len, new.values()))
    if characters > limits.account_item_characters:
        raise Refusal(refusals.TOO_MANY_ITEMS, most=limits.account_item_characters)
    room.check_room(connection, call)
    rows = [
        {"account": account.id, "hash": key, "text": row, "sequence": sequence}
        for sequence, (key, row) in enumerate(new.items(), account.sequence + 1)
    ]
    connection.execute(items.insert(), rows)
    return account._replace(sequence=account.sequence + len(rows), item_characters=characters)


def page(connection: Connection, account: Account, cursor: int) -> tuple[dict[int, str], int]:
    """The next items, by their place in the account's sequence, and the cursor up to which there are no others."""
    newer = select(items.c.sequence, items.c.text).where(items.c.account == account.id, items.c.sequence > cursor)
    found: dict[int, str] = {}
    characters = 0
    for sequence, row in connection.execute(newer.order_by(items.c.sequence).limit(PAGE_ITEMS + 1)).all():
        characters += len(row)
        if len(found) == PAGE_ITEMS or characters > PAGE_CHARACTERS:
            return found, sequence - 1
        found[sequence] = row
    return found, account.sequence


def everything(connection: Connection, account: Account) -> list[str]:
    return list(
        connection.scalars(select(items.c.text).where(items.c.account == account.id).order_by(items.c.sequence))
    )
