"""Running other programs."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from .errors import BuildError

LINES_OF_A_FAILURE = 25


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Returns what the program printed. `env` adds to this process's environment."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command, cwd=cwd, env={**os.environ, **(env or {})}, stdin=subprocess.DEVNULL, capture_output=True
        )
    except FileNotFoundError:
        raise BuildError(f"The build needs the program {name}, which is not installed.") from None
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").splitlines()[-LINES_OF_A_FAILURE:]
        raise BuildError("\n".join([f"{name} failed with status {done.returncode}:", *said]))
    return done.stdout.decode()


def first_on_path(prefix: Path) -> dict[str, str]:
    """The environment in which the programs of a conda prefix find each other."""
    return {"PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}"}
