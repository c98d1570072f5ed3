"""The names of the page's timers and chores. Starting one replaces the last of its name."""

from enum import Enum, auto


class PageJob(Enum):
    SETTLE = auto()
    FOLLOW_OTHER_TAB = auto()
    SET_PACE = auto()
    CLEAR_NOTICE = auto()
    CLEAR_MARKS = auto()
    HOLD = auto()  # a press that lasts long enough to fan a column out
    PAINT_FACES = auto()
    READ_HISTORY = auto()
    SHOW_RESULT = auto()
    COUNT_DOWN = auto()  # to the next Daily Deal
    LET_SLEEP = auto()
