"""Every stored line starts with the version of its format."""

from spider.rules.errors import Malformed, Reason


class TooNew(Malformed):
    """Written by a later version of the game. It must be left as it is."""


def check_version(line: str, known: int, too_new: Reason) -> None:
    version, comma, _ = line[:8].partition(",")
    if comma and version.isascii() and version.isdigit() and int(version) > known:
        raise TooNew(too_new)
