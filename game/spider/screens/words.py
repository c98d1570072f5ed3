"""The game in short sentences, for the eye and for a screen reader."""

from spider.rules.actions import Move, Play
from spider.rules.cards import SUIT_NAMES, Pile, follows, name, rank_name, suit
from spider.rules.days import date_of
from spider.rules.deals import Deal
from spider.rules.position import Position

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def day_name(day: int, *, year: bool = True) -> str:
    date = date_of(day)
    return f"{date.day} {MONTHS[date.month - 1]}" + f" {date.year}" * year


def deal_name(deal: Deal) -> str:
    if deal.day is not None:
        return f"Daily Deal of {day_name(deal.day)}"
    return deal.variant.title + (f", deal {deal.number}" if deal.number else "")


def cards(pile: Pile, position: Position) -> str:
    """A run is named by its ends. With one suit, the suit goes without saying."""
    runs: list[list[int]] = []
    for card in pile:
        if runs and follows(card, runs[-1][-1]):
            runs[-1].append(card)
        else:
            runs.append([card])
    last = rank_name if position.variant.suits == 1 else name
    return ", ".join(f"{rank_name(run[0])} to " * (len(run) > 1) + last(run[-1]) for run in runs)


def moved(move: Move, position: Position) -> str:
    return cards(position.columns[move.source][-move.size :], position)


def advised(play: Play, position: Position, *, by_column: bool) -> str:
    """The eye finds a card sooner than a column's number, and the ear the other way round."""
    if not isinstance(play, Move):
        return "deal"
    if by_column:
        return f"move {moved(play, position)} from column {play.source + 1} to {play.target + 1}"
    onto = cards(position.columns[play.target][-1:], position)
    return f"move the {moved(play, position)} " + (f"onto the {onto}" if onto else "into an empty column")


def column_label(position: Position, column: int) -> str:
    """What can move comes first, since that is what a player listens for."""
    up, free, down = position.face_up(column), position.movable(column), position.hidden[column]
    if not up:
        return f"Column {column + 1}: empty"
    parts = [cards(up[-free:], position)]
    if len(up) > free:
        parts.append(f"on {cards(up[-free - 1 : -free], position)}")
    if len(up) > free + 1:
        parts.append(f"{len(up) - free - 1} more face up")
    if down:
        parts.append(f"{down} face down")
    return f"Column {column + 1}: {', '.join(parts)}"


def played(play: Play, before: Position, after: Position) -> str:
    if isinstance(play, Move):
        sentences = [f"{moved(play, before)} to column {play.target + 1}"]
    else:
        dealt = ", ".join(cards((card,), before) for card in before.stock[: len(before.columns)])
        sentences = [f"Dealt {dealt}", f"{count(after.deals_left, 'deal')} left" if after.stock else "No deals left"]
    for run in after.runs[len(before.runs) :]:
        sentences.append(f"Finished a run of {SUIT_NAMES[suit(run[0])]}")
    if len(after.runs) > len(before.runs) and not after.won:
        sentences[-1] += f", {after.variant.runs - len(after.runs)} to go"
    for column, pile in enumerate(after.columns):
        if after.hidden[column] < before.hidden[column]:
            sentences.append(f"Turned {cards(pile[-1:], after)} in column {column + 1}")
        elif before.columns[column] and not pile and not after.won:
            sentences.append(f"Column {column + 1} is empty")
    return ". ".join(sentences) + "."


def undone(play: Play, position: Position) -> str:
    if isinstance(play, Move):
        return f"Undone: {moved(play, position)} back to column {play.source + 1}."
    return f"Undone: the deal. {count(position.deals_left, 'deal')} left."
