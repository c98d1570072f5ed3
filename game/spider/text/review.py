"""What the review says."""

from typing import assert_never

from spider.rules.actions import DEAL
from spider.solver.answers import Aim
from spider.solver.findings import LEAST_LUCK, Choice, Edge, Luck, Review

from . import formats
from .cards import Suit
from .messages import _, ngettext, sentences

HOPELESS, ON_COURSE = 0.02, 0.8
SLIGHT = 0.05  # a sum of costs or of luck that decides nothing


def summary(review: Review, *, won: bool) -> str:
    """Was it the player, or the cards?"""
    cost, luck, count = review.total_cost, review.total_luck, len(review.mistakes)
    if won:
        verdict = _("Well played.") if review.accuracy >= 85 else _("You found a way through.")
    elif review.choices[-1].after > HOPELESS:
        if review.choices[-1].after >= ON_COURSE:
            verdict = _("You’re on course to win.")
        elif -luck > max(cost, SLIGHT):
            verdict = _("The cards have been against you so far.")
        else:
            verdict = _("You still have a chance.")
    elif cost < SLIGHT:
        verdict = _("You played well, but the cards were against you.")
    elif -luck > cost:
        verdict = _("Bad luck cost you more than your mistakes did.")
    else:
        verdict = _("The cards gave you a chance, and it slipped away.")
    if count:
        shown = len(review.costliest)
        return sentences(
            verdict,
            ngettext("{count} mistake is worth a second look.", "{count} mistakes are worth a second look.", shown),
        )
    return sentences(verdict, _("The coach found no mistakes."))


def course(review: Review) -> str:
    first, last = review.choices[0].before, review.choices[-1].after
    return _("Your chance went from {before} to {after}.", before=formats.chance(first), after=formats.chance(last))


def lesson(choice: Choice) -> str:
    """Of a mistake."""
    if not choice.contrast:
        return ""
    played, better, edge = choice.contrast
    if not (played and played.moves and better.moves) or played._replace(moves=better.moves) != better:
        instead = _better(better)
    elif better.kind == "deal":
        instead = _("There was a better way to get the table ready.")
    else:
        instead = _("There was a better way to do it.")
    return sentences(_played(played), instead, _edge(edge))


def when(moves: int) -> str:
    """`moves` is the count that the scoreboard shows at that point."""
    return _("After move {number:,}", number=moves) if moves else _("Before your first move")


def remark(review: Review, step: int) -> str:
    """On one point of the game: the mistake that is being made, the luck that led there, or just the chance."""
    choice = next((choice for choice in reversed(review.choices) if choice.start <= step <= choice.end), None)
    if not choice:
        return _("The coach hasn’t reached this point yet.")
    if choice.is_mistake:
        return of_choice(choice)
    for luck in review.luck:
        if luck.step == step and abs(luck.change) >= LEAST_LUCK:
            return of_luck(luck)
    return standing(choice.before if step == choice.start else choice.after)


def change(share: float) -> str:
    sign = "+" if round(share, 2) > 0 else "−" if round(share, 2) else ""
    return sign + formats.percent(abs(round(share, 2)))


def standing(share: float) -> str:
    return _("Chance of winning: {chance}.", chance=formats.chance(share))


def of_choice(choice: Choice) -> str:
    return _("Your moves here cut your chance of winning from {before} to {after}.", **_ends(choice))


def of_luck(luck: Luck) -> str:
    if luck.play == DEAL:
        if luck.change > 0:
            return _("A lucky deal raised your chance from {before} to {after}.", **_ends(luck))
        return _("An unlucky deal cut your chance from {before} to {after}.", **_ends(luck))
    if luck.change > 0:
        return _("A lucky card raised your chance from {before} to {after}.", **_ends(luck))
    return _("An unlucky card cut your chance from {before} to {after}.", **_ends(luck))


def _ends(turn: Choice | Luck) -> dict[str, str]:
    return {"before": formats.chance(turn.before), "after": formats.chance(turn.after)}


def _played(aim: Aim | None) -> str:
    if not aim:
        return _("Your last moves turned up no card.")
    column = (aim.column or 0) + 1
    match aim.kind:
        case "deal":
            return _("You dealt.")
        case "turn":
            return _("You turned over a card in column {column}.", column=column)
        case "empty":
            return _("You emptied column {column}.", column=column)
        case "run" | "win":
            return _("You finished a run of {suit}.", suit=Suit(aim.suit or 0))
        case _:
            assert_never(aim.kind)


def _better(aim: Aim) -> str:
    column, moves = (aim.column or 0) + 1, aim.moves
    match aim.kind:
        case "deal" if not moves:
            return _("Dealing at once was better.")
        case "deal":
            return ngettext(
                "It was better to make one move and then deal.",
                "It was better to make {count} moves and then deal.",
                moves,
            )
        case "turn":
            return ngettext(
                "It was better to turn over a card in column {column}, in one move.",
                "It was better to turn over a card in column {column}, in {count} moves.",
                moves,
                column=column,
            )
        case "empty":
            return ngettext(
                "It was better to empty column {column}, in one move.",
                "It was better to empty column {column}, in {count} moves.",
                moves,
                column=column,
            )
        case "run" | "win":
            return ngettext(
                "It was better to finish a run of {suit}, in one move.",
                "It was better to finish a run of {suit}, in {count} moves.",
                moves,
                suit=Suit(aim.suit or 0),
            )
        case _:
            assert_never(aim.kind)


def _edge(edge: Edge) -> str:
    match edge:
        case "win":
            return _("The better plan wins the game.")
        case "patience":
            return _("A deal covers every column, so it can usually wait.")
        case "way_on":
            return _("The better plan keeps the game going.")
        case "run":
            return _("A finished run frees room on the table.")
        case "gap":
            return _("The better plan leaves you one more empty column.")
        case "suits":
            return _("The better plan leaves more cards in runs.")
        case "nearer_gap":
            return _("The better column has fewer cards face down, so it empties sooner.")
        case "order":
            return _("The better plan leaves more cards in order.")
        case "prospects":
            return _("The better plan suits more of the cards that might come next.")
        case _:
            assert_never(edge)
