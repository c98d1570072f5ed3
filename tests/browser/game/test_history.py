"""Backups, tabs and faults of storage, through the real bridge."""

from playwright.sync_api import expect

from spider.history.sharing.backup import MOST_BYTES
from spider.history.storage.saves import PREFIX
from tests.backups import history
from tests.browser.engines import wait_until
from tests.browser.hosting.inside import FILL_STORAGE
from tests.browser.player import link
from tests.positions import EASY, SHORT, line

BLOCK = """Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })"""


def played_and_won(player):
    figures = player.press("Statistics").dialog.locator("dd").all_text_contents()
    player.press("Close")
    return figures[:2]


def test_two_tabs_follow_each_other_and_a_deaf_one_overwrites_nothing(arrive):
    one = arrive(link(SHORT)).type_moves(line(SHORT, stop=3))
    two = arrive(beside=one).type_moves(line(SHORT, 3, 6))
    expect(one.page.locator("#moves")).to_have_text("6")
    assert one.columns == two.columns

    one.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    two.type_moves(line(SHORT, 6))
    wait_until(one.page, f"localStorage['{PREFIX}game'].includes(',W,')")
    one.press("Undo", "Undo")
    assert played_and_won(two.reload()) == ["1", "1"]


def test_blocked_storage_says_so_and_plays_on(arrive):
    player = arrive(link(EASY), script=BLOCK).play("D 1-2:1 U")
    expect(player.page.locator("#warning")).to_contain_text("not letting the game save")
    assert player.score == 498
    assert played_and_won(player.press("New game")) == ["1", "0"]


def test_full_storage_says_so_until_there_is_room_and_then_catches_up(arrive):
    player = arrive(link(EASY)).play("D")
    saved = player.stored("game")
    player.page.evaluate(FILL_STORAGE)
    player.play("D D D")
    expect(player.page.locator("#warning")).to_contain_text("storage is full")
    assert player.stored("game") == saved
    player.page.evaluate("localStorage.removeItem('filler')")
    expect(player.page.locator("#warning")).to_be_hidden()
    assert player.reload().deals_left == 1


def test_a_backup_comes_in_as_a_file_and_goes_out_as_a_file_or_a_code(arrive, tmp_path):
    player = arrive(script="navigator.storage.persist = async () => (window.asked = true)")
    player.press("Settings", "Back up, import or erase")
    for content, answer in [
        (bytes(MOST_BYTES + 1), "too big"),
        (history().replace("\n", "\r\n").encode("utf-16"), "Imported 3 games, 3 of them new here."),
    ]:
        (tmp_path / "backup.txt").write_bytes(content)
        player.page.get_by_label("Import a file").set_input_files(tmp_path / "backup.txt")
        expect(player.dialog).to_contain_text(answer)
    with player.page.expect_download() as download:
        player.press("Save a file")
    expect(player.press("Copy a code").dialog).to_contain_text("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == download.value.path().read_text()
    player.press("Close", "Statistics").page.click("#statistics-games summary")
    wait_until(player.press("See the result").page, "window.asked")
