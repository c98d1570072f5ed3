"""Playing on from a position that has unknown cards."""

import pytest

from spider.history.record import UNCOUNTED, WON
from spider.rules.notation import parse_deal, table_deals
from tests.rules.games import ENDING, unseen_play0

OPENING = table_deals(unseen_play0("2S 3S 4S 5S 6S 7S 8S AS AS KH"))[-1].id
DEALT = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH"


@pytest.fixture
def player(arrive):
    return arrive(f"#deal={OPENING}")


def test_a_turned_card_is_asked_for_and_only_possible_ones_are_offered(player):
    player.drag(1, 1, 2)
    assert "Which card is in column 1?" in player.dialog
    assert {"Ace of spades", "Ace of hearts"} & set(player.buttons()) == {"Ace of hearts"}
    player.press("Ace of hearts")
    assert (player.dialog, player.columns[0], player.score) == ("", ["AH"], 499)
    assert player.notice == "Column 1: Ace of hearts."


def test_a_name_is_saved_and_linked_and_outlasts_an_undo(arrive, player):
    player = player.play("1-2").press("9 of clubs").reload()
    assert player.columns[0] == ["9C"]
    player.send("action", "deals.open", "")
    link = player.press("Share it with my moves").device.clipboard
    assert arrive(link[link.index("#") :]).columns == player.columns
    player.press("Close", "Undo", "Redo")
    assert (player.dialog, player.columns[0]) == ("", ["9C"])
    assert len(player.controller.store.records()) == 1


def test_play_and_hints_wait_for_the_name_after_a_reload_too(player):
    player = player.play("1-2").reload()
    for attempt in lambda: player.drag(3, 1, 4), lambda: player.press("Hint"), lambda: player.press("Deal, 5 left"):
        assert "Name the unknown card in column 1 first." in attempt().status
    assert player.press("Name the card", "9 of clubs", "Hint").controller.games.record.hints == 1
    assert "when it knows every card" in player.press("I’m stuck").notice


def test_a_dealt_row_can_be_typed_and_what_is_wrong_stays_in_the_field(player):
    player.press("Deal, 5 left")
    assert "Cards left to name: 10." in player.dialog
    assert "“1H” is not a card" in player.submit(cards="2h 1H").dialog
    assert "Only 10 cards" in player.submit(cards=DEALT + " QH").dialog
    assert "no copy of it left" in player.submit(cards="2h, 3h AS 5H").dialog
    assert player.page.find("#naming-text").attrs["data-current"] == "AS 5H"
    player.submit(cards=DEALT[6:])
    assert [column[-1] for column in player.columns] == DEALT.replace("10", "T").split()
    assert not player.dialog


def test_a_slip_can_be_changed_until_the_next_move(player):
    player.play("1-2").press(
        "9 of clubs", "Change it", "9 of hearts", "Deal, 5 left", "2 of hearts", "Change the last card"
    )
    assert player.columns[0] == ["9H", "XX"]
    assert "Which card is in column 1?" in player.dialog
    player.send("action", "naming.take_back", "")
    assert "only until your next move" in player.dialog


def test_a_second_tab_follows_a_name(player):
    other = player.play("1-2").reload()
    player.press("9 of clubs")
    other.send("storage", "")
    assert other.wait(100).columns[0] == ["9C"]


def test_the_last_name_can_win_the_game(arrive):
    player = arrive("#deal=spiderette1-pKSQSJSTS9S8S7S6S5S4S3S2SXX-p-p-p-p-p-p-fSSS").press("Name the card")
    record = player.submit(cards="a").reload().controller.games.record
    assert (record.state, UNCOUNTED in record.marks) == (WON, True)


def test_once_every_card_is_named_the_coach_answers(arrive):
    player = arrive(f"#deal={parse_deal(ENDING).id}").play("1-3:5").press("8 of hearts")
    assert "You can still win" in player.press("I’m stuck").dialog
