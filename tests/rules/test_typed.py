import pytest

from spider.rules.cards import UNKNOWN, code, face
from spider.rules.errors import Malformed
from spider.rules.game import Game
from spider.rules.notation import SuitsUnclear, parse_actions, parse_deal
from spider.rules.typed import write_column
from spider.rules.variants import VARIANTS
from tests.rules.games import PERFECT
from tests.rules.saves import TYPED

WHOLE = TYPED + "Finished: H"


def test_the_deck_and_the_runs_are_what_is_left():
    position = parse_deal(WHOLE).opening()
    assert (position.variant.id, position.hidden) == ("spider4", (4, 3, 4, 2, 3, 0, 1, 2, 1, 1))
    assert " ".join(map(code, position.face_up(0))) == "KS QS JS TS 9S 4H"
    assert (position.deals_left, [code(run[0]) for run in position.runs]) == (3, ["KH"])


@pytest.mark.parametrize(
    "text",
    [
        WHOLE.lower(),
        WHOLE.replace("?", "XX").replace("10", "T"),
        WHOLE.replace(" ", ", ").replace("\n", ",\r\n"),
        WHOLE.replace("H", "♥\ufe0f").replace("S", " ♠"),
        WHOLE.replace("? ", "?"),
        WHOLE.replace("-", ""),
        WHOLE.replace("-", "Empty"),
        WHOLE.replace("\n", "\n\n"),
        WHOLE.replace("KS QS JS 10S 9S", "KS–9S"),
        "# My game\n"
        + "".join(f"Column {n}: {line}\n" for n, line in enumerate(TYPED.splitlines(), 1))
        + "finished: ♥",
    ],
)
def test_untidy_text_reads_the_same(text):
    assert parse_deal(text) == parse_deal(WHOLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8c 7c, 6c", "This text has 1 line of cards"),
        (WHOLE.replace("6C", "6X"), "Line 2: “6X” is not a card"),
        (WHOLE.replace("AC", "KH KH"), "one King of hearts is extra"),
        (
            WHOLE.replace("? KH", "? ? KH"),
            "hold 62 cards, which no game can have. The nearest possible numbers are 61 and 64",
        ),
        (TYPED, "The suits of the finished runs aren’t clear"),
        (TYPED + "Finished: S S", "The finished runs don’t fit"),
        ("spider4-pXXuKHQH", "stops at column 1 of 10"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        parse_deal(text)


def test_ranks_alone_mean_one_suit_and_spades_alone_leave_it_open():
    ranks = "K 2 3 4 5 6 7 8 9 10".split()  # noqa: SIM905
    lines = ["? " * (5 if at < 4 else 4) + rank for at, rank in enumerate(ranks)]
    assert parse_deal("\n".join(lines)).variant.suits == 1
    with pytest.raises(SuitsUnclear):
        parse_deal("\n".join(f"{line}s" for line in lines))


def test_an_unknown_card_under_a_known_one_is_face_down_in_any_format():
    typed = parse_deal(WHOLE)
    assert parse_deal(typed.id.replace("u", "")) == typed


@pytest.mark.parametrize("variant", VARIANTS[::12])
def test_the_count_of_cards_decides_the_deals_and_the_runs(variant):
    left = [stock + 13 * runs for stock in variant.stock_sizes for runs in range(variant.runs)]
    assert len(set(left)) == len(left)


def test_every_table_of_a_won_game_can_be_typed():
    for position in Game.replay(parse_deal(PERFECT["deal"]), parse_actions(PERFECT["moves"])).positions[:-1]:
        lines = (
            write_column((UNKNOWN,) * down + tuple(map(face, position.face_up(column)))) or "-"
            for column, down in enumerate(position.hidden)
        )
        typed = parse_deal("\n".join(lines), 1).opening()
        assert (typed.hidden, typed.deals_left, len(typed.runs)) == (
            position.hidden,
            position.deals_left,
            len(position.runs),
        )
