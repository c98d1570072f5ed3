"""The game opened from disk, with no server and no network."""

from playwright.sync_api import expect

from tests.browser.hosting.inside import KEEP_PYODIDE
from tests.browser.player import after, face_up, link


def test_the_download_plays_and_saves_by_itself(new_visitor, site_folder, tmp_path):
    online = new_visitor().open().kept_offline().press("Settings")
    with online.page.expect_download() as download:
        online.page.get_by_role("link", name="Download as one file").click()
    file = tmp_path / "a folder" / download.value.suggested_filename
    download.value.save_as(file)
    assert file.read_bytes() == (site_folder.parent / "spider.html").read_bytes()

    visitor, asked = new_visitor(url=file.as_uri(), offline=True), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.page.add_init_script(KEEP_PYODIDE)
    visitor.open(link("spider2-5")).play("D D").reload()
    assert visitor.columns == face_up(after("spider2-5", "D D").position)
    expect(visitor.page.locator("#canvas[data-courts]")).to_be_attached()
    assert visitor.page.evaluate("pyodide.pyimport('spider.host.shell').public_url()") == ""
    visitor.press("Settings").page.select_option("[name=language]", "de")
    expect(visitor.dialog).to_contain_text("Diese Datei ist das ganze Spiel.")
    assert [url for url in asked if not url.startswith((file.as_uri(), "blob:", "data:"))] == []
    assert not visitor.errors


def test_the_sites_own_page_opened_from_disk_leads_to_the_game(new_visitor, site_folder):
    visitor = new_visitor(offline=True)
    visitor.page.goto((site_folder / "index.html").as_uri() + link("spider4-9"), wait_until="commit")
    assert visitor.ready().columns == face_up(after("spider4-9").position)
    assert visitor.page.url.startswith((site_folder / "spider.html").as_uri())
