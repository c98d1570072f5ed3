"""All that can be asked of the controller. Columns count from 0."""

from dataclasses import dataclass
from typing import Literal

from spider.history.record import Record
from spider.history.sharing.result import Result
from spider.history.storage.store import Store
from spider.rules.actions import Action
from spider.rules.deals import Deal

# Moving cards


@dataclass(frozen=True)
class MoveCards:
    source: int
    target: int
    size: int = 0  # 0 leaves it open: the length that fits


@dataclass(frozen=True)
class MoveSequence:
    """Moves cards of mixed suits, by the fewest single moves."""

    source: int
    target: int
    size: int


@dataclass(frozen=True)
class TapCards:
    """Sends cards to the best place."""

    column: int
    size: int


@dataclass(frozen=True)
class DealRow:
    """Deals a new row from the deck."""


@dataclass(frozen=True)
class Undo:
    """Takes back the last move. Straight after New game or Restart, it takes that back."""


@dataclass(frozen=True)
class Redo:
    """Makes the move that was last undone."""


@dataclass(frozen=True)
class Restart:
    """Goes back to the first position of this game. On the Daily Deal it only states the price of UndoAll."""


@dataclass(frozen=True)
class UndoAll:
    """Takes back every move. If that no longer leaves this score, it states the new price instead."""

    score: int  # as RestartPriced gave it


@dataclass(frozen=True)
class ReturnToAttempt:
    """Takes up an attempt from before a Restart, with its own score and clock."""

    number: int | None = None  # from `earlier_attempts`; None for the latest


@dataclass(frozen=True)
class NameCard:
    """Says what the unknown card that lies face up in a column is."""

    column: int
    face: int


@dataclass(frozen=True)
class TakeBackName:
    """Makes the card that was named last unknown again."""


@dataclass(frozen=True)
class AllowFreeDealing:
    """Says that the app from which this game was copied deals onto empty columns."""


CardCommand = MoveCards | MoveSequence | TapCards | DealRow | Undo | Redo
NamingCommand = NameCard | TakeBackName | AllowFreeDealing

# Help


@dataclass(frozen=True)
class AskHint:
    """Asking again gives the next best hint."""


@dataclass(frozen=True)
class PlayHint:
    """The one play that the hint shows."""


@dataclass(frozen=True)
class PreviewHint:
    """Shows the hint's moves in the viewer."""


@dataclass(frozen=True)
class FinishForMe:
    """Plays out a game whose cards are all face up."""


@dataclass(frozen=True)
class AskWayOut:
    """Looks at every card to find a win, from here or from an earlier point."""


@dataclass(frozen=True)
class CancelSearch:
    """Stops the search for a way out."""


@dataclass(frozen=True)
class TakeWayOut:
    """Goes back as far as the win that was found needs, and points at its first move."""


@dataclass(frozen=True)
class WatchWayOut:
    """Shows the win that was found in the viewer."""


HintCommand = AskHint | PlayHint | PreviewHint
StuckCommand = AskWayOut | CancelSearch | TakeWayOut | WatchWayOut

# Putting another game on the table


@dataclass(frozen=True)
class NewGame:
    """Deals another game of the kind that the settings name."""


@dataclass(frozen=True)
class OpenDeal:
    """Opens a game from a link or by its ID. With actions, it opens where they lead, as practice."""

    deal: Deal
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True)
class OpenDaily:
    day: int | None = None  # None for today
    suits: int = 1


@dataclass(frozen=True)
class OpenChallenge:
    """Opens the game that a friend has won."""

    result: Result


@dataclass(frozen=True)
class Resume:
    record: Record
    attempt: int | None = None  # one from before a Restart


@dataclass(frozen=True)
class GiveUp:
    record: Record


@dataclass(frozen=True)
class PlayAgain:
    """Starts a new game with the same cards. A Daily Deal that is not yet won is taken up and restarted instead."""

    record: Record


@dataclass(frozen=True)
class MyGame:
    """Goes back from the Daily Deal, a link or practice."""


@dataclass(frozen=True)
class LeavePractice:
    """Goes back to the viewer in which the practice began."""


GameCommand = NewGame | OpenDeal | OpenDaily | OpenChallenge | Resume | GiveUp | PlayAgain | MyGame | LeavePractice

# Opening the viewer, a lesson or a puzzle


@dataclass(frozen=True)
class Watch:
    """Shows somebody else's moves, and with them the face-down cards."""

    deal: Deal
    actions: tuple[Action, ...]
    whose: Literal["friend", "stranger"]


@dataclass(frozen=True)
class WatchOwnGame:
    record: Record


@dataclass(frozen=True)
class OpenTimeline:
    """Shows the game that is on the table in the viewer."""


@dataclass(frozen=True)
class OpenReview:
    record: Record
    attempt: int | None = None  # one from before a Restart; None for the latest


@dataclass(frozen=True)
class OpenLesson:
    name: str


@dataclass(frozen=True)
class OpenPuzzle:
    number: int


@dataclass(frozen=True)
class NextPuzzle:
    """Opens the puzzle that suits the player best, of this level and theme if they are given."""

    level: int | None = None
    theme: str | None = None


@dataclass(frozen=True)
class OpenOwnPuzzle:
    """Opens a blunder that a review found in one of the player's games."""

    key: str | None = None  # by default, the one that is most due


ExerciseOpener = OpenLesson | OpenPuzzle | NextPuzzle | OpenOwnPuzzle
ModeOpener = Watch | WatchOwnGame | OpenTimeline | OpenReview | ExerciseOpener

# In the viewer


@dataclass(frozen=True)
class StepTo:
    step: int


@dataclass(frozen=True)
class StepBy:
    steps: int


@dataclass(frozen=True)
class PlayOrPause:
    """Starts or stops the viewer's moving on by itself."""


@dataclass(frozen=True)
class PlayFromHere:
    """Leaves the viewer, to play on from what it shows."""


@dataclass(frozen=True)
class Close:
    """Ends the mode, and returns to what was on the table before it."""


@dataclass(frozen=True)
class ChooseBranch:
    number: int


@dataclass(frozen=True)
class GoToBookmark:
    number: int


@dataclass(frozen=True)
class ToggleBookmark:
    """Sets or removes a bookmark at what is on the table, in play or in the timeline."""


@dataclass(frozen=True)
class BackToDeal:
    """Plays on from before the last deal."""


@dataclass(frozen=True)
class WatchBetterPlan:
    step: int  # where it parts from the player's moves


@dataclass(frozen=True)
class FlipPlans:
    """Between the table after the better plan and the table after the player's own moves."""


ViewerCommand = StepTo | StepBy | PlayOrPause | PlayFromHere | Close
TimelineCommand = ChooseBranch | GoToBookmark | ToggleBookmark | BackToDeal

# The editor. It also answers Undo, PlayFromHere and Close.


@dataclass(frozen=True)
class OpenEditor:
    correcting: bool = False  # the game on the table, and not a new copy


@dataclass(frozen=True)
class SetSuits:
    suits: int


@dataclass(frozen=True)
class ChooseStep:
    step: Literal["suits", "cards", "check"]


@dataclass(frozen=True)
class ChooseColumn:
    column: int
    size: int = 0  # a card to change, counted from the column's end; 0 for none


@dataclass(frozen=True)
class SetFaceDown:
    count: int


@dataclass(frozen=True)
class PickCard:
    """Replaces the chosen card, or adds a card. A lower card of the same suit brings the run down to it."""

    face: int


@dataclass(frozen=True)
class DropCardsBetween:
    """Keeps only the last card of the run that PickCard has just added."""


@dataclass(frozen=True)
class RemoveCard:
    """Removes the chosen card, or else the column's last."""


@dataclass(frozen=True)
class TypeColumn:
    text: str


@dataclass(frozen=True)
class SetFinishedSuits:
    suits: tuple[int, ...]


@dataclass(frozen=True)
class SetFreeDealing:
    is_allowed: bool


@dataclass(frozen=True)
class ClearDraft:
    """Empties the table."""


EditorCommand = (
    SetSuits
    | ChooseStep
    | ChooseColumn
    | SetFaceDown
    | PickCard
    | DropCardsBetween
    | RemoveCard
    | TypeColumn
    | SetFinishedSuits
    | SetFreeDealing
    | ClearDraft
)

# The player's data


@dataclass(frozen=True)
class Choose:
    """Changes a setting."""

    name: str
    value: str


@dataclass(frozen=True)
class CountFrom:
    """Makes the statistics leave out earlier games. It deletes none."""

    time: int  # Unix milliseconds; 0 counts all games again


@dataclass(frozen=True)
class SetNickname:
    name: str  # for the player's challenges; empty for none


@dataclass(frozen=True)
class ShowResult:
    record: Record  # a game that was won


@dataclass(frozen=True)
class MakeBackup:
    form: Literal["file", "code"]


@dataclass(frozen=True)
class ImportBackup:
    text: str


@dataclass(frozen=True)
class EraseData:
    """Removes all that the game has stored in this browser."""


DataCommand = Choose | CountFrom | SetNickname | ShowResult | MakeBackup | ImportBackup | EraseData

# What happens around the game


@dataclass(frozen=True)
class Start:
    pace: float = 1
    visible: bool = True
    covered: bool = False


@dataclass(frozen=True)
class SetPace:
    pace: float  # 1 for motion at normal speed, 0 for none


@dataclass(frozen=True)
class Interrupt:
    """Ends whatever is running by itself, as the player is about to do something else."""


@dataclass(frozen=True)
class SetCovered:
    covered: bool  # by a dialog


@dataclass(frozen=True)
class SetVisible:
    visible: bool


@dataclass(frozen=True)
class Refresh:
    """Catches up with what was stored meanwhile."""

    source: Literal["tab", "backup", "account"] = "tab"


@dataclass(frozen=True)
class ChangePlayer:
    store: Store


PageCommand = Start | SetPace | Interrupt | SetCovered | SetVisible | Refresh | ChangePlayer

# The mode that is on the table answers or refuses these. The controller answers all others itself.
ModeCommand = (
    CardCommand
    | Restart
    | UndoAll
    | ReturnToAttempt
    | NamingCommand
    | HintCommand
    | FinishForMe
    | StuckCommand
    | ViewerCommand
    | TimelineCommand
    | WatchBetterPlan
    | EditorCommand
    | FlipPlans
)

Command = GameCommand | ModeOpener | OpenEditor | DataCommand | PageCommand | ModeCommand
