"""`./build.sh bench build`: a first build into an empty cache, and a rebuild after editing the game.

The limits are on processor time, which leaves out the network, as a ratio to a fixed job in the same run.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from spider.builder.paths import PACKAGE

from .figures import Figure, report

# Compiles one of Python's own modules over and over, and so uses nothing of the project's.
YARDSTICK = """
import argparse, inspect
source = inspect.getsource(argparse)
for _ in range(40):
    compile(source, "argparse", "exec")
"""


class Seconds(NamedTuple):
    processor: float
    clock: float


def main(argv: list[str]) -> int:
    argparse.ArgumentParser(prog="./build.sh bench build", description=__doc__).parse_args(argv)
    with TemporaryDirectory() as name:
        return report(_figures(Path(name)))


def _figures(folder):
    # The edits go into a copy of the game, which stands ahead of the real one on Python's path.
    game = shutil.copytree(PACKAGE, folder / "game" / "spider")
    env = {**os.environ, "SPIDER_CACHE": str(folder / "cache"), "PYTHONPATH": str(game.parent)}
    env |= {"PIP_NO_CACHE_DIR": "1", "npm_config_cache": str(folder / "npm")}

    def build():
        return _timed([Path(sys.executable).with_name("spider"), "build"], cwd=folder, env=env)

    def yardstick():
        return _timed([sys.executable, "-c", YARDSTICK]).processor

    yardsticks, first, rebuilds, packs = [yardstick()], build(), [], set()
    for number in range(3):
        with (game / "ui" / "app.py").open("a") as source:
            source.write(f"EDIT = {number}\n")
        rebuilds.append(build())
        yardsticks.append(yardstick())
        packs.update(folder.glob("dist/site/assets/game-*"))
    assert len(packs) == 3, "An edit did not reach the site."
    yield _figure("First build with an empty cache", first, median(yardsticks), 230)
    yield _figure("Rebuild after editing the game, median of 3", sorted(rebuilds)[1], median(yardsticks), 13)


def _figure(what, took, yardstick, most):
    detail = f"{took.processor:.1f} s of processor time against {yardstick:.2f} s; {took.clock:.1f} s by the clock"
    return Figure(what, took.processor / yardstick, most, "×", detail)


def _timed(command, **options):
    def now():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return Seconds(usage.ru_utime + usage.ru_stime, time.monotonic())

    began = now()
    subprocess.run(command, check=True, **options)
    ended = now()
    return Seconds(ended.processor - began.processor, ended.clock - began.clock)
