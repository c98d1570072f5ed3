"""What the viewer looks through."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from spider.controller.mode import View
from spider.rules.actions import Action
from spider.solver.answers import Step

Kind = Literal["timeline", "plan", "win", "own", "friend", "stranger", "review", "better", "played", "answer"]


@dataclass(frozen=True)
class Track:
    """What the slider runs along. `actions[step]` leads from `views[step]` to `views[step + 1]`."""

    actions: tuple[Action, ...]
    views: tuple[View, ...]

    def with_nothing_turned(self) -> "Track":
        """A plan may end by turning a card, which the player must not see."""
        first, last = self.views[0], self.views[-1]
        unturned = last.position._replace(hidden=first.position.hidden)
        return Track(self.actions, (*self.views[:-1], last._replace(position=unturned)))


class Subject(ABC):
    kind: Kind
    track: Track
    steps: tuple[Step, ...] = ()  # the track's plays as a few named steps, if it is a plan
    first_step = 0
    runs_at_once = False

    @abstractmethod
    def play_from(self, step: int) -> None:
        """Leaves the viewer, with that step on the table."""

    def start_work(self) -> None:  # noqa: B027
        """The viewer has opened."""

    def stop_work(self) -> None:  # noqa: B027
        """The viewer is closing."""
