"""Bytes from a file or a pipe as text, however an editor or a shell saved them."""

import codecs


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 with or without a byte order mark, or else Windows-1252."""
    if raw[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) or 0 in raw[:2]:
        big_endian = raw[:2] == codecs.BOM_UTF16_BE or raw[0] == 0
        # The codec functions are built in, where `bytes.decode` would look for a module.
        read = codecs.utf_16_be_decode if big_endian else codecs.utf_16_le_decode
        return read(raw, "replace", True)[0].removeprefix("\ufeff")
    try:
        return raw.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        return raw.decode("latin-1").translate({0x96: "-", 0x97: "-"})
