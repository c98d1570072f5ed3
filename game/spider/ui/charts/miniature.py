"""A small picture of a position, as SVG."""

from spider.rules.cards import SUIT_LETTERS, UNKNOWN, Card, code, face, suit
from spider.rules.position import Position
from spider.ui.markup import Markup, tag

_WIDTH, _HEIGHT = 300, 156
_CARD_WIDTH, _CARD_HEIGHT = 26, 20  # as much of a card as shows its index
_MARGIN, _TOP = 6, 32
_UP_STRIP, _DOWN_STRIP = 12, 3
_LEAST_STRIP = 8  # in a thinner one, an index would be a smudge
_SUITS = "♠♥♦♣"


def miniature(position: Position) -> Markup:
    """The words beside it say which game it is, so a screen reader passes over it."""
    count = len(position.columns)
    pitch = min(34, (_WIDTH - 2 * _MARGIN - _CARD_WIDTH) / (count - 1))
    left = (_WIDTH - _CARD_WIDTH - pitch * (count - 1)) / 2
    cards = [_card(left + at * (_CARD_WIDTH + 1), _MARGIN, run[0]) for at, run in enumerate(position.runs)]
    cards += (_card(_WIDTH - left - _CARD_WIDTH - 5 * at, _MARGIN, None) for at in range(position.deals_left))
    for column, (pile, hidden) in enumerate(zip(position.columns, position.hidden, strict=True)):
        x, y = left + column * pitch, float(_TOP)
        strips = [_DOWN_STRIP if at < hidden else _UP_STRIP for at in range(len(pile))]
        squeeze = min(1, (_HEIGHT - _TOP - _MARGIN - _CARD_HEIGHT) / max(1, sum(strips[:-1])))
        for at, card in enumerate(pile):
            is_legible = at == len(pile) - 1 or _UP_STRIP * squeeze >= _LEAST_STRIP
            cards.append(_card(x, y, None if at < hidden else card, is_legible))
            y += strips[at] * squeeze
    return tag("svg", *cards, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", class_="miniature", aria_hidden="true", translate="no")


def _card(x: float, y: float, card: Card | None, is_legible: bool = True) -> Markup:
    """None lies face down."""
    shape = f'<rect x="{x:.1f}" y="{y:.1f}" width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="2.5"'
    if card is None:
        return Markup(f'{shape} class="back"/>')
    if not is_legible:
        return Markup(f"{shape}/>")
    known = face(card) != UNKNOWN
    # U+FE0E keeps a phone from drawing the suit as an emoji.
    index = f"{code(card)[0].replace('T', '10')}{_SUITS[suit(card)]}\ufe0e" if known else "?"
    colour = SUIT_LETTERS[suit(card)].lower()
    return Markup(f'{shape}/><text x="{x + _CARD_WIDTH / 2:.1f}" y="{y + 10:.1f}" class="suit-{colour}">{index}</text>')
