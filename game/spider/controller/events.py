"""All that the controller tells its listeners. An event carries facts and reasons, never words."""

from dataclasses import dataclass
from typing import Literal

from spider.history.record import Record
from spider.history.sharing.backup import Imported
from spider.history.sharing.result import Result
from spider.rules.actions import Play
from spider.rules.errors import Explained, Reason
from spider.rules.position import Position
from spider.solver.answers import Hint

from .games.price import Price

Situation = Literal["open", "won", "shown", "unnamed", "stuck", "dead_end", "restarted", "challenged", "practice"]
Cause = Literal[
    "start", "new", "link", "daily", "resumed", "again", "restart", "player", "tab", "backup", "account", "closed",
    "played_from_here", "practice", "all_undone", "corrected",
]  # fmt: skip
TipName = Literal["tip_move", "tip_gap", "tip_suit", "tip_deal"]

# On the table


@dataclass(frozen=True)
class Played:
    plays: tuple[Play, ...]  # several for a sequence
    positions: tuple[Position, ...]  # before the first, and after each
    redo: bool = False


@dataclass(frozen=True)
class Undone:
    plays: tuple[Play, ...]  # in the order that they were played
    position: Position


@dataclass(frozen=True)
class Jumped:
    """The table has gone to another position of the same game."""


@dataclass(frozen=True)
class CardNamed:
    column: int
    face: int


@dataclass(frozen=True)
class NameTakenBack:
    """A card is unknown again."""


@dataclass(frozen=True)
class Refused:
    error: Explained


@dataclass(frozen=True)
class GameShown:
    cause: Cause
    same_deal: bool = False
    displaced: Record | None = None  # the unfinished game that made way for it


@dataclass(frozen=True)
class RestartPriced:
    """Nothing has changed yet: the player has to agree with UndoAll."""

    price: Price
    score: int  # what would be left


@dataclass(frozen=True)
class Won:
    record: Record


@dataclass(frozen=True)
class SituationChanged:
    situation: Situation


TableEvent = (
    Played | Undone | Jumped | CardNamed | NameTakenBack | Refused | GameShown | RestartPriced | Won | SituationChanged
)

# Help


@dataclass(frozen=True)
class Tip:
    name: TipName


@dataclass(frozen=True)
class Taught:
    """A lesson has something to say about where it now stands."""

    way: Play | None = None  # a play to point out
    after_play: bool = False


@dataclass(frozen=True)
class HintFound:
    hint: Hint
    place: int  # 0 for the best


@dataclass(frozen=True)
class NoHint:
    """The search found no way to make progress."""


@dataclass(frozen=True)
class Searching:
    progress: float


@dataclass(frozen=True)
class SearchCancelled:
    """The search ended without an answer."""


@dataclass(frozen=True)
class WayBack:
    """The last point from which the game could still be won."""

    position: Position
    losing: Play  # what the player did there
    price: Price


@dataclass(frozen=True)
class WayOutFound:
    verdict: Literal["winnable", "lost", "unknown"]  # of the table as it is
    way_back: WayBack | None = None


@dataclass(frozen=True)
class WinningPlayShown:
    play: Play


HelpEvent = Tip | Taught | HintFound | NoHint | Searching | SearchCancelled | WayOutFound | WinningPlayShown

# Modes


@dataclass(frozen=True)
class ModeEntered:
    same_deal: bool = False


@dataclass(frozen=True)
class Stepped:
    """The viewer has gone to another step, with no play to show."""


@dataclass(frozen=True)
class BookmarkChanged:
    is_set: bool


@dataclass(frozen=True)
class ReviewFinished:
    """The review has judged the whole game."""


@dataclass(frozen=True)
class DraftChanged:
    """The editor has another table, or has gone to another column or step."""


ModeEvent = DraftChanged | ModeEntered | Stepped | BookmarkChanged | ReviewFinished

# The player's data


@dataclass(frozen=True)
class ResultShown:
    record: Record
    is_first_to_keep: bool  # the first win on this device, so the time to ask the browser to keep the storage


@dataclass(frozen=True)
class Challenged:
    """A friend has won the game that is now on the table."""

    result: Result


@dataclass(frozen=True)
class SettingsChanged:
    """One setting or more has changed, here or elsewhere."""


@dataclass(frozen=True)
class DayChecked:
    unplayed: bool  # today's Daily Deal is still to be won
    is_new: bool


@dataclass(frozen=True)
class SavingChanged:
    problem: Reason | None


@dataclass(frozen=True)
class BackupMade:
    text: str
    form: Literal["file", "code"]


@dataclass(frozen=True)
class BackupImported:
    imported: Imported
    is_saved: bool  # False if the browser refused some of it


@dataclass(frozen=True)
class DataErased:
    """Nothing of the player's is left in this browser."""


DataEvent = (
    ResultShown | Challenged | SettingsChanged | DayChecked | SavingChanged | BackupMade | BackupImported | DataErased
)

Event = TableEvent | HelpEvent | ModeEvent | DataEvent
