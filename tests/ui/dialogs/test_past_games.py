"""Unfinished games, the statistics and a win's bests, on the page."""

from spider.history.record import LEFT, PLAYING
from tests.history.records import NOON, many, played
from tests.rules.games import WINS, after, face_up


def with_history(arrive, records, fragment=""):
    player = arrive()
    player.controller.store.file(records)
    return player.reload(fragment)


def figures(player):
    return dict(zip(player.texts("#statistics dt"), player.texts("#statistics dd"), strict=True))


def test_an_unfinished_game_is_pictured_given_up_and_resumed(arrive):
    player = arrive("#deal=spider2-7").press("Unfinished games")
    assert player.texts("#unfinished li") == []
    assert "You have no unfinished games" in player.dialog
    player.press("Close").play("D").follow("#deal=spider1-5").press("Unfinished games")
    columns = face_up(after("spider2-7", "D").position)
    pictured = [text.rstrip("\ufe0e").replace("10", "T") for text in player.texts("#unfinished-waiting text")]
    assert pictured == [card.translate(str.maketrans("SH", "♠♥")) for column in columns for card in column]

    player.press("Give up")
    assert (player.text("#unfinished-waiting"), "Give up" in player.buttons()) == ("", False)
    assert "Spider, 2 suits, game 7" in player.text("#unfinished-left")
    assert player.browser.figures().played == 1
    assert (player.press("Resume").columns, player.dialog) == (columns, "")
    assert player.browser.figures().played == 0


def test_giving_up_the_game_on_the_table_deals_another(arrive):
    player = arrive("#deal=spider2-7").play("D").press("Unfinished games")
    assert "On the table" in player.dialog
    assert not player.press("Give up").dialog
    assert (player.controller.games.record.steps, player.browser.figures().played) == (0, 1)


def test_an_attempt_before_a_restart_is_offered_after_a_reload(arrive):
    player = arrive("#deal=spider2-7").play("D D").press("Restart", "New game").reload()
    player.press("Unfinished games", "Return to try 1")
    assert player.columns == face_up(after("spider2-7", "D D").position)


def test_many_waiting_games_come_a_page_at_a_time_and_a_damaged_one_is_refused(arrive):
    damaged = played(at=NOON + 99, log="--")
    player = with_history(arrive, [*many(14, played(state=PLAYING)), damaged]).press("Unfinished games")
    assert len(player.texts("#unfinished li")) == 12
    assert len(player.press("Show more").texts("#unfinished li")) == 15
    assert "Show more" not in player.buttons()
    assert player.press("Resume").text("#unfinished .refusal")


def test_the_figures_are_honest_and_one_game_makes_no_chart(arrive):
    wins = [played(moves=None, at=NOON + at, seconds=900)._replace(deal_id=f"spider1-{100 + at}") for at in range(5)]
    player = with_history(arrive, [wins[0].with_accuracy(70)]).press("Statistics")
    assert player.texts("#statistics .charts h3") == []

    losses = [played(state=LEFT, seconds=60).without_replay() for _ in range(3)]
    player.controller.store.file([*wins, *losses, played(marks="u", seconds=120), wins[1].with_accuracy(90)])
    player.press("Close", "Statistics")
    assert (figures(player)["Win rate"], figures(player)["Time played"]) == ("62.5%", "1 h 20 min")
    assert "from 70 to 90" in player.page.document.css("#statistics .chart")[2].attrs["aria-label"]
    assert sum("Review" in row for row in player.texts("#statistics-games li")) == 6


def test_the_averages_are_of_wins_and_a_past_game_is_one_row_that_opens(arrive):
    win = played(moves=None, at=NOON - 9)
    wins = [
        win._replace(deal_id="spider1-6", moves=100, seconds=300),
        played(moves=None, at=NOON - 8)._replace(deal_id="spider1-7", moves=140, seconds=500),
    ]
    player = with_history(arrive, [*wins, played(state=LEFT, at=NOON - 7, seconds=9)]).press("Statistics")
    assert (figures(player)["Average moves in a win"], figures(player)["Average time for a win"]) == ("120", "6:40")
    assert [row.split()[0] for row in player.texts("#statistics-games summary")] == ["Abandoned", "Won", "Won"]
    assert player.page.document.css("#statistics-games :is(details[open], summary button)") == []


def test_counting_again_deletes_no_game_and_can_be_taken_back(arrive):
    player = with_history(arrive, [played(moves=None, at=NOON - 9, seconds=60)._replace(deal_id="spider1-6")])
    player.press("Statistics", "Start counting again")
    assert (figures(player)["Played"], figures(player)["Time played"]) == ("0", "0:00")
    assert len(player.texts("#statistics-games li")) == 1
    player = player.reload("#deal=spider1-5").play(WINS["spider1-5"]).wait(10_000).press("Close", "Statistics")
    assert figures(player)["Played"] == "1"
    assert "These figures count your games since" in player.dialog
    assert figures(player.press("Count all games"))["Played"] == "2"
    assert "Count all games" not in player.buttons()


def test_a_win_says_which_bests_it_broke(arrive):
    earlier = played(moves=None, at=NOON - 9)._replace(deal_id="spider1-6", score=900, moves=200, seconds=90)
    player = with_history(arrive, [earlier], "#deal=spider1-5").play(WINS["spider1-5"]).wait(1000)
    assert player.text("#won .bests") == (
        "Your best score yet, up from 900. Your fewest moves yet, down from 200. "
        "Your fastest win yet, down from 1:30. Your longest streak yet: 2 wins in a row."
    )
    assert player.press("Close", "Restart").play(WINS["spider1-5"]).wait(1000).dialog
    assert player.text("#won .bests") == ""
