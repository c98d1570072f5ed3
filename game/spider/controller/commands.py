"""All that can be asked of the controller. Columns count from 0."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from .value import Value

if TYPE_CHECKING:
    from spider.history.record import Record
    from spider.history.sharing.result import Result
    from spider.history.storage.store import Store
    from spider.rules.actions import Action
    from spider.rules.deals import Deal
    from spider.solver.findings import Review


class MoveCards(Value):
    source: int
    target: int
    size: int = 0  # 0 leaves it open: the length that fits


class MoveSequence(Value):
    """Cards of mixed suits, by the fewest single moves."""

    source: int
    target: int
    size: int


class TapCards(Value):
    """Sends cards to the best place."""

    column: int
    size: int


class DealRow(Value): ...


class Undo(Value): ...


class Redo(Value): ...


CardCommand = MoveCards | MoveSequence | TapCards | DealRow | Undo | Redo


class NameCard(Value):
    """Says what the unknown card that lies face up in a column is."""

    column: int
    face: int


class TakeBackName(Value): ...


NamingCommand = NameCard | TakeBackName


class Restart(Value): ...


class ReturnToAttempt(Value):
    """Takes up an attempt from before a Restart, with its own score and clock."""

    number: int | None = None  # from `RecordedGame.earlier_attempts`; none for the latest


AttemptCommand = Restart | ReturnToAttempt


class AskHint(Value):
    """Asking again gives the next best."""


class PlayHint(Value):
    whole_plan: bool = False


class PreviewHint(Value): ...


class AskCanWin(Value): ...


class AskShowMe(Value): ...


class AskTakeBack(Value): ...


class TakeBack(Value):
    """Goes to the position that AskTakeBack found."""

    then_play: bool = False


class CancelSearch(Value): ...


class FinishForMe(Value): ...


HintCommand = AskHint | PlayHint | PreviewHint
CoachCommand = AskCanWin | AskShowMe | AskTakeBack | TakeBack | CancelSearch | FinishForMe


class NewGame(Value): ...


class OpenDeal(Value):
    """From a link or by its ID. With actions it is that position, as practice."""

    deal: Deal
    actions: tuple[Action, ...] = ()


class OpenDaily(Value):
    day: int | None = None  # none for today


class OpenResult(Value):
    """A friend's win, from a link."""

    result: Result


class Resume(Value):
    record: Record
    attempt: int | None = None  # one from before a Restart


class GiveUp(Value):
    record: Record


class DealAgain(Value):
    record: Record


class MyGame(Value):
    """Back from the Daily Deal, or from a link's deal."""


GameCommand = NewGame | OpenDeal | OpenDaily | OpenResult | Resume | GiveUp | DealAgain | MyGame


class Watch(Value):
    deal: Deal
    actions: tuple[Action, ...]
    whose: Literal["own", "friend", "stranger"]


class OpenTimeline(Value): ...


class OpenLesson(Value):
    name: str


class StepTo(Value):
    step: int


class StepBy(Value):
    steps: int


class PlayOrPause(Value): ...


class TakeOver(Value):
    """Plays on from the step that is shown."""

    at_a_loss: bool = False  # the player has been told that it would end the game as lost


class Close(Value):
    """Ends the mode, and returns to the game."""


WatchCommand = StepTo | StepBy | PlayOrPause | Close


class ChooseBranch(Value):
    number: int


class GoToBookmark(Value):
    number: int


class ToggleBookmark(Value): ...


class BackToDeal(Value):
    """Goes back to before the last deal, for the undos that it takes."""


TimelineCommand = ChooseBranch | GoToBookmark | ToggleBookmark | BackToDeal


class OpenReview(Value):
    record: Record
    attempt: int | None = None  # one from before a Restart; none for the latest
    known: Review | None = None  # what an earlier review of the same line found


class ShowStep(Value):
    """Of the player's own line, even while a better plan is shown."""

    step: int


class WatchBetter(Value):
    step: int  # where the mistake begins


class TryFrom(Value):
    """Plays on from before a mistake, as practice."""

    step: int
    assisted: bool = False  # the player has been told that it would mark their game so


class StopReview(Value): ...


class ContinueReview(Value): ...


ReviewCommand = ShowStep | WatchBetter | TryFrom | StopReview | ContinueReview


class Start(Value):
    pace: float = 1
    visible: bool = True
    covered: bool = False


class Choose(Value):
    """A setting."""

    name: str
    value: str


class SetPace(Value):
    pace: float  # 1 for motion at normal speed, 0 for none


class Interrupt(Value):
    """Ends whatever is running by itself, as the player is about to do something else."""


class SetCovered(Value):
    covered: bool  # by a dialog


class SetVisible(Value):
    visible: bool


class Refresh(Value):
    """Follows what was stored meanwhile."""

    source: Literal["tab", "backup", "account"] = "tab"


class ChangePlayer(Value):
    store: Store


PageCommand = Start | Choose | SetPace | Interrupt | SetCovered | SetVisible | Refresh | ChangePlayer

# The controller takes these in every mode. Any other is the mode's to take or refuse.
ModeOpener = Watch | OpenTimeline | OpenLesson | OpenReview
ModeCommand = (
    CardCommand
    | NamingCommand
    | AttemptCommand
    | HintCommand
    | CoachCommand
    | WatchCommand
    | TakeOver
    | TimelineCommand
    | ReviewCommand
)
Command = GameCommand | PageCommand | ModeOpener | ModeCommand
