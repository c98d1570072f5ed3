"""Play, and every refusal on the way."""

from spider.rules.cards import fits, follows
from tests.positions import DEAD_END, EASY, LONG, SHORT, STUCK, first, link
from tests.rules.games import after, face_up


def test_undo_and_redo_cross_deals_and_runs_and_survive_a_reload(arrive):
    moves = first(EASY, lambda position: position.runs)
    game = after(EASY, moves)
    player = arrive(link(EASY)).play(moves).choose(table="wine").press("Undo")
    assert player.status.endswith("The run of spades is back on the table.")
    player = player.reload()
    assert (player.columns, player.score) == (face_up(game.positions[-2]), game.score - 101)
    assert player.page.find("html").attrs["data-table"] == "wine"
    assert player.press(*["Undo"] * (game.cursor - 1)).columns == face_up(game.positions[0])
    assert "nothing to undo" in player.press("Undo").status
    player.press(*["Redo"] * game.cursor)
    assert (player.columns, player.score) == (face_up(game.position), game.score - game.cursor - game.moves)


def test_a_held_undo_pauses_before_a_deal_and_stops_quietly_at_the_start(arrive):
    player = arrive(link(EASY)).play("1-2:1 D 1-2:1 U D").keys("Backspace")
    assert player.keys("u", "u", "u", repeat=True).columns == face_up(after(EASY, "1-2:1 D").position)
    assert player.wait(900).keys("u", "u", "u", repeat=True).columns == face_up(after(EASY).position)
    assert player.status == "Undone: 6 back to column 1."


def test_refusals_say_why_and_cost_nothing(arrive):
    def suit_change(position):
        ends = (position.face_up(column)[-2:] for column in range(10))
        return [at for at, end in enumerate(ends, 1) if end[1:] and fits(*end[::-1]) and not follows(*end[::-1])]

    moves = first("spider2-11", suit_change)
    player = arrive(link("spider2-11", moves)).tap(suit_change(after("spider2-11", moves).position)[0], 2)
    assert "Cards move together only in one suit" in player.notice
    assert "The 6 needs a 7 or an empty column" in player.follow(link(EASY)).drag(1, 1, 3).status
    assert (player.columns, player.score) == (face_up(after(EASY).position), 500)


def test_a_second_press_moves_neither_the_card_that_was_uncovered_nor_one_beneath_a_button(arrive):
    player = arrive(link(EASY)).tap(8, press="stray")
    assert player.score == 500
    assert player.tap(1).tap(1, press="again").score == 499
    assert player.tap(3, press="again").score == 498


def test_being_stuck_stays_in_view_and_offers_the_coach(arrive):
    player = arrive(link("spider4-21")).play("D D D D D 1-4 1-5 3-6 6-2")
    assert player.status.endswith("There are no moves left.")
    assert list(player.buttons("#notice")) == ["Dismiss", "New game", "Undo", "I’m stuck"]
    assert player.tap(1).notice.startswith("No place to go.") and "I’m stuck" in player.buttons("#notice")
    assert player.wait(60_000).notice == player.reload().notice == "There are no moves left."
    assert player.keys("s").notice.startswith("Score")
    assert player.wait(60_000).notice == "There are no moves left."
    assert player.press("Undo").notice == ""
    assert arrive(link(*STUCK)).notice == "There are no moves left."


def test_a_proven_dead_end_is_announced(arrive):
    assert not after(*DEAD_END).position.stuck
    assert "no useful moves left" in arrive(link(*DEAD_END)).wait(500).status


def test_a_game_left_by_mistake_can_be_had_back(arrive):
    player = arrive(link(EASY)).play("1-2:1 D")
    mine = player.columns, 499
    for button, way_back in ("Restart", "Undo the restart"), ("New game", "Go back"):
        assert player.press(button, button).score == 500
        assert (player.press(way_back).columns, player.score) == mine
    player = player.press("Restart").tap(5).reload()
    assert (player.press("Undo the restart").columns, player.score) == mine
    player = player.follow(link("spider4-7", "D")).reload()
    assert (player.press("My game").columns, player.score) == mine
    assert player.keys("F2").score == 500


def test_a_bad_link_names_the_cause_and_leaves_the_game_alone(arrive):
    player = arrive(link(EASY)).play("D")
    mine = player.columns
    for fragment, cause in {
        "#deal=spider3-1": "1, 2 or 4 suits",
        "#deal=spider1-1&moves=D,U,U": "Move 3 (U) is not legal",
        "#deal=a<img/src=x>b": "a<img/src=x>b",
        "#result=1.spider1-1.5.abc": "do not win the deal",
    }.items():
        assert cause in player.follow(fragment).notice
        assert player.columns == mine


def test_the_caption_says_what_is_special_about_the_game(arrive):
    player = arrive()
    assert player.text("#caption") == ""
    assert player.choose(difficulty="hard").press("New game").text("#caption") == "hard"
    assert len(player.choose(game="spiderette", suits="4", winnable="off").columns) == 10
    assert (len(player.press("New game").columns), player.text("#caption")) == (7, "Spiderette · random")


def test_tips_come_once_each_when_they_matter(arrive):
    player = arrive().choose(suits="1").press("New game")
    assert "Move a card onto one" in player.notice
    *moves, opens_gap = first(SHORT, lambda position: not all(position.columns)).split()
    assert "An empty column takes any card" in player.follow(link(SHORT)).play(" ".join([*moves, opens_gap])).notice
    assert player.reload().play(f"U {opens_gap}").notice == ""


def test_sound_and_haptics_each_have_a_switch(arrive):
    player = arrive(link(EASY)).play("D")
    assert (player.device.sounds, player.device.buzzes) == (["deal"], 1)
    player.choose(sound="off", haptics="off").play("D")
    assert (player.device.sounds, player.device.buzzes) == (["deal"], 1)


def test_each_action_has_one_announcement_and_keys_read_the_table(arrive):
    player = arrive(link(EASY))
    for keys, column, said in [
        ("t", 1, "Top cards. 1: 6. 2: 7. 3: Queen. 4: 7. 5: King. 6: 7. 7: King. 8: Queen. 9: King. 10: King."),
        ("Enter", 1, "6 to column 2. Turned 5 in column 1."),
        ("c", 2, "Column 2: 5 face down, 7 to 6."),
        ("Enter", 2, "No place to go. The 7 needs an 8 or an empty column."),
        ("ArrowDown", 2, "6"),
        ("u", 2, "Undone: 6 back to column 1."),
        ("r", 2, "Redone: 6 to column 2. Turned 5 in column 1."),
        ("Control+z 8 0", 2, "Queen to column 10. Turned 3 in column 8."),
        ("s", 2, "Score 495. 3 moves. 0 of 8 runs finished. 5 deals left."),
        ("g", 2, "Ask for a hint first."),
        ("f", 2, "Column 2 already has room for all its cards."),
        ("d", 2, "Dealt 5, 6, Jack, 6, Queen, 6, Queen, Jack, Queen, Queen. 4 deals left."),
    ]:
        assert player.keys(*keys.split(), zone=str(column)).status == said
    moves = player.keys("u", "m").status
    assert moves.startswith("6, column 1 to 2, 4 or 6. Queen, column 3 to 5, 7 or 9. ")
    assert moves.endswith("You can deal.")


def test_fanning_by_key_is_announced(arrive):
    player = arrive(link(*LONG), size=(640, 300))
    assert player.keys("f", zone="3").status == "Column 3 is fanned out."
    assert player.keys("f", zone="3").status == "Column 3 is closed up again."


def test_the_keyboards_ring_and_the_focus_stay_together_when_the_columns_change(arrive):
    player = arrive(link(EASY)).keys("ArrowLeft", zone="1")
    assert player.page.has_focus('[data-column="10"]')
    player.follow(link(SHORT))
    assert player.page.has_focus('[data-column="7"] [tabindex="0"]')
    assert player.page.boxes["#cursor"].split()[0] == f"{player.app.ui.table.placement.strips[6][-1].x:.2f}"
