"""An account's life: sign up, sign in, recover, change, delete."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, delete, update

from spider.history.settings import Settings

from . import attempts, credentials, results, sessions, tables
from .call import Call
from .database import insert
from .messages import PasswordChange, Profile, Recovery, Session, SignIn, SignUp
from .refusal import Refusal
from .sessions import Account
from .tables import accounts


def profile(account: Account) -> Profile:
    return Profile(id=account.id, name=account.name, listed=account.listed)


def sign_up(call: Call, form: SignUp) -> Session:
    name = credentials.checked_name(form.name)
    attempts.spend(call, "sign-ups from this address", {f"sign up {call.address}": call.limits.sign_ups})
    code = credentials.new_recovery_code()
    account = Account(
        id=secrets.token_hex(8),
        name=name,
        name_key=credentials.name_key(name),
        password_hash=credentials.hash_new_password(form.password, name),
        recovery_hash=credentials.recovery_digest(code),
        listed=form.listed,
        created=call.now,
        sequence=0,
        settings=Settings().write(),
        settings_sequence=0,
        game_count=0,
        characters=0,
    )
    with call.database.writing() as connection:
        adding = insert(connection.dialect, accounts).on_conflict_do_nothing().returning(accounts.c.id)
        if not connection.scalar(adding, account._asdict()):
            raise Refusal("name_taken", "That name is taken. Choose another, or sign in if it is yours.")
        return _admit(connection, call, account, code)


def sign_in(call: Call, form: SignIn) -> Session:
    wrong = Refusal("wrong_password", "The name or the password is wrong.")
    account = _named(call, form.name)
    if not _knows_password(call, credentials.name_key(form.name), account, form.password) or not account:
        raise wrong
    with call.database.writing() as connection:
        unchanged = (accounts.c.id == account.id) & (accounts.c.password_hash == account.password_hash)
        if not sessions.find_account(connection, unchanged, lock=True):
            raise wrong
        return _admit(connection, call, account)


def recover(call: Call, form: Recovery) -> Session:
    """A code works once. It has no limit by name, so guesses at the password cannot block it."""
    wrong = Refusal("wrong_code", "The name or the recovery code is wrong.")
    attempts.spend(call, "tries", {f"recover {call.address}": call.limits.guesses_from_address})
    account = _named(call, form.name)
    if not account or not secrets.compare_digest(
        account.recovery_hash, credentials.recovery_digest(form.recovery_code)
    ):
        raise wrong
    hashed, code = credentials.hash_new_password(form.new_password, account.name), credentials.new_recovery_code()
    with call.database.writing() as connection:
        unused = (accounts.c.id == account.id) & (accounts.c.recovery_hash == account.recovery_hash)
        if not sessions.find_account(connection, unused, lock=True):
            raise wrong
        change(connection, account, password_hash=hashed, recovery_hash=credentials.recovery_digest(code))
        sessions.end_all(connection, account)
        return _admit(connection, call, account, code)


def change_password(call: Call, form: PasswordChange) -> None:
    confirmed = _confirm(call, form.password)
    hashed = credentials.hash_new_password(form.new_password, confirmed.name)
    with _changing(call, confirmed) as connection:
        change(connection, confirmed, password_hash=hashed)
        sessions.end_others(connection, call, confirmed)


def replace_recovery_code(call: Call, password: str) -> str:
    confirmed, code = _confirm(call, password), credentials.new_recovery_code()
    with _changing(call, confirmed) as connection:
        change(connection, confirmed, recovery_hash=credentials.recovery_digest(code))
    return code


def set_listed(call: Call, listed: bool) -> Profile:
    with sessions.changing(call) as (connection, account):
        change(connection, account, listed=listed)
    return profile(account._replace(listed=listed))


def delete_account(call: Call, password: str) -> None:
    confirmed = _confirm(call, password)
    with _changing(call, confirmed) as connection:
        results.remove(connection, tables.results.c.account == confirmed.id)
        connection.execute(delete(accounts).where(accounts.c.id == confirmed.id))


def change(connection: Connection, account: Account, **values: object) -> None:
    connection.execute(update(accounts).where(accounts.c.id == account.id).values(values))


def _admit(connection: Connection, call: Call, account: Account, recovery_code: str | None = None) -> Session:
    if call.device:
        results.adopt(connection, call.device, account.id)
    token = sessions.begin(connection, call, account)
    return Session(account=profile(account), token=token, recovery_code=recovery_code)


def _named(call: Call, name: str) -> Account | None:
    key = credentials.name_key(name)
    if not key.isprintable():  # nobody has such a name, and PostgreSQL cannot look for a NUL
        return None
    with call.database.reading() as connection:
        return sessions.find_account(connection, accounts.c.name_key == key)


def _knows_password(call: Call, name_key: str, account: Account | None, password: str) -> bool:
    allowances = {
        f"guess from {call.address}": call.limits.guesses_from_address,
        f"guess both {call.address} {name_key}": call.limits.guesses_at_name_from_address,
        f"guess name {name_key}": call.limits.guesses_at_name,
    }
    attempts.spend(call, "wrong passwords", allowances)
    known = credentials.is_password(password, account.password_hash if account else None)
    if known:
        attempts.refund(call, allowances)
    return known


def _confirm(call: Call, password: str) -> Account:
    """A token alone, as on a device left signed in, cannot take an account over or destroy it."""
    with call.database.reading() as connection:
        account = sessions.signed_in(connection, call)
    if not _knows_password(call, account.name_key, account, password):
        raise Refusal("wrong_password", "The password is wrong.")
    return account


@contextmanager
def _changing(call: Call, confirmed: Account) -> Iterator[Connection]:
    """Hashing is slow and holds no lock, so the password may have changed since it was confirmed."""
    with sessions.changing(call) as (connection, account):
        if account.password_hash != confirmed.password_hash:
            raise Refusal("wrong_password", "The password has just been changed.")
        yield connection
