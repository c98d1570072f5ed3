from spider.history.belongings import LESSON, Item
from spider.history.sharing.backup import parse_backup


def in_lesson(player, title):
    return player.press("How to play", "Learn with short lessons", title)


def test_a_first_visit_leads_through_the_first_lesson_to_the_next_and_back(arrive):
    player = arrive()
    own = player.columns
    in_lesson(player, "Your first move")
    assert (player.notice, player.text("#caption")) == ("", "Lesson 1 of 16")
    assert player.status.startswith("Lesson 1 of 16: Your first move. A card goes on")
    assert player.status.endswith("from column 4 to 6.")
    assert player.tap(4).text("#lesson-text").startswith("Good!")
    assert "Turned 5 in column 4. Good!" in player.status
    assert player.tap(4).text("#lesson-text").startswith("Well done!")
    assert player.page.has_focus("#lesson-offers")
    assert player.press("Next lesson").text("#lesson-title") == "Runs"
    assert "You have done 1 of 16 lessons. Your first move DoneRuns Up next" in player.press("Lessons").dialog
    player.press("Close", "Leave")
    assert (player.columns, player.text("#lesson"), player.notice) == (own, "", "")
    assert "Leave" not in player.buttons()
    assert player.text("#caption") == ""


def test_the_offer_is_made_once_and_is_in_nobodys_way(arrive):
    player = arrive()
    assert "Teach me" not in player.reload().buttons()
    assert "Teach me" not in player.press("Deal, 5 left").buttons()


def test_a_wrong_move_is_explained_and_taken_back(arrive):
    player = in_lesson(arrive(), "Build in suit")
    start, asked = player.columns, player.text("#lesson-text")
    assert player.drag(3, 1, 5).text("#lesson-text").endswith("Now the 8 is stuck.")
    assert player.status.endswith("Now the 8 is stuck.")
    assert (player.press("Try again").columns, player.text("#lesson-text")) == (start, asked)
    assert player.drag(3, 1, 1).notice.startswith("The 7 of spades cannot go on the King of spades.")
    assert player.press("Hint").status.endswith("Move 7 of hearts from column 8 to 5.")
    assert player.notice == ""
    assert player.tap(8).press("Restart").columns == start


def test_keys_play_a_lesson_and_none_of_them_touches_the_game_behind_it(arrive):
    player = arrive("#deal=spider2-7").play("D")
    record = player.controller.games.record
    in_lesson(player, "Tidy before you deal").keys("n", "r", "b", "2", "3", "u", "2", "3", "g", "d")
    assert player.controller.mode.is_done
    assert player.controller.games.record == record
    assert player.reload().controller.games.record == record


def test_the_last_lesson_leads_back_to_the_game_and_a_backup_has_it(arrive):
    player = in_lesson(arrive(), "Put it all together").keys(*"gggggggg").wait(5000)
    assert not player.dialog
    player.press("Back to my game", "Statistics")
    assert "Played0" in player.dialog
    player.press("Close", "Settings", "Back up, import or erase")
    player.send("action", "data.copy", "")
    assert list(parse_backup(player.device.clipboard).items) == [Item(LESSON, "four_suits")]
