"""A hint in English, for the command line. The page has words of its own, in every language."""

from collections.abc import Sequence
from typing import assert_never

from spider.rules.cards import SUIT_NAMES, Pile, name, rank_name
from spider.rules.errors import Listed
from spider.solver.answers import Aim, Ending, Price, Step

NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve")
# What one move does, and what several do.
AIMS = {
    "win": ("wins the game", "win the game"),
    "run": ("finishes a run of {suit}", "finish a run of {suit}"),
    "turn": ("turns over a card in column {column}", "turn over a card in column {column}"),
    "empty": ("empties column {column}", "empty column {column}"),
    "deal": ("gets the table ready for a deal", "get the table ready for a deal"),
}
PRICES = {"split": "The plan splits the {suit}.", "gap": "The plan uses up empty column {column}."}


def reason(aim: Aim, price: Price | None, ending: Ending, steps: Sequence[Step]) -> str:
    if not aim.moves:
        return says(steps[0])
    aims = [aim]
    if aim.kind != "turn":
        aims += [Aim("turn", aim.moves, column) for column in ending.turns]
    count = NUMBERS[aim.moves] if aim.moves < len(NUMBERS) else aim.moves
    does = Listed(_filled(AIMS[each.kind][0 if aim.moves == 1 else 1], each) for each in aims)
    sentences = [f"This move {does}." if aim.moves == 1 else f"{count} moves {does}."]
    if len(steps) > 1:
        first = says(steps[0])
        sentences.append(f"First, {first[0].lower()}{first[1:]}")
    if price:
        sentences.append(_filled(PRICES[price.kind], price))
    if ending.deals:
        sentences.append("Then deal.")
    return " ".join(sentences)


def says(step: Step) -> str:
    column, other = step.column + 1, step.other + 1
    match step.kind:
        case "move" if len(step.cards) == 1:
            return f"Move the {name(step.cards[0])} from column {column} to column {other}."
        case "move":
            return f"Move the {name(step.cards[0])}, and the cards on it, from column {column} to column {other}."
        case "swap":
            return f"Swap the cards at the ends of columns {column} and {other}."
        case "join":
            return f"Build the {run_name(step.cards)} in column {column}."
        case "empty":
            return f"Empty column {column}."
        case "fill":
            return "Put a card in every empty column."
        case "turn":
            return f"Turn over a card in column {column}."
        case "run":
            return f"Finish the {SUIT_NAMES[step.suit or 0]}."
        case "deal":
            return "Deal the next row of cards."
        case _:
            assert_never(step.kind)


def run_name(cards: Pile) -> str:
    return f"{rank_name(cards[0])} to {name(cards[-1])}"


def _filled(words: str, fact: Aim | Price) -> str:
    return words.format(column=(fact.column or 0) + 1, suit=SUIT_NAMES[fact.suit or 0])
