"""The game's sounds, written as notes for the browser to synthesise."""

from collections.abc import Callable
from typing import NamedTuple

import bridge


class Note(NamedTuple):
    is_tone: int  # otherwise a rustle of filtered noise
    start: float  # seconds
    length: float
    pitch: float  # hertz
    loudness: float


def _card(start: float, pitch: float = 1500, loudness: float = 0.16) -> list[Note]:
    return [Note(0, start, 0.07, pitch, loudness), Note(1, start, 0.05, 170, loudness / 3)]


def _chime(start: float, gap: float, *semitones: int) -> list[Note]:
    pitches = (523.25 * 2 ** (semitone / 12) for semitone in semitones)
    return [
        Note(1, start + gap * at, 0.7 / overtone, pitch * overtone, 0.06 / overtone**2)
        for at, pitch in enumerate(pitches)
        for overtone in (1, 2)
    ]


SOUNDS: dict[str, Callable[[], list[Note]]] = {
    "move": lambda: _card(0.04),
    "undo": lambda: _card(0.02, 950, 0.12),
    "deal": lambda: [note for at in range(7) for note in _card(0.05 * at, 1700 + 90 * at, 0.09)],
    "run": lambda: _card(0.04) + _chime(0.15, 0.08, 0, 4, 7),
    "win": lambda: _chime(0.1, 0.11, 0, 4, 7, 12, 16, 19, 24),
    "refuse": lambda: [Note(1, 0, 0.1, 196, 0.07), Note(1, 0.09, 0.14, 165, 0.07)],
}


def enable(on: bool) -> None:
    bridge.sound.enable(on)


def play(name: str) -> None:
    bridge.sound.play(str([list(note) for note in SOUNDS[name]()]))
