"""The moves of old games, in the browser's real IndexedDB."""

from playwright.sync_api import expect

from spider.history.merge import merge
from spider.history.record import LEFT
from spider.history.settings import Settings
from spider.history.sharing.backup import Backup, parse_backup
from tests.browser.engines import wait_until
from tests.browser.hosting.inside import FILL_STORAGE
from tests.browser.player import Player, face_up, link
from tests.history.memory import QUOTA
from tests.history.records import NOON, many, played

LONG_GAME = played(moves="D U " * 2000, state=LEFT, at=NOON - 10**10)
# The oldest game of its page, and the only one in one suit, so that Statistics lists it first.
OLDEST = played(moves=20, state=LEFT, at=LONG_GAME.touched - 1, id="A" * 11)
ONE_FULL_PAGE = [OLDEST, *(game._replace(id="A" + game.id[1:]) for game in many(8, LONG_GAME))]

NO_INDEXED_DB = """indexedDB.open = () => { throw new DOMException("", "SecurityError"); }"""
SHELVED = """new Promise((resolve) => {
    indexedDB.open("spider-solitaire").onsuccess = ({ target: { result: database } }) => {
        database.transaction("replays").objectStore("replays").count().onsuccess = ({ target }) => {
            database.close();
            resolve(target.result);
        };
    };
})"""


def follow(player, *routes):
    """Presses the buttons with those routes, wherever the menus have them."""
    for route in routes:
        player.page.locator(f'[data-action="{route}"]').first.dispatch_event("click")
    return player


def close_dialog(player):
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)
    return player


def import_games(player, games):
    content = Backup(Settings(), games).write().encode()
    file = {"name": "backup.txt", "mimeType": "text/plain", "buffer": content}
    follow(player, "data.open").dialog.locator("[type=file]").set_input_files(file)
    expect(player.page.locator("#data-outcome")).to_have_text(
        f"Imported {len(games)} games, {len(games)} of them new here."
    )
    return player


def backed_up(player):
    with player.page.expect_download() as download:
        follow(player, "data.open", "data.download")
    return parse_backup(download.value.path().read_text()).records


def test_a_history_larger_than_local_storage_keeps_every_move_until_it_is_erased(arrive):
    games = merge([*ONE_FULL_PAGE, *many(700, LONG_GAME, seed=2)])
    assert sum(len(game.log) for game in games) > QUOTA
    player = import_games(arrive(), games)
    expect(player.page.locator("#warning")).to_be_hidden()
    assert OLDEST.log not in player.stored("history:A")

    other_tab = arrive(beside=player)
    player.page.close()
    assert backed_up(other_tab) == games
    follow(close_dialog(other_tab), "statistics.open", "past_games.watch")
    expect(other_tab.page.locator("#watch-step")).to_have_attribute("max", str(OLDEST.steps))
    follow(other_tab.reload(), "statistics.open", "past_games.resume")
    other_tab.wait_for_columns(face_up(OLDEST.replay().position))

    assert other_tab.page.evaluate(SHELVED) > 300
    follow(other_tab, "data.open", "data.ask_erase", "data.erase")
    wait_until(other_tab.page, f"{SHELVED}.then((count) => count === 0)")


def test_when_both_stores_refuse_the_player_is_told_and_can_still_back_up_every_move(arrive):
    player = close_dialog(import_games(arrive(link("spider2-7"), script=NO_INDEXED_DB), ONE_FULL_PAGE))
    assert OLDEST.log in player.stored("history:A")
    expect(player.page.locator("#warning")).to_be_hidden()

    player.page.evaluate(FILL_STORAGE)
    player.type_moves("D D")
    expect(player.page.locator("#warning")).to_contain_text("oldest games will lose their moves")
    assert OLDEST.log not in player.stored("history:A")
    assert set(backed_up(player)) > set(ONE_FULL_PAGE)
    assert player.reload().deals_left == 3


def test_the_one_file_game_has_a_shelf_too(browser, site_folder):
    with browser.new_context(reduced_motion="reduce") as context:
        player = Player(context.new_page(), (site_folder.parent / "spider.html").as_uri()).open()
        import_games(player, ONE_FULL_PAGE)
        assert OLDEST.log not in player.stored("history:A")
        assert backed_up(player.reload()) == merge(ONE_FULL_PAGE)
    assert player.errors == []
