"""The entry point that pygbag packs. The page calls `start` once Python is up."""

from spider.host import canvas, device, events, intl, languages, network, page, shell, sound
from spider.host.scheduler import Scheduler
from spider.host.storage import BrowserStorage
from spider.ui.app import App
from spider.ui.ports import Host


def start() -> None:
    storage = BrowserStorage()
    App(Host(page, canvas, device, sound, shell, network, events, Scheduler(), storage, intl, languages)).start()
