"""Chromium with a profile on disk, as a player's is, and the probe in every page."""

from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from spider.rules.actions import DEAL, UNDO
from spider.rules.game import Game
from tests.browser.engines import chromium_options, wait_until
from tests.browser.player import Player

HERE = Path(__file__).parent
RETINA = {"viewport": {"width": 1440, "height": 900}, "device_scale_factor": 2}
IPHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3}
PHONE = {**IPHONE, "device_scale_factor": 2}


class Rig:
    def __init__(self, playwright, site, url):
        self.playwright, self.site, self.url = playwright, site, url

    @contextmanager
    def profile(self, screen):
        with TemporaryDirectory() as folder:
            options = {**chromium_options(self.playwright), **screen}
            context = self.playwright.chromium.launch_persistent_context(folder, **options)
            context.add_init_script(path=HERE / "probe.js")
            # A browser that has just started is still busy with itself.
            context.pages[0].wait_for_timeout(1500)
            try:
                yield context
            finally:
                context.close()

    def player(self, context, fragment=""):
        """With the game stored for offline play, and nothing going on."""
        player = Player(context.new_page(), self.url).open(fragment)
        wait_until(player.page, "navigator.serviceWorker.controller !== null")
        player.page.evaluate("probe.quiet(600)")
        return player


def slow_down(page):
    """As on a cheap phone."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def undisturbed(times):
    """The lower quartile. Other programs only ever add time, so this is steadier than the median."""
    return quantiles(times, n=4, method="inclusive")[0]


def yardstick(page):
    return page.evaluate("probe.yardstick()")


def visit(context, url, slowed=False, press=None):
    """Opens a new tab, with the service worker asleep. Returns the page, and when things happened in it.

    `press` is a point to click as soon as there is a table to see.
    """
    page = context.new_page()
    if slowed:
        slow_down(page)
    devtools = context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    devtools.detach()
    page.wait_for_timeout(500)
    page.goto(url, wait_until="commit")
    if press:
        page.evaluate("probe.seen")
        page.mouse.click(*press)
    return page, marks_when_ready(page)


def marks_when_ready(page):
    return page.evaluate(
        """async () => {
            while (!probe.marks.ready) await new Promise((resolve) => setTimeout(resolve, 200));
            // The table is drawn after that, and paints are reported a little after they happen.
            await new Promise(requestAnimationFrame);
            await new Promise((resolve) => setTimeout(resolve, 400));
            return probe.marks;
        }"""
    )


def random_game(deal, length, chance):
    """Legal actions, some of them deals and undos."""
    game = Game(deal)
    while len(game.actions) < length:
        legal = list(game.position.legal())
        moves = [play for play in legal if play != DEAL]
        if DEAL in legal and (not moves or chance.random() < 0.04):
            game.act(DEAL)
        elif not moves or (game.cursor and chance.random() < 0.08):
            game.act(UNDO)
        else:
            game.act(chance.choice(moves))
    return game
