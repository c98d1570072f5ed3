"""Shows that no move can ever turn a card, empty a column or finish a run, without trying every order of moves.

It plays an easier game, in which a card that has once been uncovered takes any number of cards for ever after.
Whatever can happen in the real game can happen in that one, so a deadlock there is a real one.
"""

from itertools import pairwise

from spider.rules.cards import ACE, KING

DOWN = 64  # added to a face-down card


def deadlocked(piles: list[bytes], relaxed: bool) -> bool:
    """`piles` hold faces, and no stock is left. False proves nothing."""
    if not all(piles):
        return False
    joined = 15 if relaxed else 63
    uncovered = {pile[-1] & 15 for pile in piles}  # the ranks that can come to lie at the end of a column
    deepest = [len(pile) - 1 for pile in piles]  # the deepest card of each column that can be lifted
    waiting = list(enumerate(deepest))  # cards that can be lifted, but have found no place yet
    moved: set[int] = set()
    changed = True
    while changed:
        changed, lifted, waiting = False, waiting, []
        for column, at in lifted:  # the list grows on the way
            pile = piles[column]
            card, under = pile[at], pile[at - 1] if at else DOWN
            leaves = (card & 15) + 1 in uncovered
            if not leaves:
                waiting.append((column, at))
            elif under & DOWN:
                return False
            else:
                changed = True
                moved.add(card)
                uncovered.add(under & 15)
            if deepest[column] == at and not under & DOWN and (leaves or under & joined == (card & joined) + 1):
                deepest[column] = at - 1
                lifted.append((column, at - 1))
    # A run needs each card below its King to lie on the next already, or to be able to move.
    placed = moved.union(card for pile in piles for under, card in pairwise(pile) if under == card + 1)
    return not any(placed.issuperset(range(suit << 4 | ACE, suit << 4 | KING)) for suit in range(4))
