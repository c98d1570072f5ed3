"""What the page that loaded the game offers to it."""

import bridge

ART = "/art"


def service() -> str:
    """The address of the results service. Empty on a site without one."""
    return str(bridge.shell.service)


def public_url() -> str:
    return str(bridge.shell.publicUrl)


def load_courts() -> None:
    """Answered by the event `courts`."""
    bridge.loadCourts()


def fail(message: str, link: str) -> None:
    bridge.shell.fail(message, link)


def table_settled() -> None:
    bridge.shell.tableSettled()


def forget() -> None:
    """Drops the picture of the table that is kept for a return visit."""
    bridge.shell.forget()
