"""The installed game: its manifest, play with the server gone, and an origin shared with other sites."""

import io
from datetime import UTC, datetime, timedelta

from PIL import Image
from playwright.sync_api import expect

from tests.browser.engines import chromium_options, wait_until
from tests.browser.hosting.inside import HAS_SNAPSHOT, INSTALL
from tests.browser.pages import damaged, serving
from tests.browser.player import PHONE, after, face_up, link

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1"


def test_one_visit_keeps_everything_for_offline_and_one_more_repairs_cleared_caches(new_visitor, host):
    first = new_visitor().open().kept_offline()
    context, kept = first.page.context, first.kept_files()
    first.clear_caches()
    assert first.reload().kept_offline().kept_files() == kept
    context.new_cdp_session(first.page).send("Network.clearBrowserCache")
    first.page.close()
    host.stop()

    visitor = new_visitor(context)
    tomorrow = max(datetime.now(UTC), datetime(2027, 3, 1, tzinfo=UTC)).replace(hour=12) + timedelta(days=1)
    visitor.page.clock.set_system_time(tomorrow)
    assert visitor.open("?from=a-friend" + link("spider4-12345")).columns == face_up(after("spider4-12345").position)
    expect(visitor.page.locator("#canvas[data-courts]")).to_be_attached()
    for name in "Statistics", "Settings", "How to play", "Lessons":
        expect(visitor.press(name).dialog).to_contain_text(name)
        visitor.press("Close")
    assert visitor.follow("#daily").columns == face_up(after(f"daily-{tomorrow:%Y-%m-%d}").position)
    expect(visitor.press("Daily Deal").dialog).to_contain_text("Streak")
    visitor.press("Close", "Settings").page.get_by_role("link", name="Download as one file").click()
    expect(visitor.dialog.get_by_text("cannot be reached")).to_be_visible()
    visitor.page.select_option("[name=language]", "de")
    expect(visitor.page.locator("#caption")).to_contain_text("Tagesspiel")
    assert not visitor.errors
    visitor.page.goto(host.url + "licences.html")
    expect(visitor.page.get_by_role("heading")).to_have_text("Licences")


def test_a_repair_works_on_a_host_that_redirects_its_pages(visitor, host):
    def to_the_folder(handler):
        handler.send_response(308)
        handler.send_header("Location", host.base)
        handler.send_header("Content-Length", "0")
        handler.end_headers()

    host.faults["index.html"] = to_the_folder
    visitor.open().kept_offline().play("D").clear_caches()
    repair = """() => new Promise((resolve) => {
        navigator.serviceWorker.addEventListener("message", ({ data }) => resolve(data));
        navigator.serviceWorker.controller.postMessage("repair");
    })"""
    assert visitor.page.evaluate(repair) == "whole"
    host.stop()
    assert visitor.reload().deals_left == 4


def test_a_damaged_file_in_the_browsers_cache_does_not_keep_the_game_from_being_stored(visitor, host, site_folder):
    icon = f"assets/{next(site_folder.glob('assets/apple_icon-*')).name}"
    host.faults = {icon: damaged, "blank": lambda handler: handler.answer(b"<title>Blank</title>")}
    visitor.page.goto(host.url + "blank")
    visitor.page.evaluate("(url) => fetch(url).then((response) => response.text())", icon)
    host.faults = {}
    assert [visitor.page.evaluate(INSTALL) for _ in range(2)] == ["redundant", "installed"]


def test_chromium_can_install_it_and_the_button_asks_chromium_to(playwright, new_visitor, tmp_path):
    # Nothing can be installed from a private window, which is what the other tests have.
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium_options(playwright)) as context:
        visitor = new_visitor(context)
        visitor.page.add_init_script("BeforeInstallPromptEvent.prototype.prompt = () => { globalThis.asked = true }")
        devtools = context.new_cdp_session(visitor.open().kept_offline().page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert devtools.send("Page.getAppManifest")["errors"] == []
        visitor.press("Settings", "Install")
        assert visitor.page.evaluate("asked")
        expect(visitor.page.locator("#install-ios")).to_be_hidden()


def test_an_iphone_is_given_the_steps_instead(new_visitor):
    visitor = new_visitor(**PHONE, user_agent=IPHONE, service_workers="block").open().press("Settings")
    expect(visitor.page.get_by_text("Add to Home Screen")).to_be_visible()
    expect(visitor.button("Install")).to_be_hidden()
    visitor.page.add_init_script("navigator.standalone = true")
    visitor.reload_without_python()
    visitor.page.wait_for_load_state()
    assert visitor.page.evaluate("document.getElementById('install-ios').hidden")


def test_the_icons_the_shortcut_and_the_link_preview_are_what_they_say(new_visitor, host):
    page = new_visitor(java_script_enabled=False).page
    page.goto(host.url)

    def size_of(name):
        return "x".join(map(str, Image.open(io.BytesIO(page.request.get(host.url + name).body())).size))

    manifest = page.request.get(host.url + page.get_attribute("[rel=manifest]", "href")).json()
    assert [(size_of(icon["src"]), icon["sizes"], icon.get("purpose")) for icon in manifest["icons"]] == [
        ("192x192", "192x192", None),
        ("512x512", "512x512", None),
        ("512x512", "512x512", "maskable"),
    ]
    assert [(shortcut["name"], shortcut["url"]) for shortcut in manifest["shortcuts"]] == [("Daily Deal", "./#daily")]
    assert size_of(page.get_attribute("[rel=apple-touch-icon]", "href")) == "180x180"
    assert size_of(page.get_attribute("[property='og:image']", "content")) == "1200x630"
    assert page.title() == "Spider Solitaire" and "no ads" in page.get_attribute("[name=description]", "content")


def test_it_keeps_to_its_own_folder_and_origin_and_leaves_other_sites_and_the_service_alone(visitor, host, site_folder):
    page, asked = visitor.page, []
    host.faults["api/"] = lambda handler: handler.answer(b"from the network")
    page.goto(host.url + "api/")
    page.evaluate("async () => { await caches.open('workbox-precache-v2-theirs'); localStorage.theirs = 'kept' }")
    page.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script("refused = []; addEventListener('securitypolicyviolation', (e) => refused.push(e.blockedURI))")
    visitor.open().kept_offline().play("D").press("Hint", "Statistics", "Close")
    assert [url for url in asked if not url.startswith((host.url, "blob:", "data:"))] == []
    assert page.evaluate("refused") == []
    assert page.evaluate("fetch('api/health').then((response) => response.text())") == "from the network"
    wait_until(page, HAS_SNAPSHOT)
    names = page.evaluate("async () => [...await caches.keys(), ...Object.keys(localStorage)]")
    theirs = [name for name in names if not name.startswith("spider-solitaire:")]
    assert theirs == ["workbox-precache-v2-theirs", "theirs"]

    with serving(site_folder) as other:
        page.evaluate(
            """(url) => {
                fetch(url, { mode: "no-cors" }).catch(() => {});
                new Image().src = url;
                document.head.append(Object.assign(document.createElement("script"), { src: url }));
            }""",
            other.url,
        )
        wait_until(page, "refused.length === 3")
        assert other.requests == []
