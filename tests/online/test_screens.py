"""The screens, on the real page and against the real service, without a browser."""

import pytest

from spider.history.sharing.backup import parse_backup
from spider.history.storage.saves import PREFIX
from spider.rules.days import DAY_MS
from spider.rules.deals import daily_deal
from spider.server import tables
from tests.controller.host import Browser
from tests.online.device import breaking_at, down, losing_replies, working
from tests.server.callers import PASSWORD, Caller, record
from tests.server.wins import DAY, winning_moves
from tests.ui.player import Player

NEW_PASSWORD = "another long password"


def test_a_site_without_a_service_asks_nothing_and_offers_nothing(site_folder, art_folder):
    player = Player((site_folder / "index.html").read_text(), art_folder, Browser(day="2027-01-10")).wait(500)
    player.press("Daily Deal").play(winning_moves()).wait(1000).press("Close", "Daily Deal", "Close", "Settings")
    controls = '[data-action^="account"], [data-action^="standings"], [data-submit^="account"], [name=send_results]'
    assert not player.page.document.css(controls) and not player.wait(60_000).device.requests


def test_whose_games_they_are_is_asked_with_their_number_and_no_default(service, visit):
    player = visit().play("D").press("New game").play("D").press("Settings", "Create an account")
    assert "yours? 2 games" in player.dialog
    assert not player.page.document.css("[name=games][checked]")
    assert "Choose what happens" in player.submit(name="Ada", password=PASSWORD).dialog and not player.asked
    player.submit(name="Ada", password=PASSWORD, games="move").press("I’ve saved it")
    assert "Everything is synced." in player.dialog and len(service.rows(tables.games)) == 2
    assert "on this device? 2 games" in player.press("Delete account").dialog
    assert "Choose what happens" in player.submit(password=PASSWORD).dialog
    player.submit(password=PASSWORD, games="leave")
    assert (player.notice, player.games) == ("Your account is deleted.", 0)
    assert "without an account" not in player.press("Settings", "Sign in").dialog


def test_a_guest_who_has_only_finished_a_lesson_is_asked_too(visit):
    player = visit()
    player.controller.store.finish_lesson("runs")
    assert "yours? 1 finished lesson" in player.press("Settings", "Create an account").dialog


def test_the_recovery_code_comes_back_until_it_is_kept_in_any_tab(visit):
    player = visit().press("Settings", "Create an account").submit(name="Ada", password=PASSWORD)
    code = player.text("#recovery-code-text")
    player.page.close_dialogs()
    other = player.wait(0).reload()
    assert len(code) == 23 and code in player.dialog and code in other.dialog
    assert code in other.press("Save as a file").device.downloads["spider-solitaire-recovery-code.txt"]
    other.press("I’ve saved it"), player.send("storage", PREFIX), player.wait(100)
    assert not any(code in page.page.document.html for page in (player, other, player.reload()))


def test_a_change_that_is_not_confirmed_says_what_to_do_and_leaves_no_message_once_it_is(service, visit):
    player = visit().sign_up().press("Settings", "Account", "Change password")
    player.network = breaking_at("password", then=down)
    player.submit(password=PASSWORD, new_password=NEW_PASSWORD)
    assert "We couldn’t confirm this. If your new password doesn’t work, use the old one." in player.dialog
    player.network = working
    assert "Your password is changed" in player.submit(password=PASSWORD, new_password=NEW_PASSWORD).dialog
    assert not player.press("Close").notice and Caller(service).sign_in(password=NEW_PASSWORD).signed_in


@pytest.mark.parametrize("leave", ["close", "type", "other form"])
def test_closing_or_changing_the_form_abandons_its_request_and_says_so(service, visit, leave):
    player = visit().play("D").press("Settings", "Create an account")
    player.network = None
    player.submit(name="Ada", password=PASSWORD, games="move").answer_one()
    if leave == "type":
        player.send("action", player.page.find("#sign-up [name=password]").attrs["data-input"], "password=x")
    else:
        player.press("Close" if leave == "close" else "Sign in instead")
    player.network = working
    player.wait(60_000)
    assert "Your account may have been created." in (player.dialog or player.notice)
    assert "Please wait" not in player.dialog and not player.controller.store.prefix and player.games == 1
    assert service.rows(tables.accounts) and not service.rows(tables.games)


def test_an_account_whose_code_was_never_saved_is_offered_a_new_one(service, visit):
    Caller(service).sign_up()
    player = visit().sign_in()
    assert "you may not have saved a recovery code" in player.dialog
    player.submit(password=PASSWORD).press("I’ve saved it")
    assert "may not have saved" not in player.press("New recovery code").dialog and not visit().sign_in().dialog


@pytest.mark.parametrize("arrives", [True, False])
def test_show_my_name_never_reads_off_while_the_name_may_be_public(service, visit, arrives):
    player = visit().sign_up().press("Settings", "Account")
    player.network = breaking_at("listing", losing_replies if arrives else down, then=down)
    player.send("action", "account.set_listed", "on")
    assert "may be able to see your name" in player.dialog and player.shows_name
    player.network = working
    assert player.wait(5000).shows_name == service.rows(tables.accounts)[0].listed == arrives


def test_a_half_played_daily_deal_is_on_the_table_after_signing_in(service, visit):
    phone = visit().sign_up().play("D")
    phone.wait(1000).press("Daily Deal").play("D D").wait(5000)
    service.now += 60_000
    record = visit().sign_in().controller.games.record
    assert (record.id, record.steps) == (phone.controller.games.record.id, 2)


def test_one_daily_game_that_was_finished_on_two_devices_explains_both_scores(service, visit):
    phone = visit().sign_up().choose(send_results="on").press("Daily Deal").play("D U").wait(5000)
    service.now += 10_000
    laptop = visit().sign_in()
    phone.network = laptop.network = down
    for player, score in ((phone, 1100), (laptop, 1150)):
        player.wait(1000).play(winning_moves(score + 1)).wait(1000)
    for player in (laptop, phone):
        player.network = working
        player.send("online")
    assert len({game.id for game in phone.controller.store.records()}) == 1
    assert "You scored 1150. You also won with 1100 points" in phone.dialog


def test_a_second_press_while_the_first_is_out_sends_nothing(visit):
    player = visit().press("Settings", "Create an account")
    player.network = None
    player.submit(name="Ada", password=PASSWORD).submit(name="Ada", password=PASSWORD)
    assert len(player.device.requests) == 1 and "Please wait" in player.dialog


def test_signing_out_does_not_wait_for_the_service(visit):
    player = visit().sign_up()
    player.network = None
    player.play("D").press("Settings", "Account", "Sign out")
    assert (player.dialog, player.games) == ("", 0) and "sent to your account automatically" in player.notice


def test_signing_in_again_speaks_of_no_other_device(visit):
    player = visit().sign_up().play("D").wait(5000).press("Settings", "Account", "Sign out").wait(5000)
    player.press("Settings", "Sign in").submit(name="Ada", password=PASSWORD)
    assert player.notice == "This is your game as it was last saved in your account."


def test_signed_out_and_then_deleted_from_elsewhere(service, visit):
    player = visit().sign_up().play("D").wait(5000)
    Caller(service).sign_in().post("account/sign-out-everywhere")
    player.press("Statistics").wait(60_000)
    assert "“Ada” was signed out" in player.notice and (player.dialog, player.games) == ("", 0)
    player.press("Sign in again").submit(name="Ada", password=PASSWORD)
    assert (player.notice, player.games) == ("You’re signed in as Ada.", 1)

    Caller(service).sign_in().post("account/delete", password=PASSWORD)
    assert "has been deleted" in player.wait(60_000).notice and not player.games
    player = player.reload().press("Settings", "Keep or remove games")
    assert "on this device? 1 game" in player.dialog
    assert player.submit(games="move").games == 1 and "deleted" not in player.press("Settings").dialog


def test_erasing_warns_of_what_the_service_never_got(service, visit):
    player = visit().play("D").sign_up(games="leave")
    player.network = down
    player.play("D").send("action", "data.ask_erase", "")
    assert "lose the latest moves of 1 game" in player.dialog and "1 game that was played here" in player.dialog
    player.network = working
    assert "lose the latest moves" not in player.wait(5000).dialog
    assert not player.press("Erase everything").games and not service.rows(tables.sessions)


def test_importing_a_deleted_accounts_download_sends_nothing(service, visit):
    player = visit().sign_up().win(1100).press("Send my result", "Close", "Settings", "Account", "Download everything")
    (download,) = player.device.downloads.values()
    assert len(parse_backup(download).records) == 1
    player.press("Delete account").submit(password=PASSWORD, games="leave").choose(send_results="on")
    player.send("action", "data.open", ""), player.submit(code=download).press("Close", "Daily Deal")
    assert "came from a backup" in player.dialog
    assert sum(request.path.endswith("results") for request in player.asked) == 1


def test_every_screen_shows_the_win_that_arrived_first_and_says_why(service, visit):
    phone = visit().sign_up().choose(send_results="on")
    laptop = visit().sign_in()
    phone.network = down
    phone.win(1000)
    service.now += 60_000
    laptop.wait(60_000).win(1100)
    assert "You scored 1100." in laptop.dialog and "also won" not in laptop.dialog
    phone.network = working
    phone.send("online"), laptop.send("online")
    for player in (phone, laptop):
        for way in ([], ["Close", "Daily Deal"], ["Best scores"]):
            assert "You scored 1100. You also won with 1000 points" in player.press(*way).dialog


def test_a_name_cannot_be_taken_for_a_label(service, visit):
    Caller(service).sign_up("Y0u", listed=True).finish(1110), Caller(service).finish(1090)
    Caller(service).sign_up("<b>Ada</b>", listed=True).finish(1080)
    player = visit().win(1100)
    assert "Compare your score with other players?" in player.dialog and not player.asked
    assert "2nd of 4 players" in player.press("Send my result", "Best scores").dialog
    assert player.texts("#standings-rows th") == ["@Y0u", "You", "Anonymous", "@<b>Ada</b>"]
    assert "1 player, including you." in player.page.find("#standings .histogram").attrs["aria-label"]


def test_no_thanks_is_remembered_and_can_be_changed(service, visit):
    player = visit().win(1100).press("No thanks")
    assert "Your results won’t be sent." in player.dialog
    service.now += DAY_MS
    player = player.reload().win(1090)
    assert "Send my result" not in player.buttons() and not player.press("Close", "Daily Deal").asked
    assert "No ranked results so far Your result hasn’t been sent." in player.press("Best scores").dialog
    assert "The only player so far" in player.press("Close").choose(send_results="on").press("Daily Deal").dialog
    assert [row.score for row in service.rows(tables.results)] == [1100, 1090]


def test_play_is_untouched_by_a_service_that_is_slow_down_or_absurd(service, visit):
    player = visit().choose(send_results="on")
    player.network = None
    assert "Loading the scores…" in player.win(1100).dialog
    assert player.press("Play another").play("D").controller.games.record.steps == 1
    player.network = lambda *_: (200, "<h1>Welcome to the hotel</h1>")
    assert "You may be offline. Your result is saved" in player.press("Daily Deal").dialog
    player.network = down
    assert "couldn’t connect" in player.press("Try again").dialog
    player.network = working
    player.send("online")
    assert "The only player so far" in player.dialog and len(service.rows(tables.results)) == 1


def test_the_best_games_can_be_watched_once_the_day_has_closed(service, visit):
    Caller(service).finish(1100)
    service.now += 2 * DAY_MS
    player = visit()
    player.browser.clock.advance(days=1)
    assert "hasn’t started yet" in player.press("Daily Deal", "Daily Deal", "Best scores").dialog
    assert "stops taking results" in player.press(*["Earlier day"] * 3).dialog and "Watch" not in player.buttons()
    service.now += DAY_MS
    player.press("Later day", "Earlier day", "Watch")
    assert player.text("#watchbar") and player.controller.store.was_seen(daily_deal(DAY).id)


def test_a_shared_device_shows_each_player_their_own_game_in_every_tab(service, visit):
    Caller(service).sign_up("Bob").sync(record("D D D"))
    shared = visit().play("D").sign_up("Ada", games="leave").play("D D")
    tab = shared.reload()
    for act, steps in (
        (lambda: shared.wait(5000).press("Settings", "Account", "Sign out"), 1),
        (lambda: shared.sign_in("Bob", games="leave"), 3),
    ):
        act(), tab.send("storage", PREFIX), tab.wait(100)
        assert shared.controller.games.record.steps == tab.controller.games.record.steps == steps
    assert [len(Caller(service).sign_in(name).games()) for name in ("Ada", "Bob")] == [1, 1]
