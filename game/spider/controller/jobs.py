"""The names of the controller's timers and searches. Starting one replaces the last of its name."""

from enum import Enum, auto


class Job(Enum):
    HINT = auto()
    STUCK = auto()  # the search behind I'm stuck
    AUTOPLAY = auto()  # the next move of Finish for me
    WATCH = auto()  # the next move in the viewer
    REVIEW = auto()
    EXERCISE = auto()  # the search that judges a try at a puzzle
    LOOK = auto()  # for a dead end, or for a quick finish
    CHANCE = auto()
    PROVE = auto()
    TICK = auto()
    TODAY = auto()
    SETTLE = auto()
    RETRY_SAVING = auto()
