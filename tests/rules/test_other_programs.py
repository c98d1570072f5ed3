from urllib.parse import quote

import pytest

from spider.rules.errors import Malformed
from spider.rules.notation import SuitsUnclear, parse_deal, parse_start, table_deals
from spider.rules.written import position_deal
from tests.rules.games import OTHERS, after, unseen_play0

WHOLE = "\n".join(OTHERS["play0"][0]["text"])
UNDER_WAY = "\n".join(OTHERS["after a deal and two moves"])


@pytest.mark.parametrize("theirs", OTHERS["numbers"])
def test_their_numbers_deal_their_cards(theirs):
    deal = parse_deal(theirs)
    assert deal.opening() == parse_deal(OTHERS["numbers"][theirs]).opening()
    assert parse_deal(deal.id) == deal
    assert (deal.source, deal.is_position) == (theirs.split("-")[1], False)


def test_options_leave_their_cards_alone():
    deal = parse_start("https://example.org/#deal=spider4-gaps-kpat-4242")[0]
    assert (deal.id, deal.variant.gaps) == ("spider4-gaps-kpat-4242", True)
    assert deal.faces() == parse_deal("spider4-kpat-4242").faces()


def test_ms_matters_from_32000():
    assert parse_deal("spider4-pysol-ms31999") == parse_deal("spider4-pysol-31999")
    assert parse_deal("spider4-pysol-ms32000").faces() != parse_deal("spider4-pysol-32000").faces()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Spider 4 PySol #00000000000000050000", "spider4-pysol-50000"),
        ("spider2-pysol-#MS6,000,000,000", "spider2-pysol-ms6000000000"),
        ("spider1-kpat4 242", "spider1-kpat-4242"),
    ],
)
def test_their_numbers_as_people_type_them(typed, meant):
    assert parse_start(typed)[0].id == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((f"spider4-pysol-{n}", "not a PySolFC number") for n in ["", "0", "ms0", "ms8589934592", "9" * 5000, "²"]),
        *((f"spider4-kpat-{n}", "not a KPat number") for n in ["0", "2147483648", "ms5"]),
        ("spiderette2-pysol-5", "only with four suits"),
        ("spiderette4-kpat-5", "not Spiderette"),
    ],
    ids=lambda text: text[:30],
)
def test_numbers_that_they_do_not_have(text, cause):
    with pytest.raises(Malformed, match=cause):
        parse_deal(text)


@pytest.mark.parametrize("vector", OTHERS["play0"])
def test_a_whole_play0_deal_is_a_spelled_out_deal(vector):
    assert parse_deal("\n".join(vector["text"])).id == vector["deal"]


def test_any_other_play0_text_is_a_position():
    assert parse_deal(UNDER_WAY) == position_deal(after("spider2-7", "D 8-10:1 7-5:1").position)


@pytest.mark.parametrize(
    "retyped",
    [
        str.lower,
        str.upper,
        lambda text: "\ufeff\r\n" + text.replace("\n", "  \r\n\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " "),
        lambda text: text.replace("\n", ""),
        lambda text: text.replace(" ", "\t\u00a0"),
        lambda text: text.replace("T", "10"),
        lambda text: text.replace("|", "| ").replace("..", " .. ").replace(":", " :"),
        lambda text: text.replace(" |", "|").replace(": ", ":").replace("..", "…"),
        lambda text: text.replace("Deal1: ", "Deal1: |"),
        lambda text: "# from https://example.org/#a=b\n# Play0: no\n" + text,
        lambda text: "```\n> " + text.replace("\n", "\n> ") + "\n```",
        lambda text: "https://example.org/#deal=" + quote(text),
    ],
)
def test_play0_text_as_people_paste_it(retyped):
    assert parse_start(retyped(UNDER_WAY)) == (parse_deal(UNDER_WAY), [])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("|5S |7H", "|5S |7Z", "Line 2: “7Z” is not a card"),
        ("Play0:", "\n# mine\nPlay0: 1S", "Line 3: “1S” is not a card"),
        ("Play0:", "My deal\nPlay0:", "Line 1: Play0: should come here, not “My deal”"),
        ("|5S |7H", "5S |7H", "Line 2: The face-down card “|7H” lies on a face-up one"),
        ("JH..TH", "TH..JH", "Line 11: “TH..JH” is not a run"),
        ("JH..TH", "JH..TS", "Line 11: “JH..TS” is not a run"),
        ("JH..TH", "JH", "Line 11: A deal has 10 cards or none, but this has 9"),
        ("Play9: |KH |QS |QH |KH 8S\n", "", "Line 10: Play9: should come here, not “Deal0:”"),
        ("\nOff:", "", "The text ends after line 15, where Off: should follow"),
        ("Off:", "Off: QS", "Line 16: “QS” is not a King"),
        ("Off:", "Off:\nOff:", "Line 17: Nothing should follow"),
        ("Off:", "Off:" + " KS" * 1000, "Line 16: This text is too long"),
        ("|5S |7H", "|5S |7D", "Line 2: These cards don’t make a full set: one 7 of diamonds is extra, and one 7"),
        ("|5S |7H", "|5S", "one 7 of hearts is missing"),
    ],
    ids=lambda text: text[:20],
)
def test_anything_else_names_the_line_and_the_cause(old, new, message):
    with pytest.raises(Malformed) as caught:
        parse_start(WHOLE.replace(old, new))
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("tops", "suits"), [("AS AS KS", [1, 2, 4]), ("AS AS AS", [1, 2]), ("AS AS KH", [2, 4]), ("AS AS KC", [4])]
)
def test_unknown_cards_can_leave_the_suit_count_open(tops, suits):
    text = unseen_play0(f"2S 3S 4S 5S 6S 7S 8S {tops}")
    assert [deal.variant.suits for deal in table_deals(text)] == suits
    assert [parse_deal(text, count) for count in suits] == table_deals(text)


@pytest.mark.parametrize("suits", [None, 1])
def test_an_open_suit_count_is_never_guessed(suits):
    text = unseen_play0("2S 3S 4S 5S 6S 7S 8S AS AS KH")
    link = f"https://example.org/#deal={quote(text)}&moves=1-2"
    for read, given in (parse_deal, text), (parse_start, text), (parse_start, link):
        with pytest.raises(SuitsUnclear) as unclear:
            read(given, suits)
        assert list(unclear.value.deals) == table_deals(text)
    assert parse_start(link, 4) == (table_deals(text)[1], [(0, 1, 0)])
