"""Statistics, backups and faults of storage, as a player meets them."""

from types import SimpleNamespace

from spider.history.sharing.backup import MOST_BYTES
from spider.history.storage.saves import PREFIX
from tests.backups import history
from tests.positions import EASY, line, link
from tests.rules.games import after, face_up


def paste(player, code):
    return player.press("Settings", "Back up, import or erase").submit(code=code)


def played_and_won(player):
    figures = player.press("Statistics").texts("#statistics dd")
    player.press("Close")
    return figures[:2]


def test_statistics_and_watching_resuming_and_dealing_again(arrive):
    game = after("spider1-5", line("spider1-5"))
    player = paste(arrive(), history()).press("Close", "Statistics")
    expected = ["3", "2", "66.7%", "1", "1", str(game.score), "2", str(game.moves)]
    assert player.texts("#statistics dd")[:8] == expected
    assert len(player.texts("#statistics [role=img]")) == 2
    player.send("action", "statistics.choose", "spider4")
    assert player.texts("#statistics dd")[0] == "0"
    player.send("action", "statistics.choose", "spider1")

    mine = player.columns
    assert player.press("Watch", "Next", "Next", "Back").columns == face_up(game.positions[1])
    player.send("action", "watch.scrub", str(game.cursor - 2))
    assert player.columns == face_up(game.positions[-3])
    assert player.press("Watch").wait(5000).score == game.score
    assert player.press("Close").columns == mine

    assert player.press("Statistics", "Resume").columns == face_up(game.positions[20])
    assert played_and_won(player) == ["2", "2"]
    assert player.press("Statistics", "Play it again").columns == face_up(game.positions[0])
    assert played_and_won(player) == ["2", "2"]  # that deal is won already, so the resumed game was practice


def test_a_backup_travels_as_a_file_or_a_code_and_a_bad_one_changes_nothing(arrive):
    home = paste(arrive(link(EASY)).play("D").choose(table="sky"), history()).press("Save a file")
    [text] = home.device.downloads.values()
    assert "Copied" in home.press("Copy a code").dialog
    assert home.device.clipboard == text

    away = arrive().press("Settings", "Back up, import or erase")

    def upload(content):
        away.send("file", SimpleNamespace(to_bytes=lambda: content))
        return away.dialog

    for content, cause in (text[:200].encode(), "cut short"), (b"\x89PNG", "not a"), (bytes(MOST_BYTES + 1), "too big"):
        assert cause in upload(content)
    assert not any("history" in key for key in away.browser.items)
    assert "Imported 4 games, 4 of them new here." in upload(text.replace("\n", "\r\n").encode("utf-16"))
    assert "Imported 4 games, 0 of them new here." in upload(text.encode())
    away = away.reload()
    assert away.columns == home.columns
    assert played_and_won(away) == ["3", "2"]
    assert away.page.find("html").attrs["data-table"] == "sky"


def test_damaged_and_newer_entries_are_reported_and_kept(arrive):
    player = paste(arrive(), history())
    stored = player.browser.items
    stored[PREFIX + "game"] = "1,garbage"
    player = player.reload()
    assert "damaged" in player.text("#warning")
    player.play("D")
    assert stored[PREFIX + "damaged"] == "1,garbage"

    stored[PREFIX + "settings"] = newer = '{"version":99}'
    player = player.reload()
    assert "newer version" in player.text("#warning")
    player.choose(table="wine")
    assert stored[PREFIX + "settings"].startswith(newer + "\n")
    assert played_and_won(player) == ["3", "2"]


def test_erasing_asks_first_and_spares_other_projects(arrive):
    player = paste(arrive(), history())
    player.browser.items["another-project"] = "stays"
    assert played_and_won(player.press("Erase my data", "Keep my data", "Close")) == ["3", "2"]
    player.press("Settings", "Back up, import or erase", "Erase my data", "Erase everything")
    assert played_and_won(player.reload()) == ["0", "0"]
    assert player.browser.items["another-project"] == "stays"
