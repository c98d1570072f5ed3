"""Statistics, backups and every fault of storage, through the real bridge."""

from playwright.sync_api import expect

from spider.history.backup import MOST_BYTES
from spider.history.saves import PREFIX
from tests.browser.engines import wait_until
from tests.browser.game.backups import history, paste
from tests.browser.player import after, face_up, link
from tests.positions import EASY, SHORT, line

FILL = """() => {
    localStorage.removeItem("spider-solitaire:look"); // the page would give it up to make room
    let filler = "";
    for (let size = 1 << 22; size; size >>= 1) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
BLOCK = """Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })"""


def played_and_won(player):
    figures = player.press("Statistics").dialog.locator("dd").all_text_contents()
    player.press("Close")
    return figures[:2]


def test_statistics_and_watching_resuming_and_dealing_again(arrive):
    game = after("spider1-5", line("spider1-5"))
    player = paste(arrive(), history()).press("Close", "Statistics")
    expected = ["3", "2", "67%", "1", "1", "2", str(game.score), str(game.moves), "0:00"]
    expect(player.dialog.locator("dd")).to_have_text(expected)
    expect(player.dialog.get_by_role("img")).to_have_count(2)
    player.page.get_by_label("Games shown").select_option("spider4")
    expect(player.dialog.locator("dd").first).to_have_text("0")
    player.page.get_by_label("Games shown").select_option("spider1")

    mine = player.columns
    assert player.press("Watch", "Next", "Next", "Back").columns == face_up(game.positions[1])
    player.page.get_by_role("slider").fill(str(game.cursor - 2))
    assert player.columns == face_up(game.positions[-3])
    player.press("Play")
    expect(player.page.locator("[data-score]")).to_have_attribute("data-score", str(game.score))
    assert player.press("Close").columns == mine

    assert player.press("Statistics", "Resume").columns == face_up(game.positions[20])
    assert played_and_won(player) == ["2", "2"]
    assert player.press("Statistics", "Deal again").columns == face_up(game.positions[0])
    assert played_and_won(player) == ["3", "2"]


def test_a_backup_travels_as_a_file_or_a_code_and_a_bad_one_changes_nothing(arrive, tmp_path):
    home = paste(arrive(link(EASY)).play("D").choose(table="sky"), history())
    with home.page.expect_download() as download:
        home.press("Save a file")
    text = download.value.path().read_text()
    expect(home.press("Copy a code").dialog).to_contain_text("Copied")
    assert home.page.evaluate("navigator.clipboard.readText()") == text

    away = arrive().press("Statistics", "Back up, import or erase")

    def upload(content):
        (tmp_path / "backup.txt").write_bytes(content)
        away.page.get_by_label("Import a file").set_input_files(tmp_path / "backup.txt")
        return away.dialog.get_by_role("alert")

    for content, cause in {
        text[:200].encode(): "cut short",
        b"\x89PNG": "not a",
        bytes(MOST_BYTES + 1): "too big",
    }.items():
        expect(upload(content)).to_contain_text(cause)
    assert away.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('history'))") == []
    expect(upload(text.replace("\n", "\r\n").encode("utf-16"))).to_have_text("Imported 4 games, 4 of them new here.")
    expect(upload(text.encode())).to_have_text("Imported 4 games, 0 of them new here.")
    assert away.reload().columns == home.columns
    assert played_and_won(away) == ["3", "2"]
    expect(away.page.locator("html")).to_have_attribute("data-table", "sky")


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


def test_full_storage_says_so_keeps_what_was_saved_and_catches_up(arrive):
    player = paste(arrive(link(EASY)), history()).press("Close").follow(link(EASY)).play("D")
    player.page.evaluate(FILL)
    player.play("D D D")
    expect(player.page.locator("#warning")).to_contain_text("storage is full")
    assert arrive(beside=player).deals_left == 4
    player.page.evaluate("localStorage.removeItem('filler')")
    assert player.play("D").reload().deals_left == 0
    assert played_and_won(player) == ["3", "2"]


def test_damaged_and_newer_entries_are_reported_and_kept(arrive):
    player = paste(arrive(), history())
    player.store("game", "1,garbage")
    expect(player.reload().page.locator("#warning")).to_contain_text("damaged")
    assert player.play("D").stored("damaged") == "1,garbage"

    player.store("settings", newer := '{"version":99}')
    expect(player.reload().page.locator("#warning")).to_contain_text("newer version")
    assert player.choose(table="wine").stored("settings").startswith(newer + "\n")
    assert played_and_won(player) == ["3", "2"]


def test_erasing_asks_first_and_spares_other_projects(arrive):
    player = paste(arrive(), history())
    player.page.evaluate("localStorage.setItem('another-project', 'stays')")
    assert played_and_won(player.press("Erase my data", "Keep my data", "Close")) == ["3", "2"]
    player.press("Statistics", "Back up, import or erase", "Erase my data", "Erase everything")
    assert played_and_won(player.reload()) == ["0", "0"]
    assert player.page.evaluate("localStorage['another-project']") == "stays"


def test_the_first_win_asks_the_browser_to_keep_the_storage(arrive):
    player = arrive(link(EASY), script="navigator.storage.persist = async () => (window.asked = true)")
    assert not player.type_moves(line(EASY, stop=-1)).page.evaluate("window.asked")
    wait_until(player.type_moves(line(EASY, -1)).page, "window.asked")
