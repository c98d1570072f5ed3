"""The account, in the page."""

from playwright.sync_api import expect

from spider.history.backup import parse_backup
from spider.online.courier import LAST_RETRY_MS
from spider.rules.days import DAY_MS
from spider.server import tables
from tests.browser.online.visitor import Visitor
from tests.browser.player import PHONE
from tests.server.callers import PASSWORD, Caller, record
from tests.server.service import NOON

NEW_PASSWORD = "another long password"


def test_a_streak_and_a_half_played_game_go_from_one_browser_to_another_through_an_outage(service, visit):
    laptop = visit().finish_daily(1100).press("Send my result").sees("The only player").press("Close").sign_up()

    service.stop()
    service.now += DAY_MS
    laptop.set_clock(NOON + DAY_MS)
    laptop.reload().finish_daily(1090).sees("Your streak is 2 days").sees("Your result is saved").press("Close")
    laptop.choose(table="wine").follow("#deal=spider2-7").play("D U D D").has_deals_left(3)
    laptop.reload().open_account().sees("cannot be reached")
    phone = visit(now=NOON + DAY_MS + 60_000, **PHONE)
    phone.press("Settings", "Sign in").fill(name="ada", password=PASSWORD).press("Sign in").sees("cannot be reached")

    service.start()
    laptop.page.clock.fast_forward(LAST_RETRY_MS)  # it tries again by itself
    expect(laptop.dialog).to_contain_text("Everything is synced.", timeout=LAST_RETRY_MS)
    laptop.press("Close")
    phone.press("Sign in").has_deals_left(3)
    assert (phone.columns, phone.score) == (laptop.columns, 499)
    expect(phone.page.locator("html")).to_have_attribute("data-table", "wine")
    phone.shows_streak(2)
    assert [row.score for row in service.rows(tables.results)] == [1100, 1090]

    # And back again, as the phone is put away and the laptop's tab is shown.
    with phone.page.expect_response(lambda response: "spider2-7" in (response.request.post_data or "")):
        phone.play("D").page.evaluate("dispatchEvent(new Event('pagehide'))")
    laptop.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert laptop.has_deals_left(2).columns == phone.columns


def test_a_shared_device_shows_each_player_their_own_game_in_every_tab(service, visit):
    Caller(service).sign_up("Bob").sync(record("D D D"))
    shared = visit().play("D").sign_up("Ada", bring=False).has_deals_left(5).play("D D")
    tab = Visitor(shared.page.context.new_page(), shared.url).open().has_deals_left(3)
    shared.open_account().press("Sign out").is_told("Your games are in your account").has_deals_left(4)
    tab.has_deals_left(4)
    shared.sign_in("Bob").has_deals_left(2)
    tab.has_deals_left(2)
    assert [len(Caller(service).sign_in(name).games()) for name in ("Ada", "Bob")] == [1, 1] and not tab.errors


def test_an_accounts_whole_life(service, visit):
    Caller(service).sign_up("Bob")
    player = visit().play("D").press("Settings", "Create an account")
    player.fill(name="bob", password=PASSWORD).press("Create the account").sees("That name is taken.")
    expect(player.dialog.get_by_label("Name").first).to_be_focused()
    player.press("Close").sign_up("Ada").open_account()

    with player.page.expect_download() as download:
        player.press("Download everything")
    assert len(parse_backup(download.value.path().read_text()).records) == 1
    with player.page.expect_response("**/listing"):
        player.dialog.get_by_role("switch").check()
    assert {row.name for row in service.rows(tables.accounts) if row.listed} == {"Ada"}

    player.press("Change password").fill(password="not my password", new_password=NEW_PASSWORD).press("Change it")
    player.sees("The password is wrong.").fill(password=PASSWORD).press("Change it").sees("Your password is changed")
    player.press("New recovery code").fill(password=NEW_PASSWORD).press("Make a new code").sees("only way back in")
    with player.page.expect_download() as download:
        player.press("Save a file")
    code = download.value.path().read_text().split()[-1]
    assert code == player.text("#recovery-code-text") != player.code

    elsewhere = Caller(service).sign_in("Ada", NEW_PASSWORD)
    player.press("I have kept it", "Sign out everywhere").is_told("Signed out everywhere.").has_deals_left(5)
    left = player.page.evaluate("[...document.querySelectorAll('input')].map((input) => input.value).join()")
    assert not elsewhere.signed_in and NEW_PASSWORD not in left and code not in player.page.content()

    player.press("Settings", "Sign in", "Forgot the password").fill(name="Ada", code=code, password=PASSWORD)
    player.press("Set the password").sees("only way back in").press("I have kept it").has_deals_left(4)
    elsewhere.sign_in().post("account/sign-out-everywhere")
    player.press("Sync now").sees("This device was signed out.").press("Sign in again")
    player.fill(password=PASSWORD).press("Sign in").is_told("Signed in as Ada.")

    player.open_account().press("Delete account").fill(password=PASSWORD).press("Delete for good")
    player.is_told("Your account is deleted.").has_deals_left(4)
    assert [row.name for row in service.rows(tables.accounts)] == ["Bob"]
