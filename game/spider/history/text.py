"""Bytes from a file or a pipe as text, however an editor or a shell saved them."""

import codecs
import json


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Older editors save dashes and hard spaces like that, and both matter in a list of moves."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def decode(raw: bytes) -> str:
    return raw.decode(json.detect_encoding(raw), "windows-1252")
