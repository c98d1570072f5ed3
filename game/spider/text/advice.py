"""What hints and the coach say."""

from spider.rules.actions import Move, Play
from spider.rules.position import Position
from spider.solver.answers import Hint, Price, Turning

from .cards import Suit, named
from .messages import _, ngettext, sentences
from .play import moved


def advised(play: Play, position: Position, *, by_column: bool = False) -> str:
    """The eye finds a card sooner than a column's number, and the ear the other way round."""
    if not isinstance(play, Move):
        return _("Deal a new row.")
    cards, onto = moved(play, position), position.columns[play.target][-1:]
    if by_column:
        return _(
            "Move {cards} from column {source} to {target}.",
            cards=cards,
            source=play.source + 1,
            target=play.target + 1,
        )
    if onto:
        return _("Move the {cards} onto the {onto}.", cards=cards, onto=named(onto, position))
    return _("Move the {cards} into an empty column.", cards=cards)


def hinted(hint: Hint, position: Position, *, is_best: bool, by_column: bool) -> str:
    """The play, what its plan is for, and what that costs."""
    preface = "" if is_best else _("Here is another idea.")
    aim = _aim(hint) if isinstance(hint.play, Move) else _("That is your best chance now.") * is_best
    return sentences(preface, advised(hint.play, position, by_column=by_column), aim, _price(hint.price))


def turning_point(turning: Turning, position: Position) -> str:
    """By column, since two cards may have the same name."""
    cost = ngettext(
        "There was still a win {count:,} step ago. Going back there costs {count:,} point.",
        "There was still a win {count:,} steps ago. Going back there costs {count:,} points.",
        turning.undos,
    )
    if isinstance(losing := turning.losing, Move):
        cards, source, target = moved(losing, position), losing.source + 1, losing.target + 1
        then = _("You moved {cards} from column {source} to {target}.", cards=cards, source=source, target=target)
    else:
        then = _("You dealt a new row.")
    return sentences(cost, then, saving(turning, position))


def saving(turning: Turning, position: Position) -> str:
    if not isinstance(move := turning.plays[0], Move):
        return _("Dealing a new row instead keeps the win.")
    return _(
        "Moving {cards} from column {source} to {target} instead keeps the win.",
        cards=moved(move, position),
        source=move.source + 1,
        target=move.target + 1,
    )


def _aim(hint: Hint) -> str:
    (kind, moves, column, suit), step = hint.aim, hint.step
    where, which = (column or 0) + 1, Suit(suit or 0)
    if kind == "deal" and step.moves == 1 and step.kind == "fill":
        return _("Every column needs a card before you deal.")
    if kind == "deal" and step.moves == 1 and step.kind == "join":
        # Translators: joins cards of that suit into longer runs.
        return _("That joins the {suit} before you deal.", suit=Suit(step.suit or 0))
    if moves == 1:
        return {
            "win": _("That wins the game."),
            "run": _("That finishes a run of {suit}.", suit=which),
            "turn": _("That turns over a card."),
            "empty": _("That empties column {column}.", column=where),
            "deal": _("That tidies the table before you deal."),
        }[kind]
    return {
        "win": ngettext("{count} move wins the game.", "{count} moves win the game.", moves),
        "run": ngettext(
            "{count} move finishes a run of {suit}.", "{count} moves finish a run of {suit}.", moves, suit=which
        ),
        "turn": ngettext(
            "{count} move turns over a card in column {column}.",
            "{count} moves turn over a card in column {column}.",
            moves,
            column=where,
        ),
        "empty": ngettext(
            "{count} move empties column {column}.", "{count} moves empty column {column}.", moves, column=where
        ),
        "deal": ngettext(
            "{count} move tidies the table before you deal.", "{count} moves tidy the table before you deal.", moves
        ),
    }[kind]


def _price(price: Price | None) -> str:
    if not price:
        return ""
    if price.kind == "split":
        # Translators: the price of a plan: it takes a run of that suit apart.
        return _("It splits the {suit}.", suit=Suit(price.suit or 0))
    return _("It uses up an empty column.")
