"""A history for tests to import."""

from spider.history.backup import Backup
from tests.history.device import Device, play


def history():
    """Two wins and a loss of one-suit Spider."""
    device = Device(day="2026-12-20")
    tab = device.tab()
    for steps in (None, 20, None):
        play(tab, "spider1-5", slice(steps)).new_game()
    return Backup(tab.settings, tab.store.records()).write()


def paste(player, code):
    player.press("Statistics", "Back up, import or erase").page.get_by_label("Backup code").fill(code)
    return player.press("Import the code")
