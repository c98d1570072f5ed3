"""Finds the browsers that tests and benchmarks drive, and installs those that are missing."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from filelock import FileLock

from spider.builder.cache import cache_folder
from spider.builder.progress import step

QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# A page that lives for seconds never repays optimising Python's interpreter, nor emulating a graphics card.
THRIFTY_CHROMIUM = ["--js-flags=--wasm-tiering-budget=2000000000", "--disable-gpu", "--disable-software-rasterizer"]


def program(names, debian_packages):
    """The first of these programs on the PATH. With none, root on Debian installs it; anyone else gets None."""

    def find():
        return next(filter(None, map(shutil.which, names)), None)

    cache_folder().mkdir(parents=True, exist_ok=True)
    # Looking takes the lock too: a program is on the PATH well before another worker has finished installing it.
    with FileLock(cache_folder() / "apt.lock"):
        if not find() and shutil.which("apt-get") and os.geteuid() == 0:
            with step(f"Installing {', '.join(debian_packages)}"):
                _install(debian_packages)
        return find()


def needed_program(names, debian_packages):
    """Like `program`, but without one the test is skipped, or fails in CI."""
    if found := program(names, debian_packages):
        return found
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{names[0]} is not installed; on Debian it is in the package {debian_packages[0]}.")


def install_accessibility_bus():
    """Returns the D-Bus daemon, which starts AT-SPI's services when they are first asked for."""
    needed_program(["/usr/libexec/at-spi-bus-launcher"], ["at-spi2-core"])
    return needed_program(["dbus-daemon"], ["dbus-daemon", "dbus-session-bus-common"])


def install_chinese_font():
    """The game uses the system's, which a bare Debian lacks."""
    if lister := program(["fc-list"], ["fontconfig"]):
        with FileLock(cache_folder() / "apt.lock"):
            if not subprocess.check_output([lister, ":lang=zh-cn"]) and shutil.which("apt-get") and os.geteuid() == 0:
                _install(["fonts-wqy-microhei"])


def _install(debian_packages):
    quietly = {"env": {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}, "stdout": subprocess.DEVNULL}
    # An unrelated repository that is out of reach fails the update, but not the install.
    subprocess.run(["apt-get", "update"], **quietly)
    install = ["apt-get", "-oDPkg::Lock::Timeout=300", "install", "--yes", "--no-install-recommends"]
    subprocess.run([*install, *debian_packages], **quietly)


def chromium_options(playwright, *arguments):
    """The whole browser, as players have it: for `launch` and `launch_persistent_context`."""
    path = os.environ.get("SPIDER_CHROMIUM") or program(["chromium", "google-chrome"], ["chromium"])
    if not path:
        path = playwright.chromium.executable_path
        if not Path(path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return {"executable_path": path, "args": [*QUIET_CHROMIUM, *arguments]}


def thrifty_options(playwright):
    """Chromium without its windows and toolbars, in which a page starts for a third of the work."""
    shell = os.environ.get("SPIDER_CHROMIUM") or program(["chromium-headless-shell"], ["chromium-headless-shell"])
    if not shell:
        return chromium_options(playwright, *THRIFTY_CHROMIUM)
    return {"executable_path": shell, "args": [*QUIET_CHROMIUM, *THRIFTY_CHROMIUM]}


def wait_until(page, expression, seconds=30):
    """Stands in for `page.wait_for_function`, which needs an `eval` that the page's security policy refuses."""
    deadline = time.monotonic() + seconds
    while not (value := page.evaluate(expression)):
        assert time.monotonic() < deadline, f"Still false after {seconds} s: {expression}"
        page.wait_for_timeout(25)
    return value
