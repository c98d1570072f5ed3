"""The two addresses that a build can be given. They end up in the page and its policy, so they are checked first."""

import re

from spider.rules.errors import Malformed

SAME_ORIGIN = "./"
_ADDRESS = re.compile(r"(?P<origin>https?://[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\d{1,5})?)(/[\w.~%/-]*)?", re.I | re.A)


def folder_address(text: str, what: str) -> str:
    """The address with a slash at its end, or nothing for nothing."""
    if not text:
        return ""
    if not _ADDRESS.fullmatch(text):
        raise Malformed(f"The {what} must look like https://example.org/path/, with no query, and {text!r} does not.")
    return text.rstrip("/") + "/"


def service_address(text: str) -> str:
    return text if text == SAME_ORIGIN else folder_address(text, "service's address")


def origin(address: str) -> str:
    """Empty for an address on the page's own origin."""
    found = _ADDRESS.fullmatch(address)
    return found["origin"] if found else ""
