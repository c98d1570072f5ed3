"""The entry point that pygbag packs. The page calls `start` once Python is up."""

from spider.app import App
from spider.wiring import connect


def start() -> None:
    connect(App())
