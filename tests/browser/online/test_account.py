"""The account, in a browser. tests/online has its behaviour."""

from functools import partial

from playwright.sync_api import expect

from spider.history.sharing.backup import parse_backup
from spider.online.retry import LAST_RETRY_MS
from spider.server import tables
from tests.browser import axe, layout
from tests.browser.online.visitor import Visitor
from tests.browser.player import PHONE
from tests.server.callers import PASSWORD, Caller
from tests.server.service import NOON

NEW_PASSWORD = "another long password"
SMALLEST = {**PHONE, "viewport": {"width": 320, "height": 568}}
_TYPED = "[...document.querySelectorAll('input')].map((input) => input.value).join()"


def test_a_streak_and_a_half_played_game_go_from_one_browser_to_another_through_an_outage(service, visit, hosts):
    laptop = visit().finish_daily(1100).press("Send my result").sees("The only player").press("Close").sign_up()
    policy = laptop.page.get_attribute('meta[http-equiv="Content-Security-Policy"]', "content")
    assert f"connect-src 'self' {service.url.rstrip('/')};" in policy and policy.count("//") == 1
    reaches = "(url) => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)"
    urls = f"{service.url}api/v1/health", hosts[1].url.replace("127.0.0.1", "localhost")
    assert [laptop.page.evaluate(reaches, url) for url in urls] == [True, False]

    service.stop()
    laptop.choose(table="wine").follow("#deal=spider2-7").play("D U D D").has_deals_left(3)
    laptop.reload().has_deals_left(3).open_account().sees("couldn’t connect")
    phone = visit(now=NOON + 60_000, **PHONE)
    phone.press("Settings", "Sign in").fill(name="ada", password=PASSWORD).press("Sign in").sees("couldn’t connect")

    service.start()
    laptop.page.clock.fast_forward(LAST_RETRY_MS)  # it tries again by itself
    expect(laptop.dialog).to_contain_text("Everything is synced.", timeout=LAST_RETRY_MS)
    laptop.press("Close")
    phone.press("Sign in").has_deals_left(3)
    assert (phone.columns, phone.score) == (laptop.columns, 499)
    expect(phone.page.locator("html")).to_have_attribute("data-table", "wine")
    phone.shows_streak(1)

    # And back again, as the phone is put away and the laptop's tab is shown.
    with phone.page.expect_response(lambda response: "spider2-7" in (response.request.post_data or "")):
        phone.play("D").page.evaluate("dispatchEvent(new Event('pagehide'))")
    laptop.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert laptop.has_deals_left(2).columns == phone.columns

    tab = Visitor(laptop.page.context.new_page(), laptop.url).open().has_deals_left(2)
    laptop.open_account().press("Sign out").is_told("You’re signed out.").has_deals_left(5)
    assert not tab.has_deals_left(5).errors


def test_on_a_shared_device_an_answer_that_comes_too_late_signs_nobody_in(service, visit):
    player, hanging = visit(**PHONE).play("D"), []
    page = player.page

    def until_the_service_has_answered(button):
        with page.expect_request("**/sign-up"):
            player.press(button).sees("Please wait")
        while not hanging:
            page.wait_for_timeout(10)
        route = hanging.pop()
        return partial(route.fulfill, response=route.fetch())

    page.route("**/sign-up", lambda route: hanging.append(route))
    player.press("Menu", "Account", "Create an account").fill(name="Ada", password=PASSWORD, games="leave")
    deliver = until_the_service_has_answered("Create account")
    player.dialog.locator("[name=name]").press_sequentially("m")
    player.sees("Your account may have been created.")
    with page.expect_response("**/sign-up"):
        deliver()

    deliver = until_the_service_has_answered("Create account")
    page.keyboard.press("Escape")
    player.is_told("Your account may have been created.")
    with page.expect_response("**/sign-up"):
        deliver()
    page.unroute("**/sign-up")
    assert not player.reload().has_deals_left(4).stored("account")

    player.sign_up("Bob")
    games = {row.name: row.game_count for row in service.rows(tables.accounts)}
    assert sorted(games.values()) == [0, 0, 1] and games["Bob"] == 1
    player.open_account().press("Sign out", "Menu", "Account").fill(name="Ada", password=PASSWORD).press("Sign in")
    player.sees("you may not have saved a recovery code").fill(password=PASSWORD).press("Make a new code")
    player.sees("only way back in").press("I’ve saved it").sees("Everything is synced.").has_deals_left(5)


def test_an_accounts_whole_life_passes_axe_fits_a_small_phone_and_suits_password_managers(service, visit, axe_source):
    Caller(service).sign_up("W" * 24, listed=True).finish(1110)
    player, fields, name = visit(**SMALLEST), {}, "M" * 24
    page = player.page
    page.evaluate(axe_source)

    def check(_):
        dialog = player.dialog.get_attribute("id")
        assert not axe.faults(page) and not layout.overflowing(page) and not layout.too_small(page), dialog
        if named := player.dialog.locator("form[method=post] [autocomplete]:not([autocomplete=off])").all():
            fields[dialog] = " ".join(field.get_attribute("autocomplete") for field in named)

    check(player.finish_daily(1100))
    player.button("Send my result").dblclick()
    check(player.sees("2nd of 2"))
    check(player.press("Best scores").sees("2nd of 2"))
    check(player.press("Close").choose(table="linen").press("Daily Deal").sees("2nd of 2"))

    player.press("Close", "Settings", "Create an account").fill(name="w" * 24, password=PASSWORD)
    player.press("Create account")
    expect(player.dialog.get_by_role("radio").first).to_be_focused()
    check(player.fill(games="move").press("Create account").sees("This name is taken."))
    expect(player.dialog.get_by_label("Name").first).to_be_focused()
    page.keyboard.press("Escape")
    page.wait_for_function(f"(password) => !{_TYPED}.includes(password)", arg=PASSWORD)

    player.press("Settings", "Create an account").fill(name=name, password=PASSWORD, games="move")
    check(player.press("Create account").sees("only way back in"))
    page.touchscreen.tap(5, 5), page.keyboard.press("Escape"), page.keyboard.press("Escape")
    first_code = player.sees("only way back in").text("#recovery-code-text")
    check(player.press("I’ve saved it").sees("Everything is synced."))
    with page.expect_download() as download:
        player.press("Download everything")
    assert len(parse_backup(download.value.path().read_text()).records) == 1
    with page.expect_response("**/listing"):
        player.dialog.get_by_role("switch").check()
    assert all(row.listed for row in service.rows(tables.accounts))

    player.press("Change password").fill(password="not my password", new_password=NEW_PASSWORD)
    check(player.press("Change password").sees("The password is wrong."))
    player.fill(password=PASSWORD).press("Change password").sees("Your password is changed")
    check(player.press("New recovery code"))
    player.fill(password=NEW_PASSWORD).press("Make a new code").sees("only way back in")
    with page.expect_download() as download:
        player.press("Save as a file")
    code = download.value.path().read_text().split()[-1]
    assert code == player.text("#recovery-code-text") != first_code

    elsewhere = Caller(service).sign_in(name, NEW_PASSWORD)
    player.press("I’ve saved it", "Sign out everywhere").is_told("signed out on all your devices").has_deals_left(5)
    assert not elsewhere.signed_in and NEW_PASSWORD not in page.evaluate(_TYPED) and code not in page.content()
    check(player.press("Settings", "Sign in"))
    check(player.press("I forgot my password").fill(name=name, code=code, password=PASSWORD))
    player.press("Set password").sees("only way back in").press("I’ve saved it").sees("Everything is synced.")
    check(player.press("Delete account"))
    elsewhere.sign_in(name).post("account/delete", password=PASSWORD)
    player.press("Back", "Sync now").is_told("has been deleted")
    check(player.press("Keep or remove games"))
    player.fill(games="move").press("Done").shows_streak(1)
    check(player.press("Settings"))
    assert fields == {
        **dict.fromkeys(("sign-up", "recover"), "username new-password"),
        **dict.fromkeys(("sign-in", "new-code", "delete-account"), "username current-password"),
        "change-password": "username current-password new-password",
    }
