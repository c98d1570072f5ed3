"""The commands on what the player has stored: settings, results, backups and erasing."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import assert_never

from spider.history.record import Record
from spider.history.settings import CHOICES
from spider.history.sharing import backup, friends
from spider.history.storage.store import Store

from .commands import (
    ChangePlayer,
    Choose,
    Command,
    CountFrom,
    DataCommand,
    EraseData,
    ImportBackup,
    MakeBackup,
    Refresh,
    SetNickname,
    ShowResult,
)
from .context import Context
from .events import BackupImported, BackupMade, DataErased, ResultShown, SettingsChanged
from .ports import Account

ASKED_TO_KEEP = "asked-to-keep"


class PlayerData:
    def __init__(self, context: Context, do: Callable[[Command], bool]) -> None:
        self._context = context
        self._do = do
        self.account: Account | None = None

    def do(self, command: DataCommand) -> None:
        context, games = self._context, self._context.games
        match command:
            case Choose(name, value):
                if value in CHOICES.get(name, ()):
                    games.choose(name, value)
                    context.emit(SettingsChanged())
            case CountFrom(time):
                games.store.count_from(time, games.now())
            case SetNickname(name):
                friends.set_nickname(games.store, name)
            case ShowResult(record):
                show_result(context, record)
            case MakeBackup(form):
                backup.make(games.store, lambda text: context.run(lambda: context.emit(BackupMade(text, form))))
            case ImportBackup(text):
                self._import(text)
            case EraseData():
                self._erase()
            case _:
                assert_never(command)

    def _import(self, text: str) -> None:
        games = self._context.games
        with self.account.importing() if self.account else nullcontext():
            imported = backup.restore(games.store, text, games.now())
        self._do(Refresh("backup"))

        def report() -> None:
            self._context.emit(BackupImported(imported, is_saved=games.store.saves.saving))

        games.store.when_settled(lambda: self._context.run(report))

    def _erase(self) -> None:
        saves = self._context.games.store.saves
        if self.account:
            with self.account.erasing():
                saves.erase()
        else:
            saves.erase()
            self._do(ChangePlayer(Store(saves)))
        self._context.emit(DataErased())


def show_result(context: Context, record: Record) -> None:
    saves = context.games.store.saves
    is_first_to_keep = record.is_win and not saves.notes(ASKED_TO_KEEP)
    if is_first_to_keep:
        saves.set_notes(ASKED_TO_KEEP, ["yes"])
    context.emit(ResultShown(record, is_first_to_keep))
