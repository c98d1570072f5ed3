"""The first release's own code, from git, under the name `first_release` so that it runs beside today's."""

import atexit
import importlib
import io
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

COMMIT = "0933533"
NAME = "first_release"


def released(module):
    """`released("play.store").Store` is that class as it was released; `server.…` works too."""
    _unpack()
    return importlib.import_module(f"{NAME}.{module}")


@cache
def _unpack():
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    for source, target in ("game/spider", NAME), ("server", f"{NAME}/server"):
        command = ["git", "archive", f"{COMMIT}:{source}"]
        tar = subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, check=True).stdout
        with tarfile.open(fileobj=io.BytesIO(tar)) as archive:
            archive.extractall(folder / target, filter="data")
    for file in folder.rglob("*.py"):
        file.write_bytes(re.sub(rb"\b(from|import) spider\b", rb"\1 " + NAME.encode(), file.read_bytes()))
    sys.path.append(str(folder))


class OldTab:
    """A tab on the first release, over a `MemoryStorage`. `told` lists its warnings."""

    def __init__(self, storage, now, profile=""):
        self.told = []
        self.keeper = released("play.keeper").Keeper(storage, self.told.append)
        self.store = released("play.store").Store(self.keeper, profile)
        self.sitting = released("play.sitting").Sitting(self.store, now)

    def open(self, deal_id):
        self.sitting.open_deal(released("rules.notation").parse_deal(deal_id))
        return self

    def play(self, moves):
        self.sitting.act(*released("rules.notation").parse_actions(moves))
        return self
