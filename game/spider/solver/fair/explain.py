"""Works out what a plan is for and what it costs, and says so in English for the command line."""

from collections import Counter
from itertools import pairwise

from spider.rules.actions import Move, Play
from spider.rules.cards import SUIT_NAMES, fits, follows, suit
from spider.rules.errors import Listed
from spider.rules.position import Position
from spider.solver.answers import Aim, Ending, Hint, Plan, Price, Step

from .paths import views_along

NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve")
# What one move does, and what several do.
GAINS = {
    "win": ("wins the game", "win the game"),
    "run": ("finishes a run of {suit}", "finish a run of {suit}"),
    "turn": ("turns over a card in column {column}", "turn over a card in column {column}"),
    "empty": ("empties column {column}", "empty column {column}"),
    "deal": ("gets the table ready for a deal", "get the table ready for a deal"),
    "join": ("joins the {suit}", "join the {suit}"),
    "order": ("puts cards in order", "put cards in order"),
    "fill": ("fills empty column {column}", "fill empty column {column}"),
}
PRICES = {"split": "The plan splits the {suit}.", "gap": "The plan uses up empty column {column}."}


def explained(view: Position, plan: Plan) -> Hint:
    """The rules replay the plan here, so no hint rests on the search's word alone."""
    views = views_along(view, plan.plays)
    aim, price, step = _aim(views, plan.plays), _price(views, plan.plays), _step(views, plan.plays)
    ending = _ending(views[-2], plan.plays[-1], views[-1])
    return Hint(plan.plays[0], _english(aim, price, step, ending), plan.plays, plan.chance, aim, price, step, ending)


def _ending(before: Position, last: Play, after: Position) -> Ending:
    if not isinstance(last, Move):
        return Ending(deals=True)
    turns = tuple(column for column in (last.source, last.target) if after.hidden[column] < before.hidden[column])
    return Ending(turns, suit(after.runs[-1][0]) if len(after.runs) > len(before.runs) else None)


def _aim(views: list[Position], plays: tuple[Play, ...]) -> Aim:
    start, end, last = views[0], views[-1], plays[-1]
    if not isinstance(last, Move):
        return Aim("deal", len(plays) - 1)
    if len(end.runs) > len(start.runs):
        return Aim("win" if end.won else "run", len(plays), suit=suit(end.runs[-1][0]))
    if _gaps(end) > _gaps(start):
        column = next(at for at, pile in enumerate(end.columns) if start.columns[at] and not pile)
        return Aim("empty", len(plays), column)
    return Aim("turn", len(plays), last.source)


def _price(views: list[Position], plays: tuple[Play, ...]) -> Price | None:
    start, end = views[0], views[-2].lay(plays[-1]) if isinstance(plays[-1], Move) else views[-2]
    if split := _joins(start) - _joins(end):
        return Price("split", suit=split.most_common(1)[0][0])
    if isinstance(plays[-1], Move) and _gaps(views[-1]) < _gaps(start):
        return Price("gap", column=next(at for at, pile in enumerate(end.columns) if pile and not start.columns[at]))
    return None


def _step(views: list[Position], plays: tuple[Play, ...]) -> Step:
    """The first thing that the plan gains on the present position."""
    start, first = views[0], plays[0]
    if not isinstance(first, Move):
        return Step("deal", 1)
    if not isinstance(plays[-1], Move) and len(start.blocking_gaps()) == len(plays) - 1:
        return Step("fill", 1, first.target)
    for moves, (move, before, after) in enumerate(zip(plays, views, views[1:], strict=False), 1):
        if not isinstance(move, Move):
            break
        card, onto = before.columns[move.source][-move.size], before.columns[move.target]
        if len(after.runs) > len(start.runs):
            return Step("run", moves, suit=suit(card))
        if after.hidden != start.hidden:
            return Step("turn", moves, move.source)
        if _gaps(after) > _gaps(start):
            return Step("empty", moves, move.source)
        if _gaps(after) == _gaps(start) and onto:
            joined = _joins(after).total() - _joins(start).total()
            if joined > 0 and follows(card, onto[-1]):
                return Step("join", moves, suit=suit(card))
            if joined >= 0 and _in_order(after) > _in_order(start):
                return Step("order", moves)
    return Step("prepare", len(plays) - 1)


def _gaps(view: Position) -> int:
    return view.columns.count(())


def _pairs(view: Position) -> list[tuple[int, int]]:
    return [pair for column in range(len(view.columns)) for pair in pairwise(view.face_up(column))]


def _joins(view: Position) -> Counter[int]:
    """By suit, how many face-up cards lie on the next of their own suit."""
    return Counter([suit(card) for onto, card in _pairs(view) if follows(card, onto)])


def _in_order(view: Position) -> int:
    return sum([fits(card, onto) for onto, card in _pairs(view)])


def _english(aim: Aim, price: Price | None, step: Step, ending: Ending) -> str:
    if not aim.moves:
        return "Deal the next row of cards."
    is_one = aim.moves == 1
    gains: list[Aim | Step] = [step if is_one and ending.deals and step.kind != "prepare" else aim]
    gains += [Aim("turn", aim.moves, column) for column in ending.turns if aim.kind != "turn"]
    count = NUMBERS[aim.moves] if aim.moves < len(NUMBERS) else aim.moves
    does = Listed(_filled(GAINS[gain.kind][0 if is_one else 1], gain) for gain in gains)
    sentences = [f"This move {does}." if is_one else f"{count} moves {does}."]
    if not is_one and step.moves == 1 and step.kind != "prepare":
        sentences.append(_filled(f"The first {GAINS[step.kind][0]}.", step))
    if price:
        sentences.append(_filled(PRICES[price.kind], price))
    if ending.deals:
        sentences.append("Then deal.")
    return " ".join(sentences)


def _filled(words: str, fact: Aim | Price | Step) -> str:
    return words.format(column=(fact.column or 0) + 1, suit=SUIT_NAMES[fact.suit or 0])
