"""The cache folder. Each slow step keeps its result under a name made from everything that went into it."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from .progress import step


def cache_folder() -> Path:
    chosen = os.environ.get("SPIDER_CACHE")
    return Path(chosen).resolve() if chosen else user_cache_path("spider-solitaire")


def fingerprint(*inputs: object) -> str:
    """Bytes and the files that paths name count by their content, anything else by its `repr`."""
    total = hashlib.sha256()
    for item in inputs:
        content = item.read_bytes() if isinstance(item, Path) else item
        total.update(hashlib.sha256(content if isinstance(content, bytes) else repr(content).encode()).digest())
    return total.hexdigest()[:12]


def cached(name: str, title: str, make: Callable[[Path], object], *inputs: object) -> Path:
    """The folder that `make` filled for these inputs.

    It counts only once `make` has returned. After an interruption `make` gets the same folder again, with whatever
    it had finished there.
    """
    folder = cache_folder() / f"{name}-{fingerprint(*inputs)}"
    finished = folder / ".finished"
    if not finished.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not finished.exists():
                with step(title):
                    make(folder)
                finished.touch()
    return folder


def remove_old(name: str, in_use: Path) -> None:
    """For a step that runs again after every edit: its results go once they have been unused for a day."""
    in_use.touch()
    for folder in cache_folder().glob(f"{name}-{'?' * 12}"):
        with suppress(FileNotFoundError):  # another build may be doing the same
            if folder.stat().st_mtime < time.time() - 24 * 60 * 60:
                (folder / ".finished").unlink(missing_ok=True)
                shutil.rmtree(folder)
                folder.with_suffix(".lock").unlink()
