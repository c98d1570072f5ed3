"""What the page that loaded the game offers to it."""

import sys
from collections.abc import Callable

import bridge

from . import events

ART = "/art"

_waiting: dict[str, list[Callable[[bool], object]]] = {}


def service() -> str:
    """The address of the results service. Empty on a site without one."""
    return str(bridge.shell.service)


def public_url() -> str:
    """What shared links start with. Empty in a file on disk whose build was told of no site."""
    return str(bridge.shell.publicUrl)


def load_part(name: str, done: Callable[[bool], object]) -> None:
    """Adds the files of one of the build's parts, and tells `done` whether they arrived: at once, if they are here.

    After a failure it may be asked for again.
    """
    if bridge.shell.hasPart(name):
        done(True)
    elif name in _waiting:
        _waiting[name].append(done)
    else:
        _waiting[name] = [done]
        events.on("part", _part_came)
        bridge.loadPart(name)


def _part_came(name: str, arrived: bool) -> None:
    # Python remembers what each folder held when it last looked.
    sys.path_importer_cache.clear()
    for done in _waiting.pop(name):
        done(arrived)


def fail(message: str, link: str) -> None:
    bridge.shell.fail(message, link)


def table_settled() -> None:
    bridge.shell.tableSettled()


def forget() -> None:
    """Drops the picture of the table that is kept for a return visit."""
    bridge.shell.forget()
