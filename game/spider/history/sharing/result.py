"""A won game as a `#result=` link. It carries no score: whoever opens it replays the moves."""

from typing import NamedTuple

from spider.history.faults import TooNew
from spider.history.log import ALPHABET
from spider.history.record import ASSISTED, RESTARTED, SHOWN, UNCOUNTED, Record
from spider.rules.actions import DEAL, UNDO, Action, Move
from spider.rules.cards import KING
from spider.rules.deals import Deal
from spider.rules.errors import Grouped, Illegal, Malformed, Reason
from spider.rules.game import Game
from spider.rules.notation import parse_deal

VERSION = 2
LONGEST_NICKNAME = 24  # characters
MOST_SHARED_ACTIONS = 5_000

_DIGITS = ALPHABET[:62]  # chats cut a link at a trailing - or _
_CHOICES: tuple[Action, ...] = (DEAL, UNDO, *(Move(a, b) for a in range(10) for b in range(10) if a != b))
_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji are spelled with them
_MARKS = ASSISTED + RESTARTED + SHOWN + UNCOUNTED

LINK_DAMAGED = Reason("This result link is damaged or cut short. Ask your friend to send it again. Details: {cause}")
GAME_TOO_LONG = Reason("This game is too long for a link. The limit is {limit} moves, counting deals and undos.")
_NO_WIN = "its moves do not win the deal."


class Result(NamedTuple):
    game: Game
    seconds: int  # like the marks, only the sender's word
    marks: str
    nickname: str = ""  # as `clean_nickname` gives it

    def write(self) -> str:
        if len(self.game.actions) > MOST_SHARED_ACTIONS:
            raise Illegal(GAME_TOO_LONG, limit=Grouped(MOST_SHARED_ACTIONS))
        marks = "".join(mark for mark in _MARKS if mark in self.marks)
        start, moves = f"{self.game.deal.id}.{self.seconds}{marks}", _packed(self.game)
        if not self.nickname:
            return f"1.{start}.{moves}"
        # In hexadecimal, no chat takes a name's letters for the end of the link.
        return f"2.{start}.{self.nickname.encode().hex()}.{moves}"


def clean_nickname(text: str) -> str:
    """One short line, without the invisible characters that could reorder the text around it."""
    visible = (sign for sign in " ".join(text.split()) if sign.isprintable() or sign in _JOINERS)
    return "".join(visible)[:LONGEST_NICKNAME].strip(f" {_JOINERS}")


def result_of(record: Record, nickname: str = "") -> Result:
    return Result(record.replay(), record.seconds, record.marks, clean_nickname(nickname))


def parse_result(text: str) -> Result:
    version, *fields = "".join(text.split()).split(".")
    if version.isdecimal() and len(version) < 7 and int(version) > VERSION:
        raise TooNew
    if (version, len(fields)) not in (("1", 3), ("2", 4)):
        raise Malformed(LINK_DAMAGED, cause="a part is missing.")
    nickname = _read_nickname(fields.pop(2)) if version == "2" else ""
    deal_id, timing, packed = fields
    seconds = timing.rstrip(_MARKS)
    if not (seconds.isdecimal() and len(seconds) <= 9):
        raise Malformed(LINK_DAMAGED, cause="it has a damaged time.")
    return Result(_unpacked(parse_deal(deal_id), packed), int(seconds), timing[len(seconds) :], nickname)


def _read_nickname(digits: str) -> str:
    try:
        return clean_nickname(bytes.fromhex(digits).decode())
    except ValueError:
        raise Malformed(LINK_DAMAGED, cause="it has a damaged nickname.") from None


def _packed(game: Game) -> str:
    """One large number, the first action in its lowest digit. Only a move into a gap needs its size."""
    digits: list[tuple[int, int]] = []
    again = Game(game.deal)
    for action in game.actions:
        open_ended = action._replace(size=0) if isinstance(action, Move) else action
        digits.append((_CHOICES.index(open_ended), len(_CHOICES)))
        if isinstance(action, Move) and not again.position.columns[action.target]:
            digits.append((action.size - 1, KING))
        again.act(action)
    number = 1
    for digit, base in reversed(digits):
        number = number * base + digit
    letters = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        letters.append(_DIGITS[digit])
    return "".join(letters)


def _is_empty(game: Game, column: int) -> bool:
    """A damaged link may name a column that Spiderette does not have."""
    columns = game.position.columns
    return column < len(columns) and not columns[column]


def _unpacked(deal: Deal, packed: str) -> Game:
    if len(packed) > 2 * MOST_SHARED_ACTIONS:
        raise Malformed(GAME_TOO_LONG, limit=Grouped(MOST_SHARED_ACTIONS))
    if not set(packed) <= set(_DIGITS):
        raise Malformed(LINK_DAMAGED, cause=_NO_WIN)
    number = 0
    for letter in reversed(packed):
        number = number * len(_DIGITS) + _DIGITS.index(letter)
    game = Game(deal)
    while number > 1:
        if len(game.actions) == MOST_SHARED_ACTIONS:
            raise Malformed(GAME_TOO_LONG, limit=Grouped(MOST_SHARED_ACTIONS))
        number, choice = divmod(number, len(_CHOICES))
        action = _CHOICES[choice]
        if isinstance(action, Move) and _is_empty(game, action.target):
            number, size = divmod(number, KING)
            action = action._replace(size=size + 1)
        try:
            game.act(action)
        except Illegal:
            raise Malformed(LINK_DAMAGED, cause=_NO_WIN) from None
    if number != 1 or not game.position.won:
        raise Malformed(LINK_DAMAGED, cause=_NO_WIN)
    return game
