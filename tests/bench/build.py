"""`./build.sh bench build`: a first build into an empty cache, and a rebuild after editing the game."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from spider.builder.paths import PACKAGE

from .figures import Figure, report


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
        began = time.monotonic()
        subprocess.run([Path(sys.executable).with_name("spider"), "build"], cwd=folder, env=env, check=True)
        return time.monotonic() - began, next(folder.glob("dist/site/assets/game-*")).name

    def edit_and_build(number):
        with (game / "ui" / "start.py").open("a") as source:
            source.write(f"EDIT = {number}\n")
        return build()

    first, _ = build()
    yield Figure("First build with an empty cache, downloads included", first, 240, "s", f"{os.cpu_count()} cores")
    times, packs = zip(*map(edit_and_build, range(3)), strict=True)
    assert len(set(packs)) == 3, "An edit did not reach the site."
    yield Figure("Rebuild after editing the game", median(times), 10, "s", "median of 3")
