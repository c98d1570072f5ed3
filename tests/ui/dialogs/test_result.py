"""The end of a game."""

from tests.positions import EASY, line, link


def winning_with_motion(arrive):
    player = arrive(link(EASY)).play(line(EASY, stop=-1))
    return player.choose(reduced_motion="off").play(line(EASY, -1))


def test_the_result_waits_for_the_cards_to_finish_their_dance(arrive):
    player = winning_with_motion(arrive)
    table = player.app.ui.table._table
    while table.moving:
        assert not player.dialog
        table.draw(player.wait(250).scheduler.ticks())
    assert "first one-suit win" in player.wait(350).dialog


def test_a_press_skips_the_dance_but_the_second_half_of_a_double_press_does_not(arrive):
    player = winning_with_motion(arrive)
    assert not player.tap(1, press="again").dialog
    assert player.tap(1).dialog
    assert not player.press("Close").wait(60_000).dialog
    assert winning_with_motion(arrive).keys("Enter").dialog


def test_a_first_win_leads_with_that_and_has_one_main_button(arrive):
    player = arrive(link("spider2-11")).press("Hint").play(line("spider2-11")).wait(700)
    assert player.text("#won-title") == "Your first two-suit win!"
    assert player.dialog.endswith("You used 1 hint.")
    assert player.texts("#won .primary") == ["Play another"]
    assert (
        player.press("Close", "Restart").play(line("spider2-11")).wait(700).text("#won-title")
        != "Your first two-suit win!"
    )


def test_nothing_after_a_daily_win_offers_to_push_the_players_own_game_aside(arrive):
    player = arrive().play("D")
    mine = player.columns
    player.press("Daily Deal").play(line("daily-2027-01-30")).wait(700)
    assert player.texts("#won .primary") == ["Back to my earlier game"]
    assert "Play another" not in player.press("Close").buttons()
    assert player.press("Back to my earlier game").columns == mine
    assert player.press("Daily Deal", "See the result", "Back to my game").columns == mine
