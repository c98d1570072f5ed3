"""The names of the account's timers. Starting one replaces the last of its name."""

from enum import Enum, auto


class OnlineJob(Enum):
    NEXT_ROUND = auto()
    RETRY_ROUND = auto()
    RETRY_SIGN_OUT = auto()
    RETRY_LOST_ACCOUNTS = auto()
    DELIVER = auto()  # after a win or a choice, once the controller has finished telling of it
