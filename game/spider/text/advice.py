"""What hints and the coach say."""

from collections.abc import Sequence
from itertools import accumulate
from typing import assert_never

from spider.controller.events import WayBack, WayOutFound
from spider.rules.actions import Move, Play
from spider.rules.position import Position
from spider.solver.answers import Hint, Step

from . import formats
from .cards import Suit, named
from .messages import _, ngettext, sentences
from .play import moved
from .viewer import runs_back


def advised(play: Play, position: Position, *, by_column: bool = False) -> str:
    """The eye finds a card sooner than a column's number, and the ear the other way round."""
    if not isinstance(play, Move):
        return _("Deal a new row.")
    cards, onto = moved(play, position), position.columns[play.target][-1:]
    if by_column:
        source, target = play.source + 1, play.target + 1
        return _("Move {cards} from column {source} to {target}.", cards=cards, source=source, target=target)
    if play.size == 1:
        if onto:
            return _("Move the {cards} onto the {onto}.", cards=cards, onto=named(onto, position))
        return _("Move the {cards} into an empty column.", cards=cards)
    head = named((position.columns[play.source][-play.size],), position)
    if onto:
        return _("Move the {card}, and the cards on it, onto the {onto}.", card=head, onto=named(onto, position))
    return _("Move the {card}, and the cards on it, into an empty column.", card=head)


def hinted(hint: Hint, position: Position, *, is_best: bool, by_column: bool) -> str:
    """The play and one short reason. `plan` tells the rest."""
    play = advised(hint.play, position, by_column=by_column)
    preface = "" if is_best else _("Here is another idea.")
    if not isinstance(hint.play, Move):
        return sentences(preface, play, _("Dealing is your best chance now.") if is_best else "")
    if hint.aim.moves > 1:
        return sentences(preface, play, _first_purpose(hint.steps, position))
    return sentences(preface, play, _aim_of_one_move(hint), _cards_turned(hint), _price(hint))


def plan(hint: Hint, position: Position) -> str:
    """Its steps, with all that its moves do and what they cost."""
    return sentences(*(step_name(step, position) for step in hint.steps), turned_by_run(hint), _price(hint))


def turned_by_run(hint: Hint) -> str:
    """Any other card that a plan turns has a step of its own."""
    return "" if hint.ending.run is None else _cards_turned(hint)


def step_at(steps: Sequence[Step], made: int, position: Position) -> str:
    """The step that goes on after `made` plays, or else the last."""
    ends = accumulate(len(step.plays) for step in steps)
    number = min(1 + sum(end <= made for end in ends), len(steps))
    name = step_name(steps[number - 1], position)
    return _("Step {number} of {steps}: {name}", number=number, steps=len(steps), name=name) if steps[1:] else name


def step_name(step: Step, position: Position) -> str:
    cards, column, other = named(step.cards, position), step.column + 1, step.other + 1
    match step.kind:
        case "move":
            return _("Move {cards} from column {source} to {target}.", cards=cards, source=column, target=other)
        case "swap":
            return _("Swap the cards at the ends of columns {column} and {other}.", column=column, other=other)
        case "join":
            return _("Build a run in column {column}: {cards}.", cards=cards, column=column)
        case "empty":
            return _("Empty column {column}.", column=column)
        case "fill":
            return _("Put a card in every empty column.")
        case "turn":
            return _("Turn over a card in column {column}.", column=column)
        case "run":
            return _("Finish a run of {suit}.", suit=Suit(step.suit or 0))
        case "deal":
            return _("Deal a new row.")
        case _:
            assert_never(step.kind)


def winning(play: Play, position: Position, *, by_column: bool) -> str:
    return sentences(advised(play, position, by_column=by_column), _("After that, you can still win."))


def way_out(found: WayOutFound) -> str:
    if found.verdict == "winnable":
        return _("You can still win this game.")
    if found.verdict == "lost":
        verdict = _("You can’t win from here.")
    else:
        verdict = _("The coach found no way to win from here.")
    if found.way_back is None:
        return sentences(verdict, _("It found no win from any earlier point of this game either."))
    price = found.way_back.price
    cost = ngettext("Going back there costs {count:,} point.", "Going back there costs {count:,} points.", price.points)
    return sentences(verdict, _turning_point(found.way_back), cost, runs_back(price))


def _turning_point(way_back: WayBack) -> str:
    """It names columns, since two cards may have the same name."""
    if not isinstance(move := way_back.losing, Move):
        position = way_back.position
        number = position.variant.stock_sizes.index(len(position.stock)) + 1
        return _("You could still win just before deal number {number}.", number=number)
    return _(
        "You could still win before you moved {cards} from column {source} to {target}.",
        cards=moved(move, way_back.position),
        source=move.source + 1,
        target=move.target + 1,
    )


def _aim_of_one_move(hint: Hint) -> str:
    aim, step = hint.aim, hint.step
    match aim.kind:
        case "win":
            return _("This move wins the game.")
        case "run":
            return _("This move finishes a run of {suit}.", suit=Suit(aim.suit or 0))
        case "turn":
            return _("This move turns over a card.")
        case "empty":
            return _("This move empties column {column}.", column=(aim.column or 0) + 1)
        case "deal" if step.kind == "fill":
            return _("Every column needs a card before you deal.")
        case "deal" if step.kind == "join":
            # Translators: joins cards of that suit into longer runs.
            return _("This move joins the {suit} before you deal.", suit=Suit(step.suit or 0))
        case "deal":
            return _("This move tidies the table before you deal.")
        case _:
            assert_never(aim.kind)


def _first_purpose(steps: Sequence[Step], position: Position) -> str:
    """A plan's last step always has one."""
    step = next(step for step in steps if step.kind not in ("move", "swap"))
    column, is_this_move = step.column + 1, step is steps[0] and len(step.plays) == 1
    match step.kind:
        case "empty" if is_this_move:
            return _("This move empties column {column}.", column=column)
        case "empty":
            return _("This is part of a plan to empty column {column}.", column=column)
        case "join" if is_this_move:
            return _("This move builds a run: {cards}.", cards=named(step.cards, position))
        case "join":
            return _("This is part of a plan to build a run: {cards}.", cards=named(step.cards, position))
        case "turn":
            return _("This is part of a plan to turn over a card in column {column}.", column=column)
        case "run":
            return _("This is part of a plan to finish a run of {suit}.", suit=Suit(step.suit or 0))
        case _:
            return _("This is part of a plan to get ready for the next deal.")


def _cards_turned(hint: Hint) -> str:
    """Where turning a card is not the plan's aim, the player must still know of it beforehand."""
    columns = sorted({column + 1 for column in hint.ending.turns})
    if hint.aim.kind == "turn" or not columns:
        return ""
    if len(columns) == 1:
        return _("You’ll also turn over a card in column {column}.", column=columns[0])
    return _("You’ll also turn over cards in columns {columns}.", columns=formats.all_of(columns))


def _price(hint: Hint) -> str:
    if not hint.price:
        return ""
    if hint.price.kind == "split":
        return _("You’ll have to break up a run of {suit}.", suit=Suit(hint.price.suit or 0))
    return _("You’ll have to use up an empty column.")
