"""An account's life: sign up, sign in, recover, change, delete."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, update

from spider.history.settings import Settings

from . import attempts, credentials, refusals, results, room, sessions
from .call import Call
from .database import insert
from .messages import PasswordChange, Profile, Recovery, SignIn, SignUp
from .outcomes import Change
from .refusal import Refusal
from .sessions import Account
from .tables import accounts


def sign_up(call: Call, form: SignUp, change: Change) -> None:
    name = credentials.checked_name(form.name)
    credentials.check_password(form.password, name)
    attempts.spend(call, refusals.TOO_MANY_SIGN_UPS, {f"sign up {call.address}": call.limits.sign_ups})
    account = Account(
        id=secrets.token_hex(8),
        name=name,
        name_key=credentials.name_key(name),
        password_hash=credentials.hash_password(form.password),
        recovery_hash=credentials.recovery_digest(change.recovery_code),
        listed=form.listed,
        created=call.now,
        settings=Settings().write(),
    )
    with call.database.writing() as connection:
        room.check_room(connection, call)
        adding = insert(connection.dialect, accounts).on_conflict_do_nothing().returning(accounts.c.id)
        if not connection.scalar(adding, account._asdict()):
            raise Refusal(refusals.NAME_TAKEN)
        _admit(connection, call, account, change)


def sign_in(call: Call, form: SignIn, change: Change) -> None:
    wrong = Refusal(refusals.WRONG_NAME_OR_PASSWORD)
    account = _named(call, form.name)
    if not _knows_password(call, credentials.name_key(form.name), account, form.password) or not account:
        raise wrong
    with call.database.writing() as connection:
        unchanged = (accounts.c.id == account.id) & (accounts.c.password_hash == account.password_hash)
        if not sessions.find_account(connection, unchanged, lock=True):
            raise wrong
        _admit(connection, call, account, change)


def recover(call: Call, form: Recovery, change: Change) -> None:
    """A code works once. It has no limit by name, so guesses at the password cannot block it."""
    wrong = Refusal(refusals.WRONG_CODE)
    attempts.spend(call, refusals.TOO_MANY_CODES, {f"recover {call.address}": call.limits.guesses_from_address})
    account = _named(call, form.name)
    if not account or not secrets.compare_digest(
        account.recovery_hash, credentials.recovery_digest(form.recovery_code)
    ):
        raise wrong
    credentials.check_password(form.new_password, account.name)
    hashed = credentials.hash_password(form.new_password)
    with call.database.writing() as connection:
        unused = (accounts.c.id == account.id) & (accounts.c.recovery_hash == account.recovery_hash)
        if not sessions.find_account(connection, unused, lock=True):
            raise wrong
        store(connection, account, password_hash=hashed)
        _store_new_code(connection, account, change)
        sessions.end_all(connection, account)
        _admit(connection, call, account._replace(code_kept=False), change)


def change_password(call: Call, form: PasswordChange, change: Change) -> None:
    confirmed = _confirm(call, form.password)
    credentials.check_password(form.new_password, confirmed.name)
    hashed = credentials.hash_password(form.new_password)
    with _changing(call, confirmed, change) as connection:
        store(connection, confirmed, password_hash=hashed)
        sessions.end_others(connection, call, confirmed)


def replace_recovery_code(call: Call, password: str, change: Change) -> None:
    confirmed = _confirm(call, password)
    with _changing(call, confirmed, change) as connection:
        _store_new_code(connection, confirmed, change)


def note_code_kept(call: Call, code: str) -> None:
    """A code that has been replaced since it was shown changes nothing."""
    with sessions.changing(call) as (connection, account):
        if secrets.compare_digest(account.recovery_hash, credentials.recovery_digest(code)):
            store(connection, account, code_kept=True)


def sign_out_everywhere(call: Call, change: Change) -> None:
    with sessions.changing(call) as (connection, account):
        change.record(connection, account)
        sessions.end_all(connection, account)


def set_listed(call: Call, listed: bool) -> Profile:
    with sessions.changing(call) as (connection, account):
        store(connection, account, listed=listed)
    return account._replace(listed=listed).profile


def delete_account(call: Call, password: str, change: Change) -> None:
    """The account ends in one transaction. Its games may be many, and follow in several."""
    confirmed = _confirm(call, password)
    with _changing(call, confirmed, change) as connection:
        results.withdraw(connection, confirmed.id, call.now)
        sessions.end_all(connection, confirmed)
        blank = dict.fromkeys(("name", "password_hash", "recovery_hash", "settings"), "")
        store(connection, confirmed, deleted=True, name_key=f"\n{confirmed.id}", **blank)
    room.remove_deleted(call.database, confirmed.id)


def exists(call: Call, account: str) -> bool:
    with call.database.reading() as connection:
        return bool(sessions.find_account(connection, accounts.c.id == account))


def store(connection: Connection, account: Account, **values: object) -> None:
    connection.execute(update(accounts).where(accounts.c.id == account.id).values(values))


def _store_new_code(connection: Connection, account: Account, change: Change) -> None:
    store(connection, account, recovery_hash=credentials.recovery_digest(change.recovery_code), code_kept=False)


def _admit(connection: Connection, call: Call, account: Account, change: Change) -> None:
    change.record(connection, account)
    if call.device:
        results.adopt(connection, call.device, account.id)
    sessions.begin(connection, call, account, change.token)


def _named(call: Call, name: str) -> Account | None:
    key = credentials.name_key(name)
    if not key.isprintable():  # nobody has such a name, and PostgreSQL cannot look for a NUL
        return None
    with call.database.reading() as connection:
        return sessions.find_account(connection, accounts.c.name_key == key)


def _knows_password(call: Call, name_key: str, account: Account | None, password: str) -> bool:
    # Guesses count against one password, so the owner who sets a new one is not held up by guesses at the old.
    target = f"{name_key} {account.password_hash if account else ''}"
    allowances = {
        f"guess from {call.address}": call.limits.guesses_from_address,
        f"guess both {call.address} {target}": call.limits.guesses_at_name_from_address,
        f"guess name {target}": call.limits.guesses_at_name,
    }
    attempts.spend(call, refusals.TOO_MANY_PASSWORDS, allowances)
    known = credentials.is_password(password, account.password_hash if account else None)
    if known:
        attempts.refund(call, allowances)
    return known


def _confirm(call: Call, password: str) -> Account:
    """A token alone, as on a device left signed in, cannot take an account over or destroy it."""
    with call.database.reading() as connection:
        account = sessions.signed_in(connection, call)
    if not _knows_password(call, account.name_key, account, password):
        raise Refusal(refusals.WRONG_PASSWORD)
    return account


@contextmanager
def _changing(call: Call, confirmed: Account, change: Change) -> Iterator[Connection]:
    """Hashing is slow and holds no lock, so the password may have changed since it was confirmed."""
    with sessions.changing(call) as (connection, account):
        if account.password_hash != confirmed.password_hash:
            raise Refusal(refusals.PASSWORD_JUST_CHANGED)
        change.record(connection, account)
        yield connection
