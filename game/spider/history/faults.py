"""The two reasons why stored text cannot be read: it is damaged, or it comes from a newer version."""

from spider.rules.errors import Malformed, Reason

DAMAGED_DATA = Reason("Some of the saved data is damaged. Details: {cause}")
NEWER_DATA = Reason("This was made by a newer version of the game. Update the game to open it.")


class TooNew(Malformed):
    """Written by a later version of the game. It must be left as it is."""

    def __init__(self) -> None:
        super().__init__(NEWER_DATA)


def damaged(cause: str) -> Malformed:
    """The cause is for whoever helps the player, and is not translated."""
    return Malformed(DAMAGED_DATA, cause=cause)


def check_version(row: str, known: int) -> None:
    """Every row starts with the version of its format. Raises TooNew if that is above `known`."""
    version, comma, _ = row[:8].partition(",")
    if comma and version.isascii() and version.isdigit() and int(version) > known:
        raise TooNew
