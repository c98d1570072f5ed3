import pytest

from spider.rules.actions import DEAL, Move
from spider.rules.cards import code
from spider.rules.errors import Illegal
from spider.rules.notation import parse_deal
from spider.rules.tap import tap_move
from tests.rules.games import face_up, table


def run(suit, ranks="KQJT98765432A"):
    return " ".join(rank + suit for rank in ranks)


def refusal(position, play):
    with pytest.raises(Illegal) as caught:
        position.play(play)
    return caught.value


@pytest.mark.parametrize(
    ("deal", "heights", "rows"),
    [("spider4-1", [6] * 4 + [5] * 6, [10] * 5), ("spiderette4-1", [1, 2, 3, 4, 5, 6, 7], [7, 7, 7, 3])],
)
def test_the_opening_and_its_deals(deal, heights, rows):
    position = parse_deal(deal).opening()
    assert [len(pile) for pile in position.columns] == heights
    assert all(len(up) == 1 for up in face_up(position))
    for left, row in zip(range(len(rows), 0, -1), rows, strict=True):
        assert position.deals_left == left
        dealt = position.play(DEAL)
        assert [pile[-1] for pile in dealt.columns[:row]] == list(position.stock[:row])
        assert dealt.columns[row:] == position.columns[row:]
        position = dealt
    assert "no cards left" in str(refusal(position, DEAL))


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "HS"), (4, "CDHS")])
def test_the_suits_of_a_pack(suits, letters):
    codes = [code(face) for face in parse_deal(f"spider{suits}-1").faces()]
    assert sorted(codes) == sorted([rank + suit for rank in "A23456789TJQK" for suit in letters] * (8 // suits))


def test_a_card_goes_on_any_suit_one_rank_higher_and_uncovers_the_next():
    assert face_up(table("2D | 6H", "7S").play(Move(0, 1, 1)))[:2] == [["2D"], ["7S", "6H"]]


@pytest.mark.parametrize(
    ("card", "onto", "why"),
    [("KS", "AS", "Nothing goes on an Ace"), ("6S", "8S", "needs a 7"), ("KS", "QS", "only go into an empty column")],
)
def test_ranks_must_fit_and_do_not_wrap(card, onto, why):
    assert why in str(refusal(table(card, onto), Move(0, 1, 1)))


def test_only_a_run_of_one_suit_moves_and_the_refusal_marks_the_change():
    position = table("8S 7H 6H", "9C", "8C", "7C")
    refused = refusal(position, Move(0, 1, 3))
    assert "one suit" in str(refused)
    assert [code(card) for card in refused.cards] == ["8S", "7H"]
    assert face_up(position.play(Move(0, 2, 2)))[2] == ["8C", "7H", "6H"]
    assert face_up(position.play(Move(0, 3, 1)))[3] == ["7C", "6H"]


def test_a_face_down_card_never_joins_a_run():
    assert "face-down" in str(refusal(table("8S | 7S", "9S"), Move(0, 1, 2)))
    assert table(f"KS | {run('S', 'QJT98765432')}", "AS").play(Move(1, 0, 1)).runs == ()


def test_relaxed_moves_any_descending_run_but_finishes_only_one_suit():
    assert face_up(table("8S 7H 6C", "9C", relaxed=True).play(Move(0, 1, 3)))[1] == ["9C", "8S", "7H", "6C"]
    assert table(run("S", "KQJT98765432"), "AH", relaxed=True).play(Move(1, 0, 1)).runs == ()


def test_an_open_length_is_the_one_that_fits_or_the_whole_run():
    position = table("KD 8S 7S 6S", "8H", "")
    assert position.checked(Move(0, 1)) == Move(0, 1, 2)
    assert position.checked(Move(0, 2)) == Move(0, 2, 3)


def test_a_gap_blocks_the_deal_and_is_named():
    refused = refusal(table("5S 4S 3S", "", "9D", "", stock=run("H", "A23456789T")), DEAL)
    assert refused.gaps == (1, 3)
    assert "Columns 2 and 4 are empty" in str(refused)


def test_the_gaps_option_deals_onto_them():
    assert face_up(table("5S 4S", "", stock=run("H", "A23456789T"), gaps=True).play(DEAL))[1] == ["2H"]


@pytest.mark.parametrize(("ranks", "allowed"), [("987654321", True), ("T987654321", False)])
def test_too_few_cards_to_fill_the_gaps_allow_the_deal(ranks, allowed):
    position = table(run("S", ranks.replace("1", "A")), stock=run("H", "A23456789T"), filler="")
    assert (DEAL in position.legal()) is allowed


def test_a_finished_run_leaves_and_the_card_beneath_turns():
    position = table(f"4D | {run('H', 'KQJT987')}", run("H", "65432A")).play(Move(1, 0, 6))
    assert len(position.runs) == 1
    assert face_up(position)[:2] == [["4D"], []]


def test_one_deal_can_finish_several_runs():
    almost = "KQJT98765432"
    position = table(run("S", almost), f"9C | {run('H', almost)}", stock="AS AH " + "5D " * 8).play(DEAL)
    assert len(position.runs) == 2
    assert face_up(position)[:2] == [[], ["9C"]]


def test_stuck_means_no_legal_action():
    assert table("5S", "9H").stuck
    assert not table("5S", "6H").stuck
    assert not table("5S", "9H", stock="2S " * 10).stuck


@pytest.mark.parametrize(
    ("columns", "target"),
    [
        (["5S", "6H", "", "6S"], 3),  # its own suit first
        (["5S", "6S", "8S 7S 6S", "7S 6S"], 2),  # the longest run
        (["5S", "6S", "8S 7S | 6S"], 1),  # hidden cards do not lengthen it
        (["KD 5S", "", "6H"], 2),  # any suit before a gap
        (["KD 5S", "9H", ""], 2),
    ],
)
def test_a_tap_goes_to_the_best_place(columns, target):
    assert tap_move(table(*columns), 0, 1) == Move(0, target, 1)


def test_a_tie_goes_to_the_nearest_column_on_the_right_wrapping_round():
    assert tap_move(table("6H", "6D", "5S", "KS", "6C"), 2, 1).target == 4
    assert tap_move(table("6H", "6D", "5S"), 2, 1).target == 0


def test_a_tap_never_moves_a_whole_column_to_an_empty_one():
    with pytest.raises(Illegal, match="column to themselves"):
        tap_move(table("5S 4S", ""), 0, 2)
    assert tap_move(table("9D | 5S 4S", ""), 0, 2) == Move(0, 1, 2)
