"""How soon the table is there, and how much has to arrive first."""

import shutil
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from spider.builder.tools import npm_packages
from tests.browser.engines import wait_until
from tests.browser.pages import serving

from .figures import Figure, ratio
from .rig import HERE, PHONE, RETINA, marks_when_ready, visit

SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1e6 / 8}
_TRANSFERS = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .filter((entry) => entry.startTime < probe.marks.ready - 20).map((entry) => entry.transferSize)"""


def start(rig, rounds):
    times = defaultdict(list)
    with TemporaryDirectory() as folder, serving(_bare_pyodide(Path(folder))) as bare:
        # The first round only lets the servers compress their files.
        for counted in [False] + [True] * rounds:
            for name, url, screen in ("bare", bare.url, PHONE), ("phone", rig.url, PHONE), ("desktop", rig.url, RETINA):
                for moment, time in _three_visits(rig, url, screen).items():
                    times[name, moment] += [time] * counted
    first, again, later = (median(times["bare", moment]) for moment in ("first", "return", "later"))
    for name in "phone", "desktop":
        yield ratio(f"First return, the table's picture, {name}", median(times[name, "picture"]), again, 0.10)
        yield ratio(f"First return, ready, {name}", median(times[name, "return"]), again, 0.40)
        yield ratio(f"Second return, ready, {name}", median(times[name, "later"]), later, 0.40)
        yield ratio(f"First visit, ready, {name}", median(times[name, "first"]), first, 0.50)


def download(rig, rounds):
    paints, readies = [], []
    for _ in range(rounds):
        with rig.profile(PHONE) as context:
            page = context.new_page()
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
            page.goto(rig.url, wait_until="commit")
            marks = marks_when_ready(page)
            paints.append(marks["first-contentful-paint"])
            readies.append(marks["ready"])
            transfers = page.evaluate(_TRANSFERS)
    detail = f"ready after {median(readies):.0f} ms"
    yield Figure("First visit at 9 Mbit/s: frame, progress and help", median(paints), 500, "ms", detail)
    yield Figure("Bytes for that", transfers[0] / 1e3, 30, "KB")
    yield Figure("Bytes before ready", sum(transfers) / 1e6, 5.0, "MB", f"{len(transfers)} files")
    yield Figure("The one file", (rig.site / "spider.html").stat().st_size / 1e6, 8, "MB")


def _three_visits(rig, url, screen):
    with rig.profile(screen) as context:
        page, first = visit(context, url)
        if url == rig.url:
            wait_until(page, "navigator.serviceWorker.controller !== null")
            page.click("[data-stock]")
        _leave(page)
        page, again = visit(context, url)
        _leave(page)
        _, later = visit(context, url)
    picture = again.get("picture", again["ready"])
    return {"first": first["ready"], "return": again["ready"], "picture": picture, "later": later["ready"]}


def _leave(page):
    # Time for the browser to keep what it has compiled, and for the game to keep its picture.
    page.wait_for_timeout(2500)
    page.close()


def _bare_pyodide(folder):
    shutil.copytree(npm_packages() / "pyodide", folder, dirs_exist_ok=True)
    shutil.copy(HERE / "baseline.html", folder / "index.html")
    return folder
