"""Bookmarks in the game that is on the table."""

from spider.rules.errors import Illegal, Reason

from .branches import Line, Tree
from .games import Games

MOST_BOOKMARKS = 50

TOO_MANY = Reason("A game can have {limit} bookmarks at most. Remove one first.")


def toggle_bookmark(games: Games, line: Line) -> bool:
    """Sets or removes the bookmark at the end of a line that the game has been down. True if it is now set."""
    record = games.record
    tree = Tree(record)
    bookmarks = tree.lines_at(record.bookmarks)
    here = [length for length, marked in bookmarks.items() if marked == line]
    if here:
        for length in here:
            record = record.without_bookmark(length)
    elif len(bookmarks) < MOST_BOOKMARKS:
        record = record.with_bookmark(tree.log_length_at(line))
    else:
        raise Illegal(TOO_MANY, limit=MOST_BOOKMARKS)
    games.amend(record)
    return not here
