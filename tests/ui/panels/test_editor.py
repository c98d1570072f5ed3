import json
from types import SimpleNamespace

import pytest

from spider.controller.commands import OpenEditor
from spider.rules.actions import DEAL
from spider.rules.cards import UNKNOWN, face, follows, parse_card
from spider.rules.game import Game
from spider.rules.notation import parse_deal
from spider.rules.written import position_deal
from spider.text.cards import Cards, suit_name
from tests.rules.saves import FIXTURES, TYPED, WINDOWS, windows_save

OPEN = "Copy a game from another app"
MEANT = parse_deal(TYPED + "Finished: H")


@pytest.fixture
def player(arrive):
    return arrive("#deal=spider1-1").press(OPEN)


def presses_for(text):
    """The buttons of a player who copies each column, and uses two presses for a run."""
    shown_suit = 0
    for number, line in enumerate(text.splitlines(), 1):
        if "?" in line:
            yield str(line.count("?"))
        cards = [parse_card(word) for word in line.split() if word not in "?-"]
        for before, card, after in zip([0, *cards], cards, [*cards[1:], 0], strict=False):
            if follows(card, before) and follows(after, card):
                continue
            if card >> 4 != shown_suit:
                shown_suit = card >> 4
                yield suit_name(shown_suit)
            yield str(Cards((card,)))
            if before >> 4 == shown_suit and before - card > 1 and not _is_run(cards, card):
                yield "Not a run"
        yield "Next" if number < 10 else "Done"


def _is_run(cards, card):
    return follows(card, cards[cards.index(card) - 1])


def type_table(player, text):
    for line in text.splitlines():
        player.send("action", "editor.type", json.dumps({"column": line}))
    return player


def copied(player):
    return type_table(player.press("Four suits"), TYPED).press("hearts", "No", "Play from here")


def test_forty_cards_take_under_a_hundred_presses(arrive):
    position = MEANT.opening()
    assert sum(len(position.face_up(column)) for column in range(10)) == 40
    presses = ["Menu", OPEN, "Four suits", *presses_for(TYPED), "hearts", "No", "Play from here"]
    player = arrive("#deal=spider1-1").press(*presses)
    assert player.controller.games.game.deal == MEANT
    assert len(presses) == 83


def test_a_run_is_filled_in_and_can_be_declined(player):
    assert player.press("One suit", "King", "9").columns[0] == ["KS", "QS", "JS", "TS", "9S"]
    assert player.press("Not a run").columns[0] == ["KS", "9S"]
    assert player.press("Remove the card", "Remove the card", "Undo").columns[0] == ["KS"]


def test_it_says_which_cards_it_filled_in_and_takes_back_the_whole_press(player):
    assert player.press("One suit", "King", "9").text("#editor-prompt") == "Added 3 cards to make a run."
    assert player.press("Remove the card").columns[0] == ["KS"]
    assert "Not a run" not in player.buttons()
    assert player.press("10").text("#editor-prompt") == "Added Queen and Jack to make a run."


def test_the_check_can_be_contradicted_while_it_asks_questions(player):
    type_table(player.press("Four suits"), TYPED)
    assert "Compare this with your other app." in player.text("#editor")
    assert "missing or extra card, face up or face down" in player.press("That’s wrong").notice
    assert player.text("#editor-title") == "Column 1"


def test_it_says_at_once_what_is_impossible_and_what_is_missing(player):
    player.press("Four suits", "hearts", *["King of hearts"] * 3)
    assert (player.notice, player.columns[0]) == (
        "That’s a third King of hearts, and the game has only two.",
        ["KH"] * 2,
    )
    player.press("Next", "3", *["Next"] * 8, "Done")
    assert player.text("#editor-verdict") == "Column 2 still needs a face-up card."
    assert "Play from here" not in player.buttons()
    assert "has no King of hearts" in player.press("Change the suits", "One suit").notice


def test_it_asks_only_what_the_cards_leave_open(player):
    type_table(player.press("Four suits"), TYPED)
    assert player.text("#editor-verdict") == "Worked out from your cards: 3 deals left and 1 finished run."
    assert player.press("Play from here").notice == "Which suits have you finished?"
    assert "while a column is empty?" in player.press("hearts", "Play from here").notice
    assert player.press("Yes", "Play from here").controller.position.variant.gaps
    type_table(
        player.press(OPEN, "One suit"), "\n".join(f"????{'?' * (n < 4)} {n + 2 if n < 9 else 'A'}" for n in range(10))
    )
    assert "?" not in player.text("#editor")
    assert player.press("Play from here").controller.position.deals_left == 5


def test_the_rule_for_dealing_is_asked_when_a_deal_is_refused(player):
    copied(player).press("Deal, 3 left", "Yes, deal now")
    assert "Which card is in column 1?" in player.dialog
    assert player.reload().controller.position.variant.gaps


def test_the_draft_survives_closing_a_reload_and_clearing(player):
    player.press("Two suits", "2", "King of spades", "Next", "5 of spades")
    draft = player.columns
    assert player.reload().text("#editor-title") == "Column 2"
    assert player.keys("Escape").reload().controller.is_playing
    assert player.reload().press(OPEN).columns == draft
    assert player.press(OPEN, *["Next"] * 8, "Done", "Clear the table", "Undo").columns == draft


def test_the_first_stored_draft_still_opens(arrive):
    player = arrive()
    for key, value in json.loads((FIXTURES / "draft-1.json").read_text()).items():
        player.browser.set(key, value)
    assert player.reload().press("Play from here").controller.games.game.deal == MEANT


def test_any_card_can_be_corrected_after_a_hint_and_a_move(player):
    copied(player).press("Hint").play("2-6")
    player.press("Correct the cards").tap(1, 3).press("diamonds", "10 of diamonds", "Done", "Play from here")
    assert (player.columns[0], player.columns[5]) == (["KS", "QS", "JS", "TD", "9S", "4H"], ["2S"])
    assert player.controller.is_playing


def test_a_correction_warns_first_and_replaces_the_wrong_game(arrive):
    player = arrive().play("D")
    own = player.controller.games.record.id
    copied(player.press(OPEN)).play("2-6").press("Correct the cards")
    assert "Moves goes back to 0" in player.text("#editor")
    player.tap(1, 3).press("diamonds", "10 of diamonds", "Done", "Play from here")
    assert player.notice == "The cards are corrected. Play on from here."
    assert "Go back" not in player.buttons()
    corrected = player.controller.games.record.id
    assert {game.id for game in player.reload().controller.history.unfinished()} - {corrected} == {own}
    assert player.press("My game").controller.games.record.id == own


def test_a_correction_that_changes_nothing_keeps_the_moves(player):
    copied(player).play("2-6").press("Correct the cards", "Play from here")
    assert player.controller.games.game.cursor == 1


@pytest.mark.parametrize("start", ["#daily", "#daily2", "#deal=spider1-1", "#deal=daily-2027-01-30&moves=D"])
def test_a_dealt_game_cannot_be_corrected(arrive, start):
    player = arrive(start)
    assert "Correct the cards" not in player.press("Menu").buttons()
    assert not player.controller.do(OpenEditor(correcting=True))


def test_a_table_whose_face_down_cards_are_named_cannot_lose_them_to_a_correction(arrive):
    played = Game(parse_deal("spider4-7"))
    deal = position_deal(played.position.play(DEAL))
    player = arrive(f"#deal={deal.id}")
    assert player.controller.games.game.deal.is_position
    assert "Correct the cards" not in player.press("Menu").buttons()
    assert not player.controller.do(OpenEditor(correcting=True))


def test_a_copy_can_still_be_corrected_once_its_last_unknown_card_has_a_name(player):
    type_table(player.press("One suit"), "? 5\nQ-6\n4-A" + "\n-" * 7).press("Play from here").play("1-2")
    player.press("King", "Correct the cards")
    assert player.controller.editor.is_correcting


def test_a_copy_of_the_daily_deal_knows_none_of_its_face_down_cards(arrive):
    player = arrive("#daily")
    daily = player.controller.position
    text = "\n".join("? " * down + " ".join(cards) for down, cards in zip(daily.hidden, player.columns, strict=True))
    copy = type_table(player.press(OPEN, "One suit"), text).press("Play from here").controller.position
    for table in copy, player.press("Correct the cards").controller.position:
        assert (table.hidden, len(table.stock)) == (daily.hidden, len(daily.stock))
        face_down = [card for pile, down in zip(table.columns, table.hidden, strict=True) for card in pile[:down]]
        assert {face(card) for card in (*face_down, *table.stock)} == {UNKNOWN}


def test_files_open_from_anywhere_and_a_wrong_one_changes_nothing(player):
    def drop(content):
        player.send("file", SimpleNamespace(to_bytes=lambda: content))
        return player

    save = windows_save(WINDOWS[0]["stacks"])
    assert "cut short" in drop(save[:-200]).notice
    assert "not a Spider Solitaire backup, or a saved game" in drop(b"\x89PNG").dialog
    assert drop(save).controller.games.game.deal.id == WINDOWS[0]["deal"]
    assert drop(f"{TYPED}Finished: H".encode("utf-16")).controller.games.game.deal == MEANT


def test_typed_cards_outlast_a_stray_tap(player):
    player.press("Type or paste the cards").page.set_value("#deals-file", "? KS")
    example = player.page.find("#deals-example").text()
    player.page.close_dialogs()
    player.wait(0).press("Type or paste the cards")
    assert player.page.find("#deals-file").attrs["data-current"] == "? KS"
    assert player.submit(file=example).controller.position.deals_left == 5


def test_a_card_can_be_named_as_its_button_shows_it(player):
    copied(player).play("2-6").press("Deal, 3 left")
    assert player.submit(cards="8♠ 10 ♦").columns[0][-1] == "8S"
    assert player.columns[1][-1] == "TD"


def test_a_game_of_plspider_is_announced_under_its_name_too(arrive):
    assert "PySolFC game 14934 or plspider game 14934" in arrive("#deal=spider4-pysol-ms14934").notice
    assert "plspider" not in arrive("#deal=spider2-pysol-14934").notice
