"""Every reason for which the service says no. The codes are public: docs/api.md lists them.

The English is for programmers. The game has its own words for players, in `spider.online.refusals`.
"""

from spider.rules.errors import Reason

CODES: dict[Reason, tuple[str, str]] = {}  # a refusal's `error` and `reason` fields


def _coded(error: str, code: str, reason: Reason) -> Reason:
    CODES[reason] = error, code
    return reason


# Any request

UNREADABLE = _coded("malformed", "unreadable", Reason("The service could not read the request."))
NO_SUCH_ROUTE = _coded("not_found", "no_such_route", Reason("The service has nothing at this address."))
WRONG_METHOD = _coded("wrong_method", "wrong_method", Reason("This address does not take {method}."))
BODY_TOO_SLOW = _coded("too_slow", "body_too_slow", Reason("The request took too long to arrive."))
BODY_TOO_LARGE = _coded("too_large", "body_too_large", Reason("The request is too large: the limit is {most} bytes."))
TOO_NEW = _coded("too_new", "too_new", Reason("This game is newer than the service, which must be updated first."))
CALLED_OFF = _coded("called_off", "called_off", Reason("The request arrived too late, and nothing was changed."))
FAULT = _coded("fault", "fault", Reason("The service failed. The cause is in its log."))
BUSY = _coded("unavailable", "busy", Reason("The service is busy. Try again in a moment."))
NO_DATABASE = _coded("unavailable", "no_database", Reason("The service cannot reach its database just now."))
SERVICE_FULL = _coded("service_full", "service_full", Reason("The service is full, and can store nothing new for now."))

# Rates

TOO_MANY_REQUESTS = _coded(
    "too_often",
    "too_many_requests",
    Reason("Too many requests. Try again in {count} second.", "Too many requests. Try again in {count} seconds."),
)
TOO_MANY_RESULTS = _coded(
    "too_often",
    "too_many_results",
    Reason("Too many results. Try again in {count} second.", "Too many results. Try again in {count} seconds."),
)
TOO_MANY_SIGN_UPS = _coded(
    "too_often",
    "too_many_sign_ups",
    Reason(
        "Too many sign-ups from this address. Try again in {count} minute.",
        "Too many sign-ups from this address. Try again in {count} minutes.",
    ),
)
TOO_MANY_PASSWORDS = _coded(
    "too_often",
    "too_many_passwords",
    Reason(
        "Too many wrong passwords. Try again in {count} minute.",
        "Too many wrong passwords. Try again in {count} minutes.",
    ),
)
TOO_MANY_CODES = _coded(
    "too_often",
    "too_many_codes",
    Reason("Too many tries. Try again in {count} minute.", "Too many tries. Try again in {count} minutes."),
)
TOO_MANY_DOWNLOADS = _coded(
    "too_often",
    "too_many_downloads",
    Reason("Too many downloads. Try again in {count} minute.", "Too many downloads. Try again in {count} minutes."),
)

# Accounts

SIGNED_OUT = _coded("signed_out", "signed_out", Reason("You are signed out. Sign in again."))
ACCOUNT_DELETED = _coded("signed_out", "account_deleted", Reason("This account has been deleted."))
WRONG_NAME_OR_PASSWORD = _coded(
    "wrong_password", "wrong_name_or_password", Reason("The name or the password is wrong.")
)
WRONG_PASSWORD = _coded("wrong_password", "wrong_password", Reason("The password is wrong."))
PASSWORD_JUST_CHANGED = _coded("wrong_password", "password_just_changed", Reason("The password has just been changed."))
WRONG_CODE = _coded("wrong_code", "wrong_code", Reason("The name or the recovery code is wrong."))
NAME_TAKEN = _coded(
    "name_taken", "name_taken", Reason("That name is taken. Choose another, or sign in if it is yours.")
)
NAME_LENGTH = _coded("bad_name", "name_length", Reason("A name needs {least} to {most} characters."))
NAME_INVISIBLE = _coded("bad_name", "name_invisible", Reason("A name cannot hold invisible or control characters."))
NAME_WITHOUT_LETTER = _coded("bad_name", "name_without_letter", Reason("A name needs a letter or a digit."))
NAME_ACCENTS = _coded("bad_name", "name_accents", Reason("A name cannot pile so many accents on one letter."))
NAME_RESERVED = _coded(
    "bad_name", "name_reserved", Reason("That name looks like a label in the list of best scores. Choose another.")
)
PASSWORD_LENGTH = _coded("bad_password", "password_length", Reason("A password needs {least} to {most} characters."))
PASSWORD_IS_NAME = _coded("bad_password", "password_is_name", Reason("The password cannot be the same as the name."))
PASSWORD_TOO_PLAIN = _coded(
    "bad_password", "password_too_plain", Reason("That password is too easy to guess: use more different characters.")
)

# Sync

UNKNOWN_CURSOR = _coded(
    "unknown_cursor", "unknown_cursor", Reason("The service has lost recent changes. Sync again from the start.")
)
TOO_MANY_GAMES = _coded("too_large", "too_many_games", Reason("That is too many games at once: the limit is {most}."))
TOO_MUCH_AT_ONCE = _coded("too_large", "too_much_at_once", Reason("That is too much to sync at once."))
TOO_MANY_LINES = _coded(
    "too_large", "too_many_lines", Reason("One game has too many different lines: the limit is {most}.")
)
GAME_TOO_LARGE = _coded("too_large", "game_too_large", Reason("One game is too large to sync."))
TOO_MANY_SETTINGS = _coded("too_large", "too_many_settings", Reason("The account cannot hold any more settings."))
ACCOUNT_FULL = _coded(
    "account_full",
    "account_full",
    Reason("The account is full: it holds {games} games or {characters} characters."),
)
TOO_MANY_ITEMS = _coded(
    "account_full", "too_many_items", Reason("The account is full: it holds {most} characters of items.")
)

# Results

NO_PLAYER = _coded("malformed", "no_player", Reason("A result needs a Spider-Player header or an account’s token."))
BEFORE_FIRST_DAY = _coded("not_found", "before_first_day", Reason("There was no Daily Deal on that day."))
DAY_NOT_OPEN = _coded("day_not_open", "day_not_open", Reason("That day has not begun by the service’s clock."))
DAY_CLOSED = _coded("day_closed", "day_closed", Reason("That day’s results closed {hours} hours after its end."))
WITHDRAWN = _coded("day_closed", "withdrawn", Reason("This result was removed together with its account."))
TOO_MANY_MOVES = _coded("too_large", "too_many_moves", Reason("That is too many moves: the limit is {most}."))
ILLEGAL_MOVES = _coded("illegal", "illegal_moves", Reason("The service could not replay the game."))
NOT_WON = _coded("not_won", "not_won", Reason("These moves do not win that day’s Daily Deal."))
