"""What a player reads when a request fails. Causes that a player can do nothing about share one message."""

from spider.rules.errors import Reason

UNREACHABLE = Reason("We couldn’t connect. You may be offline.")
FAILED = Reason("Something went wrong on our side. Try again later.")
OVERTAKEN = Reason("Someone signed in or out in another tab. Try again.")
GAME_TOO_LARGE = Reason("One of your games is too long to keep in your account.")

_ACCOUNT_FULL = Reason("Your account is full, so it can’t store anything new.")
_WRONG_PASSWORD = Reason("The password is wrong.")
_ODD_NAME = Reason("This name has a character that we can’t show. Choose another name.")
_TOO_MANY_TRIES = Reason(
    "You’ve tried too many times. Try again in {count} minute.",
    "You’ve tried too many times. Try again in {count} minutes.",
)

# By the `reason` of a refusal, which docs/api.md lists. Any other reads as FAILED.
WORDS: dict[str, Reason] = {
    "wrong_name_or_password": Reason("The name or the password is wrong."),
    "wrong_password": _WRONG_PASSWORD,
    "password_just_changed": _WRONG_PASSWORD,
    "wrong_code": Reason("The name or the recovery code is wrong."),
    "name_taken": Reason("This name is taken. Choose another, or sign in if it’s yours."),
    "name_length": Reason("A name needs {least} to {most} characters."),
    "name_without_letter": Reason("A name needs a letter or a digit."),
    "name_invisible": _ODD_NAME,
    "name_accents": _ODD_NAME,
    "name_reserved": Reason("This name looks like a label in the list of best scores. Choose another name."),
    "password_length": Reason("A password needs {least} to {most} characters."),
    "password_is_name": Reason("Your password can’t be the same as your name."),
    "password_too_plain": Reason("This password is too easy to guess. Use more different characters."),
    "too_many_passwords": _TOO_MANY_TRIES,
    "too_many_codes": _TOO_MANY_TRIES,
    "too_many_sign_ups": _TOO_MANY_TRIES,
    "too_many_downloads": _TOO_MANY_TRIES,
    "service_full": Reason("We have no room to store anything new right now."),
    "account_full": _ACCOUNT_FULL,
    "too_many_items": _ACCOUNT_FULL,
    "game_too_large": GAME_TOO_LARGE,
    "too_many_lines": GAME_TOO_LARGE,
    "day_not_open": Reason("This Daily Deal hasn’t started yet. Check the date on your device."),
}
