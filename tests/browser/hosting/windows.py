"""Drives Debian's Firefox and WebKitGTK through WebDriver."""

import os
import subprocess
import time
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from spider.builder.conda import conda_prefix
from tests.browser.engines import needed_program

GECKODRIVER = "geckodriver=0.37.1"
PATIENCE_SECONDS = 60
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    # Optimising Python's interpreter would take longer than the test.
    "javascript.options.wasm_optimizingjit": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class Window:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.go(url)
        self.wait_for("document.documentElement.hasAttribute('data-ready')")

    def reload(self):
        self.open(None)

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.evaluate(expression):
            assert time.monotonic() < deadline, f"{expression}\n{self.evaluate('document.body.innerText')}"
            time.sleep(0.02)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def go(self, url):
        self.driver.get(url) if url else self.driver.refresh()

    def press(self, start, *path):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*start).pointer_down()
        for point in path:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()


@contextmanager
def firefox_window(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed_program(["firefox-esr", "firefox"], ["firefox-esr"])
    for argument in "-headless", "--width=1100", "--height=800":
        options.add_argument(argument)
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    geckodriver = conda_prefix("geckodriver", GECKODRIVER) / "bin" / "geckodriver"
    service = webdriver.FirefoxService(str(geckodriver), env=_at_home(folder))
    with webdriver.Firefox(options, service) as driver:
        yield Window(driver)


@contextmanager
def webkit_window(folder):
    webkitdriver = needed_program(["WebKitWebDriver"], ["webkit2gtk-driver"])
    screen = [needed_program(["Xvfb"], ["xvfb"]), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            display = {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            # With no graphics card, compositing is done in software and takes most of the time.
            env = {**_at_home(folder), **display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
            service = webdriver.WebKitGTKService(webkitdriver, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield Window(driver)
        finally:
            xvfb.terminate()


def _at_home(folder):
    """The browser leaves nothing in the user's own folders."""
    return {**{name: value for name, value in os.environ.items() if not name.startswith("XDG_")}, "HOME": str(folder)}
