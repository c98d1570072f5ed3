"""Debian's source archives, fetched with a private copy of apt's source list so that the system is not touched."""

import re
import shutil
from pathlib import Path

from .errors import BuildError
from .programs import run

SETTINGS = Path("/etc/apt")


def download_sources(packages: list[str], into: Path) -> None:
    """Leaves in `into` the archives of as many of the packages as this system's apt offers, which may be none."""
    if not shutil.which("apt-get"):
        return
    for folder in ("parts", "lists/partial", "cache/archives/partial"):
        (into / folder).mkdir(parents=True, exist_ok=True)
    for found in [*SETTINGS.glob("sources.list"), *SETTINGS.glob("sources.list.d/*")]:
        listed = found.read_text(errors="replace") if found.suffix in (".list", ".sources") else ""
        # Only Debian's own archives have the pinned checksums.
        if "debian" in listed:
            (into / "parts" / found.name).write_text(as_source_list(listed))
    private = {"Etc::SourceList": "none", "Etc::SourceParts": "parts", "State::Lists": "lists", "Cache": "cache"}
    options = [f"-oDir::{key}={into / folder}" for key, folder in private.items()]
    for action in (["update"], *(["source", "--download-only", package] for package in packages)):
        try:
            run("apt-get", *options, *action, cwd=into)
        except BuildError:
            continue  # The makers' archives stand in for whatever is missing.


def as_source_list(listed: str) -> str:
    """Turns a list of binary repositories, in either of apt's formats, into one of their sources."""
    listed = re.sub(r"(?m)^deb(?=\s)", "deb-src", listed)
    return re.sub(r"(?m)^Types:.*", "Types: deb-src", listed)
