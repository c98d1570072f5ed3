"""What the review says."""

from collections.abc import Sequence
from typing import assert_never

from spider.rules.actions import DEAL, Move, Play
from spider.rules.cards import suit
from spider.rules.position import Position
from spider.solver.findings import Choice, Contrast, Detour, Gain, Luck, Principle, Review

from . import formats
from .cards import Suit, named
from .messages import _, ngettext, sentences
from .play import moved


def summary(review: Review, *, won: bool) -> str:
    """Was it the player, or the cards?"""
    cards = {
        "lucky": _("Overall, your cards were better than average."),
        "average": _("Overall, your cards were about average."),
        "unlucky": _("Overall, your cards were worse than average."),
    }[review.cards]
    return sentences(_errors(review), cards, _waste(review) if won else "", _ungraded(review))


def grade(choice: Choice) -> str:
    # Translators: a very costly mistake.
    return _("Blunder") if choice.is_blunder else _("Mistake")


def lesson(contrast: Contrast, position: Position) -> str:
    """What the better plan achieves, and what to remember."""
    return sentences(*(gain(fact, position) for fact in contrast.gains), principle(contrast.principle))


def gain(fact: Gain, position: Position) -> str:
    cards, column = named(fact.cards, position), fact.column + 1
    match fact.kind:
        case "win":
            return _("The better plan leads to a sure win.")
        case "run":
            return _("The better plan finishes a run of {suit}.", suit=Suit(suit(fact.cards[0])))
        case "turn":
            return _("The better plan turns over a card in column {column}.", column=column)
        case "gap":
            return _("The better plan leaves you more empty columns.")
        case "nearly":
            return _("The better plan leaves a run of {suit} one move from finished.", suit=Suit(suit(fact.cards[0])))
        case "builds":
            return _("You could have built a run: {cards}.", cards=cards)
        case "keeps":
            return _("You could have kept a run together: {cards}.", cards=cards)
        case "order":
            return _("The better plan leaves more cards in order.")
        case "shorter":
            return _("The better plan digs in column {column}, which has fewer face-down cards.", column=column)
        case "next":
            return _("After the better plan, one move turns over a card in column {column}.", column=column)
        case "frees":
            return _("The better plan leaves the {cards} uncovered in column {column}.", cards=cards, column=column)
        case "places":
            return _("The better plan leaves the {cards} in column {column}.", cards=cards, column=column)
        case _:
            assert_never(fact.kind)


def principle(name: Principle) -> str:
    match name:
        case "runs":
            return _("Finish a run when you can: it frees room on the table.")
        case "deck":
            return _("Make your moves first, and then deal.")
        case "tidy":
            return _("Before you deal, move cards onto their own suits where you can.")
        case "empty_column":
            return _("An empty column is your best tool.")
        case "kings":
            return _("Do your other work in an empty column before you give it to a King.")
        case "in_suit":
            return _("Build long runs in one suit, and your cards stay free.")
        case "short_column":
            return _("When two moves look alike, dig in the shorter column.")
        case "first_move":
            return _("Every card that you turn gives you more to work with.")
        case "high_first":
            return _("Before you cover a card, check what else could use it.")
        case _:
            assert_never(name)


def compared(finding: Contrast | Detour, position: Position, chance: float | None, *, is_own: bool) -> str:
    """Under one of the two tables that the player flips between. Wasted moves change no chance."""
    if is_own:
        about = _("These are the moves that you made.")
    else:
        about = shorter_way(finding) if isinstance(finding, Detour) else gain(finding.gains[0], position)
    return sentences(about, "" if chance is None else standing(chance))


def in_short(play: Play, position: Position) -> str:
    if not isinstance(play, Move):
        return _("a new row from the deck")
    source, target = play.source + 1, play.target + 1
    return _("{cards}, column {source} to {target}", cards=moved(play, position), source=source, target=target)


def of_detour(detour: Detour) -> str:
    """For the table where it starts."""
    needed = detour.moves - detour.wasted
    if not needed:
        return shorter_way(detour)
    return ngettext(
        "From here, {count} move would have done the same as your {moves}.",
        "From here, {count} moves would have done the same as your {moves}.",
        needed,
        moves=detour.moves,
    )


def shorter_way(detour: Detour) -> str:
    """For the table where it ends."""
    needed = detour.moves - detour.wasted
    if not needed:
        return _("These moves only brought the cards back to where they were.")
    return ngettext(
        "You could have reached this table in {count} move, not {moves}.",
        "You could have reached this table in {count} moves, not {moves}.",
        needed,
        moves=detour.moves,
    )


def when(before: Sequence[Play], moves: int) -> str:
    """`before` is the line up to that point, and `moves` is the count that the scoreboard shows there."""
    if not before:
        return _("Before your first move")
    if before[-1] == DEAL:
        return _("After deal {number}", number=before.count(DEAL))
    return _("After move {number:,}", number=moves)


def remark(review: Review, step: int) -> str:
    """On one point of the game: the mistake that is being made, the luck that led there, or just the chance."""
    choice = next((choice for choice in reversed(review.choices) if choice.start <= step <= choice.end), None)
    if not choice:
        return _("The coach hasn’t reached this point yet.")
    if choice.has_clear_fall and step < choice.end:
        return of_choice(choice)
    for luck in review.luck:
        if luck.step == step:
            return of_luck(luck)
    return standing(choice.before if step == choice.start else choice.after)


def standing(share: float) -> str:
    return _("Chance of winning, by the cards you could see: {chance}.", chance=formats.chance(share))


def of_choice(choice: Choice) -> str:
    if not choice.is_graded:
        return sentences(cost(choice), _("You knew a face-down card, so this choice isn’t judged."))
    if choice.plays == (DEAL,):
        return _("Dealing here cut your chance of winning from {before} to {after}.", **_ends(choice))
    return _("Your moves here cut your chance of winning from {before} to {after}.", **_ends(choice))


def cost(choice: Choice) -> str:
    """The short form of `of_choice`."""
    return _("Your chance fell from {before} to {after}.", **_ends(choice))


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


def _errors(review: Review) -> str:
    blunders = sum(choice.is_blunder for choice in review.mistakes)
    mistakes, counts = len(review.mistakes) - blunders, []
    if blunders:
        counts.append(ngettext("{count} blunder", "{count} blunders", blunders))
    if mistakes:
        counts.append(ngettext("{count} mistake", "{count} mistakes", mistakes))
    if blunders and mistakes:
        return _("The coach found {blunders} and {mistakes}.", blunders=counts[0], mistakes=counts[1])
    if counts:
        # Translators: {errors} is such as "2 blunders" or "1 mistake".
        return _("The coach found {errors}.", errors=counts[0])
    if not review.graded:
        return ""
    return _("The coach found no mistakes.") if review.accuracy == 100 else _("The coach found only small slips.")


def _waste(review: Review) -> str:
    if wasted := sum(detour.wasted for detour in review.detours):
        return ngettext("You could have saved {count} move.", "You could have saved {count} moves.", wasted)
    return ""


def _ungraded(review: Review) -> str:
    if not review.ungraded:
        return ""
    return ngettext(
        "{count} choice wasn’t judged, because Undo or Restart had shown you a card.",
        "{count} choices weren’t judged, because Undo or Restart had shown you a card.",
        len(review.ungraded),
    )
