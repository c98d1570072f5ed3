"""A player at the real page, with the real service behind it and no browser."""

from spider.online.exchange import Request
from tests.controller.host import Browser
from tests.online.device import Device, working
from tests.server.callers import PASSWORD
from tests.server.wins import winning_moves
from tests.ui.player import Player


class Visitor(Player):
    """Requests are answered as they are made, unless `network` is None."""

    network = staticmethod(working)

    def __init__(self, markup, art, service, browser=None):
        self.service, self.asked = service, []
        browser = browser or Browser()
        browser.clock.time = service.now
        super().__init__(markup, art, browser, service=service.url)
        self._again = lambda _="": Visitor(markup, art, service, browser)
        self.wait(500)

    def wait(self, milliseconds):
        super().wait(milliseconds)
        while self.network and self.device.requests:
            self.answer_one(self.network)
        return self

    def answer_one(self, network=working):
        *parts, replied = self.device.requests.pop(0)
        self.asked.append(request := Request(*parts))
        replied(*network(request, lambda: Device.ask(self, request)))
        super().wait(0)

    @property
    def shows_name(self):
        return self.page.find("#account-listed").attrs["data-current"] == "on"

    def win(self, score):
        return self.press("Daily Deal").play(winning_moves(score, self.controller.games.today)).wait(1000)

    def sign_up(self, name="Ada", **fields):
        self.press("Settings", "Create an account").submit(name=name, password=PASSWORD, **fields)
        return self.press("I’ve saved it", "Close")

    def sign_in(self, name="Ada", **fields):
        return self.press("Settings", "Sign in").submit(name=name, password=PASSWORD, **fields)

    @property
    def games(self):
        return len(self.controller.store.records())
