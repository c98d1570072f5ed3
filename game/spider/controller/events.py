"""All that the controller tells. An event carries facts and reasons, never words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from .value import Value

if TYPE_CHECKING:
    from spider.history.record import Record
    from spider.history.sharing.result import Result
    from spider.rules.actions import Play
    from spider.rules.errors import Explained, Reason
    from spider.rules.position import Position
    from spider.solver.answers import Hint, Turning

Situation = Literal["open", "won", "shown", "unnamed", "stuck", "dead_end", "restarted"]
Cause = Literal[
    "start", "new", "link", "daily", "resumed", "again", "restart", "player", "tab", "backup", "account", "closed",
    "taken_over", "practice",
]  # fmt: skip
TipName = Literal["tip_move", "tip_gap", "tip_suit", "tip_deal"]


class Played(Value):
    plays: tuple[Play, ...]  # several for a sequence
    positions: tuple[Position, ...]  # before the first, and after each
    redo: bool = False


class Undone(Value):
    plays: tuple[Play, ...]  # in the order that they were played
    position: Position


class Jumped(Value):
    """To another position of the same deal."""


class CardNamed(Value):
    column: int
    face: int


class NameTakenBack(Value): ...


class Refused(Value):
    error: Explained


class GameShown(Value):
    cause: Cause
    same_deal: bool = False
    left: Record | None = None  # the unfinished game that made way for it


class Won(Value):
    record: Record


class ResultDue(Value):
    """The table is clear for this game's result."""

    record: Record


class Invited(Value):
    """To play a deal that a friend has won."""

    result: Result


class SituationChanged(Value):
    situation: Situation


class Tip(Value):
    name: TipName
    offers_lesson: bool = False


class Taught(Value):
    """A lesson has something to say about where it now stands."""

    way: Play | None = None  # a play to point out


class HintFound(Value):
    hint: Hint
    place: int  # 0 for the best


class NoHint(Value): ...


class Searching(Value):
    progress: float


class SearchCancelled(Value): ...


class Judged(Value):
    question: Literal["can_win", "show_me", "take_back"]
    verdict: Literal["winnable", "lost", "unknown"]


class TurningFound(Value):
    turning: Turning
    position: Position  # where it leads


class TakenBack(Value):
    turning: Turning


class ModeEntered(Value):
    same_deal: bool = False


class Stepped(Value):
    """Through a game that is being watched, with no play to show."""


class WouldBeLoss(Value):
    """Taking over here would end the game, as the coach's win."""


class Reviewed(Value):
    """The review has judged more of the game."""

    is_whole: bool


class WouldAssist(Value):
    """Practice from this step would mark an unfinished game as assisted."""

    step: int


class SettingsChanged(Value): ...


class DayChecked(Value):
    unplayed: bool  # today's Daily Deal is still to be won
    is_new: bool


class SavingChanged(Value):
    problem: Reason | None


CoachEvent = HintFound | NoHint | Searching | SearchCancelled | Judged | TurningFound | TakenBack | WouldBeLoss
ReviewEvent = Reviewed | WouldAssist
Event = (
    Played | Undone | Jumped | CardNamed | NameTakenBack
    | Refused | GameShown | Won | ResultDue | Invited | SituationChanged | Tip
    | CoachEvent | ReviewEvent | ModeEntered | Stepped | SettingsChanged | DayChecked | SavingChanged | Taught
)  # fmt: skip
