"""The one list of panels and dialogs. They hear each event in this order, and Escape closes the last that is open."""

from .dialogs.challenge import ChallengeDialog
from .dialogs.chooser import ChooserDialog
from .dialogs.commonest_mistake import CommonestMistake
from .dialogs.daily import DailyDialog
from .dialogs.daily_result import DailyResult
from .dialogs.data import DataDialog
from .dialogs.deals import DealsDialog
from .dialogs.earlier_tries import EarlierTriesDialog
from .dialogs.invite import InviteDialog
from .dialogs.lessons import LessonsDialog
from .dialogs.naming import NamingDialog
from .dialogs.puzzles import PuzzlesDialog
from .dialogs.result import ResultDialog
from .dialogs.settings import SettingsDialog
from .dialogs.statistics import StatisticsDialog
from .dialogs.stuck import StuckDialog
from .dialogs.unfinished import UnfinishedDialog
from .input.toolbar import Toolbar
from .language import LanguageSwitch
from .online.service import Service
from .panels.editor import EditorPanel
from .panels.exercise import ExercisePanel
from .panels.finder import Finder
from .panels.hints import HintNotice
from .panels.news import News
from .panels.review import ReviewPanel
from .panels.scoreboard import Scoreboard
from .panels.viewer import ViewerBar
from .panels.welcome import Welcome
from .presenter import Presenter
from .screen import Screen
from .ui import Ui
from .wake_lock import WakeLock

SCREENS: list[type[Screen]] = [
    Presenter,  # first, so that the others find the cards in their new places
    LanguageSwitch,
    WakeLock,
    Toolbar,
    Scoreboard,
    Welcome,
    News,
    HintNotice,
    ExercisePanel,
    ViewerBar,
    ReviewPanel,
    Finder,
    EditorPanel,
    ChallengeDialog,
    ChooserDialog,
    DailyDialog,
    DailyResult,
    DataDialog,
    DealsDialog,
    EarlierTriesDialog,
    InviteDialog,
    LessonsDialog,
    NamingDialog,
    PuzzlesDialog,
    ResultDialog,
    SettingsDialog,
    StatisticsDialog,
    CommonestMistake,
    StuckDialog,
    UnfinishedDialog,
]


def make_screens(ui: Ui) -> list[Screen]:
    kinds = [*SCREENS, Service] if ui.host.shell.service() else SCREENS
    return [kind(ui) for kind in kinds]
