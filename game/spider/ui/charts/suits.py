"""A suit's sign in the page, from the shapes in web/screens/suits.html."""

from spider.rules.cards import RANK_LETTERS, SUIT_LETTERS
from spider.ui.markup import Markup, tag


def sign(suit: int) -> Markup:
    letter = SUIT_LETTERS[suit]
    return tag("svg", tag("use", href=f"#suit-{letter}"), class_="suit", data_suit=letter, aria_hidden="true")


def index(rank: int) -> str:
    """As the cards show it, in every language."""
    return "10" if rank == 10 else RANK_LETTERS[rank - 1]
