"""What a site holds and may reach, with a service and without one."""

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.server.callers import PASSWORD, Caller

SMALLEST = {**PHONE, "viewport": {"width": 320, "height": 568}}
_TOO_WIDE = "[...document.querySelectorAll('dialog[open] .sheet-body')].some((e) => e.scrollWidth > e.clientWidth)"


def test_a_site_without_a_service_asks_nothing_and_offers_nothing(visit, site_url):
    player = visit(site_url).finish_daily().press("Close", "Daily Deal", "Close", "Settings", "Close")
    expect(player.page.locator('[data-action^="online"], [data-submit^="online"], [name=send_results]')).to_have_count(
        0
    )
    assert not player.calls and all(url.startswith((site_url, "blob:", "data:")) for url in player.requests)


def test_the_policy_admits_the_one_service_and_nothing_else(service, visit, site_url):
    page = visit().page
    policy = page.get_attribute('meta[http-equiv="Content-Security-Policy"]', "content")
    assert f"connect-src 'self' {service.url.rstrip('/')};" in policy and policy.count("//") == 1
    reaches = "(url) => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)"
    assert [page.evaluate(reaches, url) for url in (f"{service.url}api/v1/health", site_url)] == [True, False]


def test_every_screen_passes_axe_fits_a_small_phone_and_suits_password_managers(service, visit, axe_source):
    Caller(service).sign_up("W" * 24, listed=True).finish(1110)
    player, fields = visit(**SMALLEST), {}
    player.page.evaluate(axe_source)

    def check():
        dialog = player.dialog.get_attribute("id")
        found = player.page.evaluate("axe.run('dialog[open]').then((report) => report.violations)")
        assert not [(dialog, fault["id"], fault["nodes"][0]["html"]) for fault in found]
        assert not player.page.evaluate(_TOO_WIDE), dialog
        if named := player.dialog.locator("form[method=post] [autocomplete]:not([autocomplete=off])").all():
            fields[dialog] = " ".join(field.get_attribute("autocomplete") for field in named)

    steps = [
        lambda: player.finish_daily(1100),
        lambda: player.press("Send my result").sees("2nd of 2"),
        lambda: player.press("Best scores").sees("2nd of 2"),
        lambda: player.press("Close").choose(table="linen").press("Daily Deal").sees("2nd of 2"),
        lambda: player.press("Close", "Settings", "Sign in", "Forgot the password"),
        lambda: player.press("Back").fill(name="Ada", password=PASSWORD).press("Sign in").sees("is wrong"),
        lambda: player.press("Close", "Settings", "Create an account"),
        lambda: player.fill(name="M" * 24, password=PASSWORD).press("Create the account").sees("only way"),
        lambda: player.press("I have kept it").sees("Everything is synced."),
        lambda: player.press("Change password"),
        lambda: player.press("Back", "New recovery code"),
        lambda: player.press("Back", "Delete account"),
        lambda: player.press("Close", "Settings"),
    ]
    for step in steps:
        step()
        check()
    assert fields == {
        **dict.fromkeys(("sign-up", "recover"), "username new-password"),
        **dict.fromkeys(("sign-in", "new-code", "delete-account"), "username current-password"),
        "change-password": "username current-password new-password",
    }
