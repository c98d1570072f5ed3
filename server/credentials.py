"""Names, passwords, recovery codes and tokens: what is accepted, and how each is kept."""

import hashlib
import secrets
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from spider.online.protocol import LONGEST_NAME, LONGEST_PASSWORD, SHORTEST_NAME, SHORTEST_PASSWORD
from spider.rules.notation import plain

from .refusal import Refusal

# Argon2id with 19 MiB and two passes. Few run at once, so a flood can take neither all memory nor all threads.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_running, _waiting = threading.Semaphore(2), threading.Semaphore(20)

_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L or O to misread
_MISREAD = str.maketrans("ILO", "110", "- ")
_BLANK_LETTERS = "\u115f\u1160\u2800\u034f"  # printable by their category, but they show nothing
_MOST_MARKS = 4  # on one letter; more would be drawn over the neighbouring rows


def digest(secret: str) -> str:
    """For random secrets, which are too long to guess and so need no slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def name_key(name: str) -> str:
    """Names that differ only in case, width or spacing are the same name."""
    return _tidy(_tidy(name).casefold())


def checked_name(typed: str) -> str:
    name = _tidy(typed)
    if not SHORTEST_NAME <= len(name) <= LONGEST_NAME:
        raise Refusal("bad_name", f"A name needs {SHORTEST_NAME} to {LONGEST_NAME} characters.")
    if not name.isprintable() or any(blank in name for blank in _BLANK_LETTERS):
        raise Refusal("bad_name", "A name cannot hold invisible or control characters.")
    if not any(map(str.isalnum, name)):
        raise Refusal("bad_name", "A name needs a letter or a digit.")
    if "M" * (_MOST_MARKS + 1) in "".join(unicodedata.category(letter)[0] for letter in name):
        raise Refusal("bad_name", "A name cannot pile so many accents on one letter.")
    return name


def hash_new_password(password: str, name: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Refusal("bad_password", f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    if name_key(password) == name_key(name):
        raise Refusal("bad_password", "The password cannot be the same as the name.")
    if len(set(password)) < 4:
        raise Refusal("bad_password", "That password is too easy to guess: use more different characters.")
    with _turn_to_hash():
        return _hasher.hash(unicodedata.normalize("NFKC", password))


def is_password(password: str, hashed: str | None) -> bool:
    """Takes as long when there is no such account, and so no hash."""
    typed = unicodedata.normalize("NFKC", password)
    with _turn_to_hash():
        if hashed is None:
            _hasher.hash(typed)
            return False
        try:
            return _hasher.verify(hashed, typed)
        except VerifyMismatchError:
            return False


@contextmanager
def _turn_to_hash() -> Iterator[None]:
    if not _waiting.acquire(blocking=False):
        raise Refusal("unavailable", "The service is busy. Try again in a moment.", retry_after=2)
    try:
        with _running:
            yield
    finally:
        _waiting.release()


def new_recovery_code() -> str:
    """100 random bits, in groups that can be copied by hand."""
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(4))


def recovery_digest(typed: str) -> str:
    return digest("".join(plain(typed).upper().split()).translate(_MISREAD))
