"""Names, passwords, recovery codes and tokens: what is accepted, and how each is kept."""

import base64
import hashlib
import hmac
import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from spider.online.protocol import LONGEST_NAME, LONGEST_PASSWORD, SHORTEST_NAME, SHORTEST_PASSWORD
from spider.rules.notation import plain

from . import refusals
from .refusal import Refusal

# Argon2id with 19 MiB and two passes.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)

_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L or O to misread
_MISREAD = str.maketrans("ILO", "110", "- ")
_BLANK_LETTERS = "\u115f\u1160\u2800\u034f"  # printable by their category, but they show nothing
_LABELS = ("you", "anonymous")
_MOST_MARKS = 4  # on one letter; more would be drawn over the neighbouring rows


def digest(secret: str) -> str:
    """For random secrets, which are too long to guess and so need no slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()


def address_digest(address: str, key: bytes) -> str:
    """There are few enough IPv4 addresses to try them all against a hash that has no key."""
    return hmac.digest(key, address.encode(), "sha256").hex()


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def name_key(name: str) -> str:
    """Names that differ only in case, width or spacing are the same name."""
    return _tidy(_tidy(name).casefold())


def checked_name(typed: str) -> str:
    name = _tidy(typed)
    if not SHORTEST_NAME <= len(name) <= LONGEST_NAME:
        raise Refusal(refusals.NAME_LENGTH, least=SHORTEST_NAME, most=LONGEST_NAME)
    if not name.isprintable() or any(blank in name for blank in _BLANK_LETTERS):
        raise Refusal(refusals.NAME_INVISIBLE)
    if not any(map(str.isalnum, name)):
        raise Refusal(refusals.NAME_WITHOUT_LETTER)
    if "M" * (_MOST_MARKS + 1) in "".join(unicodedata.category(letter)[0] for letter in name):
        raise Refusal(refusals.NAME_ACCENTS)
    if "".join(filter(str.isalnum, name_key(name))) in _LABELS or "(you)" in name_key(name):
        raise Refusal(refusals.NAME_RESERVED)
    return name


def check_password(password: str, name: str) -> None:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Refusal(refusals.PASSWORD_LENGTH, least=SHORTEST_PASSWORD, most=LONGEST_PASSWORD)
    if name_key(password) == name_key(name):
        raise Refusal(refusals.PASSWORD_IS_NAME)
    if len(set(password)) < 4:
        raise Refusal(refusals.PASSWORD_TOO_PLAIN)


def hash_password(password: str) -> str:
    return _hasher.hash(unicodedata.normalize("NFKC", password))


def is_password(password: str, hashed: str | None) -> bool:
    """Takes as long when there is no such account, and so no hash."""
    if hashed is None:
        hash_password(password)
        return False
    try:
        return _hasher.verify(hashed, unicodedata.normalize("NFKC", password))
    except VerifyMismatchError:
        return False


def token_from(seed: str) -> str:
    return base64.urlsafe_b64encode(hmac.digest(seed.encode(), b"token", "sha256")).decode().rstrip("=")


def recovery_code_from(seed: str) -> str:
    """100 bits, in groups that can be copied by hand."""
    letters = "".join(_CODE_LETTERS[byte % 32] for byte in hmac.digest(seed.encode(), b"recovery code", "sha256"))
    return "-".join(letters[at : at + 5] for at in range(0, 20, 5))


def recovery_digest(typed: str) -> str:
    return digest("".join(plain(typed).upper().split()).translate(_MISREAD))
