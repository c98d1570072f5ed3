import pytest


def open_chooser(player):
    player.send("action", player.page.find("#game-button").attrs["data-action"], "")
    return player


def checked(player, name):
    return player.page.find(f"[name={name}]").attrs["data-current"]


def test_the_suits_button_chooses_the_next_game_and_another_of_the_same_is_one_press(arrive):
    player = arrive()
    assert player.text("#game-title") == "1 suit"
    open_chooser(player).choose(game="spiderette", suits="2")
    assert len(player.columns) == 10
    player.press("Start Spiderette, 2 suits")
    first = player.controller.games.game.deal
    assert (player.dialog, player.text("#game-title"), first.variant.id) == ("", "2 suits", "spiderette2")
    assert player.text("#caption") == "Spiderette"
    second = player.press("New game").controller.games.game.deal
    assert (player.dialog, second.variant) == ("", first.variant)
    assert second != first


def test_options_and_random_deals_reach_the_next_game(arrive):
    player = arrive()
    assert player.text("#caption") == ""
    open_chooser(player).choose(game="spiderette", suits="4", gaps="on", winnable="off")
    position = player.press("Start Spiderette, 4 suits, free dealing").controller.position
    assert (len(player.columns), position.deals_left) == (7, 4)
    assert player.text("#caption") == "Spiderette · free dealing"
    assert player.reload().controller.games.game.deal.id.startswith("spiderette4-gaps-")


def test_the_chooser_is_the_one_way_to_open_a_game_by_number(arrive):
    player = open_chooser(arrive()).press("Open a game by number")
    assert player.page.current_dialog() == "deals"
    assert len(player.page.document.css('[data-action="deals.open"]')) == 1


def test_the_suits_button_names_the_suits_whatever_else_there_is_to_say(arrive):
    player = arrive("#deal=spider2-7").play("D")
    player.controller.games.peek_at(player.controller.games.game.deal)
    assert (player.play("D").text("#game-title"), player.text("#caption")) == ("2 suits", "assisted")
    assert (player.press("Timeline").text("#game-title"), player.text("#caption")) == ("2 suits", "Timeline")
    player.press("Close", "Daily Deal")
    assert (player.text("#game-title"), player.text("#caption")[:10]) == ("1 suit", "Daily Deal")


def test_settings_begin_with_the_suits_and_offer_a_game_of_them(arrive):
    player = arrive().press("Settings")
    assert player.page.find("#settings [name]").attrs["name"] == "suits"
    assert "Start a new game now" not in player.buttons()
    assert player.choose(suits="4").press("Start a new game now").text("#game-title") == "4 suits"


@pytest.mark.parametrize(
    ("name", "value", "usual", "why"),
    [
        ("game", "spiderette", "spider", "only in Spider"),
        ("relaxed", "on", "off", "only in Spider"),
        ("gaps", "on", "off", "only in Spider"),
        ("winnable", "off", "on", "random games"),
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


@pytest.mark.parametrize(("size", "growth"), [("large", 1.2), ("largest", 1.4)])
def test_large_print_reaches_the_table_and_the_page_and_outlasts_a_reload(arrive, size, growth):
    player = arrive()
    usual = player.app.ui.table.placement.layout.card.strip
    player = player.press("Settings").choose(print_size=size).reload()
    assert player.app.ui.table.placement.layout.card.strip > growth * usual
    assert "data-large-print" in player.page.find("html").attrs
