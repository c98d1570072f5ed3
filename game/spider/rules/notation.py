"""Reads deal IDs, moves and links as people type and paste them, and writes moves and links."""

import re
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import unquote

from .actions import DEAL, UNDO, Action, Move
from .cards import KING, Pile, code, parse_card
from .days import parse_day
from .deals import LAST_NUMBER, SOURCES, Deal, daily_deal
from .errors import TOO_LONG, Grouped, Malformed, Reason, quoted
from .other_programs import parse_their_number
from .play0 import parse_play0
from .saved_games import is_saved_game, parse_saved_game
from .typed import RUNS_UNCLEAR, is_typed, parse_typed
from .variants import GAMES, OPTIONS, SUIT_COUNTS, Variant
from .written import parse_position

MOST_ACTIONS = 50_000
LONGEST_TEXT = 1_000_000
MOST_COLUMNS = 10

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63"
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"
PLAIN: dict[int, str | None] = {
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, _DASHES), "-"),
    **dict.fromkeys(map(ord, _INVISIBLE)),
}
_WRAPPING = "\"'<>()“”‘’`."
_FIRST_COLUMN = re.compile(r"p(xx|[2-9atjqk][shdc]|x?$)")  # of a position's ID

LINK_WITHOUT_DEAL = Reason("This link doesn’t name a game. It should end like #deal=spider1-12345.")
EMPTY_ID = Reason("The game ID is empty. It should look like spider1-12345.")
NO_NUMBER = Reason("The game ID has no number. It should look like {example}.")
NOT_AN_OPTION = Reason("{text} is not an option. The options are “relaxed” and “gaps”.")
OPTION_TWICE = Reason("The option {text} is given twice.")
NOT_A_NUMBER = Reason("{text} is not a game number. Use a number from 1 to {last}.")
NOT_A_GAME = Reason("{text} is not a game. A game ID starts with spider, spiderette or daily.")
NO_SUIT_COUNT = Reason("{text} needs 1, 2 or 4 suits, as in {example}.")
WRONG_PACK_SIZE = Reason(
    "{variant} needs {size} cards, but {count} is spelled out.",
    "{variant} needs {size} cards, but {count} are spelled out.",
)
TOO_MANY_COPIES = Reason("The pack of {variant} has {copies} of {code}, but the ID spells out {found}.")
TOO_MANY_MOVES = Reason("There are too many moves. The limit is {limit}.")
NOT_A_MOVE = Reason("Move {place}, {text}, cannot be read: write 3-7 or 3-7:2 for a move, D to deal, U to undo.")
NOT_A_COLUMN = Reason("Move {place}, {text}, names no column. The columns are numbered from 1 to 10.")
WRONG_LENGTH = Reason("Move {place}, {text}, has a wrong length: a move takes 1 to 13 cards.")
SUITS_UNCLEAR = Reason("The unknown cards could hide a suit, so the number of suits isn’t clear.")


class SuitsUnclear(Malformed):
    """Text with unknown cards that fits more than one number of suits. Ask which, and read it again with `suits`."""

    def __init__(self, deals: Iterable[Deal]) -> None:
        super().__init__(SUITS_UNCLEAR)
        self.deals = tuple(deals)  # one for each number of suits that fits, fewest first


def plain(text: str) -> str:
    """Undoes what editors and chats do to text: fancy dashes, wide letters, invisible marks."""
    if len(text) > LONGEST_TEXT:
        raise Malformed(TOO_LONG, limit=Grouped(LONGEST_TEXT))
    return text.translate(PLAIN).strip()


def link_fields(text: str) -> dict[str, str]:
    """The `name=value` pairs after a link's `#`. Empty if the text has none."""
    fragment = plain(text).strip(_WRAPPING).rpartition("#")[2]
    if "%" in fragment:
        fragment = plain(unquote(fragment))
    pairs = (field.partition("=") for field in fragment.replace("&amp;", "&").split("&"))
    return {name.strip().lower(): value for name, equals, value in pairs if equals}


def parse_start(text: str, suits: int | None = None) -> tuple[Deal, list[Action]]:
    """Whatever `parse_deal` reads, the text of a KPat save, or a whole link, and the moves that the link carries."""
    if is_saved_game(content := text.encode(errors="replace")):
        return parse_saved_game(content), []
    if is_table(text):  # its comments may hold anything, links too
        return parse_deal(text, suits), []
    fields = link_fields(text)
    if "deal" in fields:
        return parse_deal(fields["deal"], suits), parse_actions(fields.get("moves", "").replace("+", " "))
    if "://" in text or fields:
        raise Malformed(LINK_WITHOUT_DEAL)
    return parse_deal(text, suits), []


def is_table(text: str) -> bool:
    """Whether the text lists the cards column by column, typed or as a `Play0: …` file."""
    return is_play0(text) or is_typed(plain(text))


def is_play0(text: str) -> bool:
    """Whether the text is meant as a `Play0: …` file."""
    letters = plain(text).lower()
    return "play" in letters and bool(re.search(r"^[^\w\n]*play\s*\d+\s*:", letters.replace("\r", "\n"), re.MULTILINE))


def table_deals(text: str) -> list[Deal]:
    """Typed cards or a `Play0: …` file, read in each way that fits, fewest suits first."""
    parse = parse_play0 if is_play0(text) else parse_typed
    return parse(text.translate(PLAIN))  # not stripped, so that its lines keep their numbers


def parse_deal(text: str, suits: int | None = None) -> Deal:
    """A deal ID of any kind, or a table's cards. `suits` counts only where the text leaves their number open."""
    if is_table(text):
        return _chosen(table_deals(text), suits)
    words = plain(text).strip(_WRAPPING).lower().replace("-", " ").replace("_", " ").split()
    if not words:
        raise Malformed(EMPTY_ID)
    if words[0].rstrip("0123456789") == "daily":
        return _parse_daily(words)
    if words[0] in GAMES and len(words) > 2:
        words[:2] = [words[0] + words[1]]
    variant, rest = _parse_variant(words)
    if not rest:
        raise Malformed(NO_NUMBER, example=f"{variant.id}-12345")
    if rest[0].startswith("x"):
        return Deal(variant, spelled=_parse_pack("".join(rest)[1:], variant))
    if source := next(filter(rest[0].startswith, SOURCES), None):
        number, ms = parse_their_number(source, variant, "".join(rest).removeprefix(source))
        return Deal(variant, number, source=source, ms=ms)
    if rest[0].startswith("p") and ("".join(rest).count("p") > 1 or _FIRST_COLUMN.match(rest[0])):
        return parse_position("".join(rest), variant)
    if rest[0].isalpha():
        raise Malformed(NOT_AN_OPTION, text=quoted(rest[0]))
    return Deal(variant, number=parse_number(" ".join(rest)))


def _chosen(deals: list[Deal], suits: int | None) -> Deal:
    by_suits = {deal.variant.suits: deal for deal in deals}
    if len(by_suits) > 1:
        if suits not in by_suits:
            raise SuitsUnclear(by_suits.values())
        deals = [deal for deal in deals if deal.variant.suits == suits]
    if len(deals) > 1:
        raise Malformed(RUNS_UNCLEAR)
    return deals[0]


def parse_number(text: str) -> int:
    digits = text.lstrip("0")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 10 and int(digits) <= LAST_NUMBER):
        raise Malformed(NOT_A_NUMBER, text=quoted(text), last=str(LAST_NUMBER))
    return int(digits)


def _parse_daily(words: list[str]) -> Deal:
    suits, date = words[0].removeprefix("daily"), words[1:]
    if not suits:
        suits = date.pop(0) if len(date) > 3 and len(date[0]) == 1 else "1"  # as in "Daily 2 2027-01-31"
    if suits not in map(str, SUIT_COUNTS):
        raise Malformed(NO_SUIT_COUNT, text=quoted(f"daily{suits}"), example="daily2-2027-01-31")
    return daily_deal(parse_day("-".join(date)), int(suits))


def _parse_variant(words: list[str]) -> tuple[Variant, list[str]]:
    game = words[0].rstrip("0123456789")
    if game not in GAMES:
        raise Malformed(NOT_A_GAME, text=quoted(words[0]))
    suits = words[0][len(game) :]
    if suits not in map(str, SUIT_COUNTS):
        raise Malformed(NO_SUIT_COUNT, text=quoted(words[0]), example=f"{game}2-12345")
    options: list[str] = []
    for word in words[1:]:
        if word not in OPTIONS:
            break
        if word in options:
            raise Malformed(OPTION_TWICE, text=quoted(word))
        options.append(word)
    return Variant(game, int(suits), "relaxed" in options, "gaps" in options), words[1 + len(options) :]


def _parse_pack(text: str, variant: Variant) -> Pile:
    letters, pack = text.replace("10", "t").replace(",", ""), variant.pack()
    faces = tuple(parse_card(letters[at : at + 2]) for at in range(0, min(len(letters), 2 * len(pack)), 2))
    if len(letters) != 2 * len(pack):
        raise Malformed(WRONG_PACK_SIZE, variant=variant.id, size=len(pack), count=-(-len(letters) // 2))
    for face in dict.fromkeys(faces):
        if faces.count(face) > pack.count(face):
            raise Malformed(
                TOO_MANY_COPIES, variant=variant.id, copies=pack.count(face), code=code(face), found=faces.count(face)
            )
    return faces


def parse_actions(text: str) -> list[Action]:
    joined = " ".join(plain(text).upper().split())
    for sign in "-:":
        joined = joined.replace(f" {sign}", sign).replace(f"{sign} ", sign)
    words = joined.replace(",", " ").replace(";", " ").split()
    if len(words) > MOST_ACTIONS:
        raise Malformed(TOO_MANY_MOVES, limit=Grouped(MOST_ACTIONS))
    actions: list[Action] = []
    for place, word in enumerate(words, 1):
        action = _read_action(word)
        if isinstance(action, Reason):
            raise Malformed(action, place=place, text=quoted(word))
        actions.append(action)
    return actions


@lru_cache(maxsize=2048)
def _read_action(word: str) -> Action | Reason:
    if word == DEAL:
        return DEAL
    if word == UNDO:
        return UNDO
    match = re.fullmatch(r"(\d{1,3})-(\d{1,3})(?::(\d{1,3}))?", word, re.ASCII)
    if not match:
        return NOT_A_MOVE
    source, target = int(match[1]), int(match[2])
    if not (1 <= source <= MOST_COLUMNS and 1 <= target <= MOST_COLUMNS):
        return NOT_A_COLUMN
    if match[3] and not 1 <= int(match[3]) <= KING:
        return WRONG_LENGTH
    return Move(source - 1, target - 1, int(match[3] or 0))


def write_actions(actions: Iterable[Action], separator: str = " ") -> str:
    return separator.join(map(str, actions))


def write_start(deal: Deal, actions: Iterable[Action] = ()) -> str:
    """The end of a link, as `parse_start` reads it."""
    moves = write_actions(actions, ",")
    return f"#deal={deal.id}" + (f"&moves={moves}" if moves else "")
