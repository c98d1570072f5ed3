from collections import Counter

from hypothesis import given

from spider.rules.cards import HEARTS, SPADES, code, face
from spider.rules.counting import copies, missing_ranks, unseen, whole_suits
from tests.rules.games import PERFECT, after, games, seeded, table


@seeded
@given(games)
def test_the_count_is_the_hidden_cards_without_a_look_at_them(game):
    position = game.position
    piles = list(zip(position.columns, position.hidden, strict=True))
    hidden = [*position.stock, *(card for pile, down in piles for card in pile[:down])]
    blind = position._replace(columns=tuple((1,) * down + pile[down:] for pile, down in piles), stock=())
    assert +Counter(unseen(blind)) == Counter(map(face, hidden))


def test_finished_runs_count_as_seen():
    assert set(unseen(after(PERFECT["deal"], PERFECT["moves"]).position).values()) == {0}


def test_a_suit_is_whole_only_with_all_thirteen_face_up():
    position = table("AH 2H 3H 4H 5H 6H", "KH QH JH TH 9H 8H 7H", "AS | 2S 3S 4S 5S 6S", "KS QS JS TS 9S 8S 7S")
    assert whole_suits(position) == [HEARTS]
    assert missing_ranks(position, SPADES) == [1]


def test_copies_of_a_card_or_a_rank():
    position = table("7S | 7H 7S", "8S", "7S")
    assert [(column, code(card)) for column, card in copies(position, 7)] == [(0, "7H"), (0, "7S"), (2, "7S")]
    assert [column for column, _ in copies(position, 7, SPADES)] == [0, 2]
