"""Saved games of other programs, and a typed table."""

import json
import struct
from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures"
WINDOWS = json.loads((FIXTURES / "windows-7.json").read_text())

# 40 cards face up and 21 face down, so three deals are left and one run is finished.
TYPED = """\
? ? ? ? KS QS JS 10S 9S 4H
? ? ? 8D 7D 6C 2S
? ? ? ? QH JH 10C 9C 8C
? ? 5D 4D 3D KC
? ? ? 7S 6H 5H AC
-
? KH QD JD 3C
? ? 9D 8H 7H 2D
? 6S 5S 4C AH
? 10H 9H 8S JC AD
"""


def kpat_save(name):
    return (FIXTURES / "kpat" / f"{name}.kpat").read_bytes()


def windows_save(stacks, face_up=None):
    """Built by the layout in docs/other-programs.md. A column has one card face up, unless `face_up` says more."""

    def stack(name, text):
        cards = text.split()
        down = len(cards) - {"Deck": 0, **(face_up or {})}.get(name, 1)
        listed = "".join(
            f"<Card><FaceUp>{str(at >= down).lower()}</FaceUp><Name>Card{at}</Name>"
            f"<Type>{'23456789TJQKA'.index(rank) + 13 * 'CDSH'.index(suit)}</Type></Card>\r\n"
            for at, (rank, suit) in enumerate(cards)
        )
        return f"<CardStack><Name>{name}</Name><Cards>{listed}</Cards></CardStack>"

    table = "".join(stack(*each) for each in sorted({"Complete": "", **stacks}.items(), reverse=True))
    state = "<GameState><Version>7</Version></GameState>"
    xml = f"\ufeff<Root>{state}<CardTable><CardStacks>{table}</CardStacks></CardTable></Root>"
    body, picture = xml.encode("utf-16-le") + b"\0\0\xff", b"\x89PNG picture"
    header = struct.pack("<4sIIQI", b"RGMH", 1, 8232, 0, len(picture)).ljust(8232, b"\0")
    return header + picture + struct.pack("<I", len(body)) + body
