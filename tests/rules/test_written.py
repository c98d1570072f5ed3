import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider.rules import position as refusals
from spider.rules.actions import DEAL, UNDO, Move
from spider.rules.cards import code, face, parse_card
from spider.rules.errors import Illegal, Malformed
from spider.rules.game import Game
from spider.rules.notation import parse_deal, parse_start, write_start
from spider.rules.tap import tap_move
from spider.rules.unknown import NO_COPY_LEFT, NOTHING_TO_NAME, candidates, has_unknown, named, named_game, unnamed
from spider.rules.written import position_deal
from tests.rules.games import PERFECT, after, face_up, games, seeded

RUN = "KSQSJSTS9S8S7S6S5S4S3S2SAS"
ENDING = "spider2-pXXuKHQHJHTH9H-p7H6H5H4H3H2HAH-p-p-p-p-p-p-p-p-fSSSSHHH"


def faces(position):
    return [list(map(face, pile)) for pile in (*position.columns, position.stock, *position.runs)], position.hidden


def spiderette(*columns, rest=""):
    return "-".join(["spiderette1", *(f"p{cards}" for cards in [*columns, *[""] * (7 - len(columns))]), rest])


@seeded
@given(games)
def test_any_position_is_a_deal_that_starts_there(game):
    deal = position_deal(game.position)
    assert re.fullmatch(r"[A-Za-z0-9-]+", deal.id)
    assert parse_start("https://example.org/" + write_start(deal)) == (deal, [])
    assert (deal.is_position, deal.variant, deal.number, deal.day) == (True, game.deal.variant, None, None)
    start = deal.opening()
    assert faces(start) == faces(game.position)
    places = sorted(card >> 6 for pile in (*start.columns, start.stock, *start.runs) for card in pile)
    assert places == list(range(13 * deal.variant.runs))


def test_the_form_is_fixed():
    position = parse_deal(ENDING).opening()
    assert (face_up(position)[0], position.hidden[0], len(position.runs)) == (["KH", "QH", "JH", "TH", "9H"], 1, 7)
    assert position_deal(position).id == ENDING
    assert position_deal(after("spiderette1-7", "D D D").position).id.count("-n") == 1


def test_a_won_game_has_a_position_too():
    deal = position_deal(after(PERFECT["deal"], PERFECT["moves"]).position)
    assert parse_deal(deal.id).opening().won


@pytest.mark.parametrize("retyped", [str.lower, str.upper, lambda text: text.replace("-", " – ").replace("T", "10")])
def test_a_position_as_people_type_it(retyped):
    assert parse_deal(retyped(ENDING)).id == ENDING


def test_a_run_left_lying_goes_home_and_an_uncovered_card_turns():
    deal = parse_deal(spiderette(f"ASu{RUN}{RUN}", f"{RUN[:-2]}u", rest="fS"))
    assert deal.id == spiderette("AS", f"{RUN[:-4]}u2S", rest="fSSS")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ENDING.replace("XX", "8S"), "one 8 of spades is extra, and one 8 of hearts is missing"),
        (ENDING.replace("XX", "XX8D"), "one 8 of diamonds is extra"),
        (ENDING.replace("XXu", ""), "one 8 of hearts is missing"),
        (ENDING.replace("XX", "XXXX"), "1 unknown card is extra"),
        (ENDING.replace("fS", "f"), "13 cards are missing, which may include the Ace of spades"),
        (ENDING.replace("fS", "fSS"), "one King of spades is extra"),
        (ENDING.replace("fS", "fZ"), "“Z” is not the suit"),
        (ENDING.replace("-p-f", "-f"), "10 columns, but the text has 9"),
        (ENDING.replace("6H", "6"), "Column 2: “65” is not a card"),
        (ENDING.replace("-f", "-nZZ-f"), "The deck: “ZZ” is not a card"),
        (ENDING.replace("2HAH", "").replace("-f", "-n2HAH-f"), "2 cards, but whole deals leave only 50, 40"),
        (ENDING + "-pAS", "cannot be read"),
        (ENDING + "S" * 2000, "too long"),
        (spiderette(f"{RUN}KS", RUN[2:], rest="fSS"), "Column 1 has a finished run under other cards"),
    ],
    ids=lambda text: text[-25:],
)
def test_an_impossible_position_names_the_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        parse_deal(text)


@seeded
@given(st.lists(st.tuples(st.integers(8, len(ENDING)), st.integers(0, 2), st.text("punfXSH1K0-ß", max_size=2))))
def test_a_damaged_position_is_read_or_refused(changes):
    for at, cut, put in changes:
        with suppress(Malformed):
            deal = parse_deal(ENDING[:at] + put + ENDING[at + cut :])
            assert parse_deal(deal.id) == deal


def test_play_waits_for_a_turned_card_to_be_named_but_undo_does_not():
    game = after(ENDING, "1-3:5")
    assert [column for column, _ in unnamed(game.position)] == [0]
    for attempt in (
        lambda: game.act(Move(1, 3, 1)),
        lambda: tap_move(game.position, 0, 1),
        lambda: game.position.checked(Move(0, 1)),
    ):
        with pytest.raises(Illegal) as caught:
            attempt()
        assert (caught.value.reason, caught.value.values) == (refusals.UNNAMED, {"column": 1})
    game.act(UNDO)
    assert not unnamed(game.position)
    assert has_unknown(game.position)


def test_naming_rewrites_the_start_and_keeps_the_moves():
    before = after(ENDING, "1-3:5")
    assert candidates(before.position) == {parse_card("8H"): 1}
    game = named_game(before, 0, parse_card("8H"))
    assert (game.deal.id, game.actions) == (ENDING.replace("XX", "8H"), before.actions)
    assert game.position == named(before.position, 0, parse_card("8H"))
    assert not has_unknown(game.position)
    game.act(Move(0, 2, 1))
    game.act(Move(1, 2, 7))
    assert game.position.won


@pytest.mark.parametrize(("column", "card", "reason"), [(0, "8S", NO_COPY_LEFT), (1, "8H", NOTHING_TO_NAME)])
def test_a_name_must_be_possible(column, card, reason):
    with pytest.raises(Illegal) as caught:
        named(after(ENDING, "1-3:5").position, column, parse_card(card))
    assert caught.value.reason == reason


def test_a_dealt_row_is_named_card_by_card_and_can_finish_a_run():
    game = Game(parse_deal(spiderette(RUN[:-2], *(rank + "S" for rank in "KQJT9"), RUN[10:-4], rest="nXXXXXX-fSS")))
    game.act(DEAL)
    assert [column for column, _ in unnamed(game.position)] == [0, 1, 2]
    for column, card in [(0, "AS"), (2, "2S"), (1, "AS")]:
        game = named_game(game, column, parse_card(card))
    assert len(game.position.runs) == 3
    assert list(map(code, game.deal.opening().stock)) == ["AS", "AS", "2S"]
