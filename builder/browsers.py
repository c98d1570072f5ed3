"""The oldest browsers that the game runs in, from web/browserslist."""

import re

from .paths import WEB

_ESBUILD_NAMES = {"ios_saf": "ios"}


def oldest_browsers() -> dict[str, str]:
    """The first version of each, by browserslist's name for it."""
    return dict(re.findall(r"(?m)^(\w+) >= ([\d.]+)$", (WEB / "browserslist").read_text()))


def esbuild_target() -> str:
    return ",".join(_ESBUILD_NAMES.get(name, name) + version for name, version in oldest_browsers().items())
