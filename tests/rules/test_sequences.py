import random
from collections import deque

import pytest

from spider.rules.actions import Move
from spider.rules.cards import RANK_LETTERS
from spider.rules.sequences import routes, sequence_length
from tests.rules.games import after, table


def plain_search(position, source, size):
    """The fewest moves to each column, by trying every legal move of the sequence's cards."""
    cards = position.columns[source][-size:]
    turns = position.hidden[source] == len(position.columns[source]) - size > 0
    fewest, seen, queue = {}, {position.columns}, deque([(position, 0)])
    while queue:
        now, moves = queue.popleft()
        for column, pile in enumerate(now.columns):
            if column != source and pile[-size:] == cards:
                fewest.setdefault(column, moves)
        for move in now.legal():
            onto = now.columns[move.target]
            if now.columns[move.source][-move.size] not in cards:
                continue
            if turns and move.target == source and onto[-1] not in cards:
                continue
            then = now.play(move)
            if not then.runs and then.columns not in seen:
                seen.add(then.columns)
                queue.append((then, moves + 1))
    if size == len(position.columns[source]):
        return {column: moves for column, moves in fewest.items() if position.columns[column]}
    return fewest


def checked_lengths(position, size):
    """The lengths of the routes from the first column, each played to see that it does just what it says."""
    found = routes(position, 0, size)
    for target, moves in found.items():
        expected, now = list(position.columns), position
        expected[0], expected[target] = expected[0][:-size], expected[target] + expected[0][-size:]
        for move in moves:
            now = now.play(move)
        assert list(now.columns) == expected
    return {target: len(moves) for target, moves in found.items()}


def random_table(chance):
    size = chance.randint(2, 6)
    low = chance.choice([0, chance.randint(0, 12 - size)])
    near = [rank + "S" for rank in RANK_LETTERS[low + 1 : low + size + 1]]
    cards = " ".join(rank + chance.choice("SSH") for rank in reversed(RANK_LETTERS[low : low + size]))
    almost_a_run = " ".join(rank + "S" for rank in RANK_LETTERS[: chance.randint(0, 2) : -1])
    beneath = chance.choice(["", f"{chance.choice(near)} |", chance.choice(near), chance.choice(near), almost_a_run])
    others = [chance.choice([*near, near[-1], "", "", almost_a_run]) for _ in range(chance.randint(2, 4))]
    return table(f"{beneath} {cards}", *others, filler="AC"), size


def test_routes_are_as_short_as_a_plain_search_finds():
    chance, lengths = random.Random(1), set()
    for _ in range(400):
        position, size = random_table(chance)
        if size > position.movable(0):
            found = checked_lengths(position, size)
            assert found == plain_search(position, 0, size), position
            lengths |= set(found.values())
    assert lengths >= {3, 5, 7, 9, 11}


@pytest.mark.parametrize(
    ("columns", "size", "lengths"),
    [
        (["KD 8S 7H", "9C"], 2, {}),
        (["KD 8S 7H", "9C", "9D", "8D"], 2, {1: 3, 2: 3}),
        (["KD 8S 7H 6S 5H", "9C", "", ""], 4, {1: 9}),
        (["8D 8S 7H", "9C", ""], 2, {1: 3, 2: 5}),  # by way of the card that it uncovers
        (["8D | 8S 7H", "9C", ""], 2, {1: 3}),  # but not if that card was hidden
        (["3H 2H AS", "4C", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"], 3, {}),  # the Ace would not come back
        (["KD 8S 7S", "9C", ""], 2, {1: 1, 2: 1}),
        (["KD 8S 6H", "9C", "", ""], 2, {}),
    ],
)
def test_routes(columns, size, lengths):
    assert checked_lengths(table(*columns), size) == lengths


def test_thirteen_cards_that_change_suit_at_every_step():
    cards = " ".join(rank + "SH"[place % 2] for place, rank in enumerate(reversed(RANK_LETTERS)))
    assert checked_lengths(table(f"5D | {cards}", *[""] * 4), 13) == {}
    assert set(checked_lengths(table(f"5D | {cards}", *[""] * 5), 13)) == {1, 2, 3, 4, 5}


def test_relaxed_moves_a_sequence_at_once():
    assert routes(table("8S 7H", "9C", relaxed=True), 0, 2) == {1: (Move(0, 1, 2),)}


def test_no_route_turns_an_unknown_card_halfway():
    rest = "-p3S-pKSQSJSTS9S8S7S6S5S4S-pKHQHJHTH9H8H7H6H5H4H3H2H-p-p-p-fSH"
    assert routes(after(f"spiderette2-pASu2SAH{rest}").position, 0, 2)
    assert not routes(after(f"spiderette2-pXXu2SAH{rest}").position, 0, 2)


@pytest.mark.parametrize(("column", "length"), [("", 0), ("5S", 1), ("KS 8S 7H 6H", 3), ("9S | 8S 7H", 2)])
def test_the_length_of_a_sequence(column, length):
    assert sequence_length(table(column), 0) == length
