"""Reads the saved games of KPat and of Windows 7. docs/other-programs.md has both formats."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

# The core of `xml`, without the modules that it would add to the download.
from pyexpat import ExpatError, ParserCreate

from .cards import CLUBS, DIAMONDS, HEARTS, KING, SPADES, Card, make_face, parse_card, rank, suit
from .deals import KPAT, Deal
from .errors import Malformed, Reason, quoted
from .other_programs import parse_their_number
from .position import Position
from .variants import SUIT_COUNTS, Variant
from .written import all_faces, whole_or_position_deal, whole_run

MOST_BYTES = 5 * 2**20

TOO_BIG = Reason("This saved game is too big. The limit is 5 MB.")
DAMAGED = Reason("This saved game is damaged or cut short. Save it again in the other program.")
OTHER_KPAT_GAME = Reason("This KPat file is a game of {name}, not of Spider.")
OTHER_WINDOWS_GAME = Reason("This file was saved by another Windows game, not by Spider Solitaire.")
OTHER_PROGRAM = Reason("This file is not a saved game from KPat or from Windows 7.")
ALREADY_WON = Reason("This saved game is already won, so there is nothing left to play.")

_WINDOWS_MARK = b"RGMH"
_XML_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?=<(?:\?xml|!DOCTYPE|kpat-game))")
_KPAT_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_KPAT_SUITS = {"spades": SPADES, "hearts": HEARTS, "diamonds": DIAMONDS, "clubs": CLUBS}


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    children: list["_Element"] = field(default_factory=list)
    text: str = ""

    def find_all(self, *path: str) -> Iterator["_Element"]:
        for child in self.children:
            if child.tag == path[0]:
                yield from child.find_all(*path[1:]) if path[1:] else [child]

    def text_of(self, tag: str) -> str:
        return "".join(child.text for child in self.find_all(tag)).strip()


@dataclass
class _SavedCard:
    face: Card
    is_face_up: bool


def is_saved_game(content: bytes) -> bool:
    """Whether it starts like a save of either program, whichever game that is for."""
    return content.startswith(_WINDOWS_MARK) or bool(_XML_START.match(content))


def parse_saved_game(content: bytes) -> Deal:
    """A game that is not yet begun gives a whole deal, and any other gives a position."""
    if len(content) > MOST_BYTES:
        raise Malformed(TOO_BIG)
    try:
        return _windows(content) if content.startswith(_WINDOWS_MARK) else _kpat(content)
    except Malformed:
        raise
    except (ExpatError, LookupError, ValueError):
        raise Malformed(DAMAGED) from None


def _kpat(content: bytes) -> Deal:
    start = content[:2000]  # enough to refuse another game without reading it all
    if b"kpat-game" not in start:
        raise Malformed(OTHER_PROGRAM)
    if not (named := re.search(rb"<kpat-game\s[^>]*?game-type=[\"']([^\"']*)", start)):
        raise Malformed(DAMAGED)
    if named[1] != b"spider":
        raise Malformed(OTHER_KPAT_GAME, name=quoted(named[1].decode(errors="replace").title()))
    game = _parse_xml(content[content.index(b"<") :])
    piles = _kpat_piles(game)
    columns = [piles.pop(f"stack{number}", []) for number in range(10)]
    rows = [piles.pop(f"redeals{number}", []) for number in range(5)]
    stock = [card for row in rows for card in reversed(row)]
    deal = _deal(columns, stock, [card for pile in piles.values() for card in pile], gaps=True)
    with suppress(Malformed):
        number, _ = parse_their_number(KPAT, deal.variant, game.attributes.get("deal-number", ""))
        if (numbered := Deal(deal.variant, number, source=KPAT)).faces() == deal.spelled:
            return numbered
    return deal


def _kpat_piles(game: _Element) -> dict[str, list[_SavedCard]]:
    """Applies the states up to the current one. Those after it are moves that were undone."""
    piles: dict[str, list[str]] = defaultdict(list)
    pile_of: dict[str, list[str]] = {}
    cards: dict[str, _SavedCard] = {}
    for state in game.find_all("state"):
        for move in state.find_all("move"):
            pile = piles[move.attributes["pile"]]
            for place, element in enumerate(move.find_all("card"), int(move.attributes["position"])):
                said = element.attributes
                name = said["id"]
                if name in cards:
                    pile_of[name].remove(name)
                elif len(cards) == KING * Variant().runs:
                    raise Malformed(DAMAGED)
                else:
                    face = make_face(_KPAT_RANKS.index(said["rank"]) + 1, _KPAT_SUITS[said["suit"]])
                    cards[name] = _SavedCard(face, is_face_up=False)
                if "turn" in said:
                    cards[name].is_face_up = said["turn"] == "face-up"
                pile.insert(min(place, len(pile)), name)
                pile_of[name] = pile
        if state.attributes.get("current") == "true":
            break
    return {title: [cards[name] for name in pile] for title, pile in piles.items()}


def _windows(content: bytes) -> Deal:
    header, picture = (int.from_bytes(content[at : at + 4], "little") for at in (8, 20))
    text, end, _ = content[header + picture + 4 :].decode("utf-16-le", "replace").partition("</Root>")
    if text and "<Root" not in text:
        raise Malformed(OTHER_WINDOWS_GAME)
    if not end:
        raise Malformed(DAMAGED)
    stacks = _parse_xml(text[text.index("<Root") :] + end).find_all("CardTable", "CardStacks", "CardStack")
    piles = {stack.text_of("Name"): stack for stack in stacks}
    names = [*(f"Stack{number}" for number in range(1, 11)), "Deck", "Complete"]
    if not set(names) <= set(piles):
        raise Malformed(OTHER_WINDOWS_GAME)
    *columns, deck, finished = (list(map(_windows_card, piles[name].find_all("Cards", "Card"))) for name in names)
    return _deal(columns, deck[::-1], finished, gaps=False)


def _windows_card(element: _Element) -> _SavedCard:
    number = int(element.text_of("Type"))
    if not 0 <= number < 4 * KING:
        raise Malformed(DAMAGED)
    face = parse_card("23456789TJQKA"[number % KING] + "CDSH"[number // KING])
    return _SavedCard(face, element.text_of("FaceUp") == "true")


def _deal(columns: list[list[_SavedCard]], stock: list[_SavedCard], finished: list[_SavedCard], *, gaps: bool) -> Deal:
    """With fewer than four suits, theirs become our spades and hearts."""
    found = {suit(card.face) for pile in (*columns, stock, finished) for card in pile}
    if len(found) not in SUIT_COUNTS:
        raise Malformed(DAMAGED)
    black_first = [each for each in (SPADES, CLUBS, HEARTS, DIAMONDS) if each in found]
    ours = sorted(found) if len(found) == 4 else black_first

    def faces(cards: Iterable[_SavedCard]) -> tuple[Card, ...]:
        return tuple(make_face(rank(card.face), ours.index(suit(card.face))) for card in cards)

    position = Position(
        Variant(suits=len(found), gaps=gaps),
        tuple(map(faces, columns)),
        tuple(sum(not card.is_face_up for card in column) for column in columns),
        faces(stock),
        tuple(whole_run(suit(card)) for card in faces(finished) if rank(card) == KING),
    )
    if sorted(all_faces(position).elements()) != sorted(position.variant.pack()):
        raise Malformed(DAMAGED)
    if position.won:
        raise Malformed(ALREADY_WON)
    return whole_or_position_deal(position)


def _parse_xml(xml: bytes | str) -> _Element:
    open_elements = [_Element("", {})]

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = _Element(tag, attributes)
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def add_text(text: str) -> None:
        if not open_elements[-1].children:
            open_elements[-1].text += text

    parser = ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = add_text
    parser.Parse(xml, True)
    return open_elements[0].children[0]
