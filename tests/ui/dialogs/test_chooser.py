import pytest


def open_chooser(player):
    player.send("action", player.page.find("#game-button").attrs["data-action"], "")
    return player


def checked(player, name):
    return player.page.find(f"[name={name}]").attrs["data-current"]


def test_the_games_name_chooses_the_next_game_and_another_of_the_same_is_one_press(arrive):
    player = arrive()
    assert player.text("#game-title") == "Spider"
    open_chooser(player).choose(game="spiderette", suits="2")
    assert len(player.columns) == 10
    player.press("Start Spiderette, 2 suits")
    first = player.controller.games.game.deal
    assert (player.dialog, player.text("#game-title"), first.variant.id) == ("", "Spiderette", "spiderette2")
    second = player.press("New game").controller.games.game.deal
    assert (player.dialog, second.variant) == ("", first.variant)
    assert second != first


def test_options_and_random_deals_reach_the_next_game(arrive):
    player = arrive()
    assert player.text("#caption") == "Winnable deal · 1 suit"
    open_chooser(player).choose(game="spiderette", suits="4", gaps="on", winnable="off")
    position = player.press("Start Spiderette, 4 suits, gaps").controller.position
    assert (len(player.columns), position.deals_left) == (7, 4)
    assert player.text("#caption").startswith("Random deal")
    assert player.reload().controller.games.game.deal.id.startswith("spiderette4-gaps-")


@pytest.mark.parametrize(
    ("way", "dialog"), [("Daily Deal", "daily"), ("Lessons", "lessons"), ("Choose a deal", "deals")]
)
def test_the_chooser_leads_to_the_other_ways_to_begin(arrive, way, dialog):
    assert open_chooser(arrive()).press(way).page.current_dialog() == dialog


@pytest.mark.parametrize(
    ("name", "value", "usual", "why"),
    [
        ("game", "spiderette", "spider", "Only Spider without options"),
        ("relaxed", "on", "off", "Only Spider without options"),
        ("gaps", "on", "off", "Only Spider without options"),
        ("winnable", "off", "on", "Random deals"),
    ],
)
def test_difficulty_says_when_it_does_not_apply_and_is_kept(arrive, name, value, usual, why):
    player = open_chooser(arrive()).choose(difficulty="hard", **{name: value})
    assert why in player.text("#chooser-why")
    assert "disabled" in player.page.find("[name=difficulty]").attrs
    assert checked(player, "difficulty") == "any"
    player.choose(**{name: usual})
    assert "disabled" not in player.page.find("[name=difficulty]").attrs
    assert checked(player, "difficulty") == "hard"


def test_large_print_reaches_the_table_and_the_page_and_outlasts_a_reload(arrive):
    player = arrive()
    usual = player.app.ui.table.placement.layout.card.strip
    player = player.press("Settings").choose(large_print="on").reload()
    assert player.app.ui.table.placement.layout.card.strip > 1.4 * usual
    assert "data-large-print" in player.page.find("html").attrs
