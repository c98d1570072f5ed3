"""What hints and the coach say."""

from typing import assert_never

from spider.controller.events import WayBack, WayOutFound
from spider.rules.actions import Move, Play
from spider.rules.position import Position
from spider.solver.answers import Aim, Hint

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
    """The play, all that its plan does, and what that costs."""
    play = advised(hint.play, position, by_column=by_column)
    preface = "" if is_best else _("Here is another idea.")
    if not isinstance(hint.play, Move):
        return sentences(preface, play, _("Dealing is your best chance now.") if is_best else "")
    aim = _aim_of_one_move(hint) if hint.aim.moves == 1 else _aim_of_plan(hint.aim)
    return sentences(preface, play, aim, _cards_turned(hint), _price(hint))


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
        left = way_back.position.deals_left
        return ngettext(
            "You could still win while the deck had {count} deal left.",
            "You could still win while the deck had {count} deals left.",
            left,
        )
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


def _aim_of_plan(aim: Aim) -> str:
    moves, column = aim.moves, (aim.column or 0) + 1
    match aim.kind:
        case "win":
            return ngettext(
                "This starts a plan to win the game in {count} move.",
                "This starts a plan to win the game in {count} moves.",
                moves,
            )
        case "run":
            return ngettext(
                "This starts a plan to finish a run of {suit} in {count} move.",
                "This starts a plan to finish a run of {suit} in {count} moves.",
                moves,
                suit=Suit(aim.suit or 0),
            )
        case "turn":
            return ngettext(
                "This starts a plan of {count} move to turn over a card in column {column}.",
                "This starts a plan of {count} moves to turn over a card in column {column}.",
                moves,
                column=column,
            )
        case "empty":
            return ngettext(
                "This starts a plan of {count} move to empty column {column}.",
                "This starts a plan of {count} moves to empty column {column}.",
                moves,
                column=column,
            )
        case "deal":
            return ngettext(
                "This starts a plan of {count} move to get ready for the next deal.",
                "This starts a plan of {count} moves to get ready for the next deal.",
                moves,
            )
        case _:
            assert_never(aim.kind)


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
