"""How soon the table is there, and how much has to arrive first."""

import shutil
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from spider.builder.tools import npm_packages
from tests.browser.engines import wait_until
from tests.browser.pages import missing, serving
from tests.browser.player import PERFECT, Player, link

from .figures import Figure, ratio
from .rig import HERE, PHONE, RETINA, marks_when_ready, visit

SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1e6 / 8}
_TRANSFERS = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .filter((entry) => entry.responseStatus === 200).map((entry) => entry.transferSize)"""
LATER_PARTS = ("assets/solver-", "assets/courts-", "assets/puzzles-", "service-worker.js")
# Each figure: our moment, the baseline's moment that it is held against, and the most that their ratio may be.
STARTS = {
    "First visit, ready": ("first", "first", 0.40),
    "First visit, the table is drawn": ("first drawn", "first", 0.52),
    "First return, the table's picture": ("picture", "return", 0.14),
    "First return, ready": ("return", "return", 0.42),
    "Second return, ready": ("later", "later", 0.45),
    "Second return, the table is drawn": ("later drawn", "later", 0.55),
    "A return with a press at once, its move is drawn": ("pressed", "later", 0.55),
    "A return slowed four times, ready": ("slowed", "slowed", 0.40),
}


def start(rig, rounds):
    times = defaultdict(list)
    with TemporaryDirectory() as folder, serving(bare_pyodide(Path(folder))) as bare:
        # Lets the servers compress their files.
        for url in bare.url, rig.url:
            with rig.profile(PHONE) as context:
                visit(context, url)
        for _ in range(rounds):
            for name, url, screen in ("bare", bare.url, PHONE), ("phone", rig.url, PHONE), ("desktop", rig.url, RETINA):
                for moment, time in visits(rig, url, screen, is_game=name != "bare").items():
                    times[name, moment].append(time)
    for name in "phone", "desktop":
        for what, (ours, theirs, most) in STARTS.items():
            yield ratio(f"{what}, {name}", median(times[name, ours]), median(times["bare", theirs]), most)


def download(rig, rounds):
    ours, bare_times = [], []
    with TemporaryDirectory() as folder, serving(bare_pyodide(Path(folder))) as bare:
        for _ in range(rounds):
            ours.append(_on_a_slow_line(rig, rig.url))
            bare_times.append(_on_a_slow_line(rig, bare.url)["ready"])
    for what, mark, most in (
        ("frame, progress and help", "first-contentful-paint", 0.04),
        ("the table is drawn", "drawn", 0.72),
    ):
        yield ratio(f"At 9 Mbit/s: {what}", median(marks[mark] for marks in ours), median(bare_times), most)
    languages = [path.name.split("-", 1)[1].rpartition("-")[0] for path in rig.site.glob("assets/language-*")]
    transfers = {language: _transfers_for_a_move(rig, language, languages) for language in sorted(languages)}
    yield Figure("Bytes for the frame, the progress and the help", transfers["en"][0] / 1e3, 55, "KB")
    for language, sizes in transfers.items():
        yield Figure(f"Bytes before the first move can be drawn, {language}", sum(sizes) / 1e6, 4.3, "MB")
    yield Figure("The one file", (rig.site / "spider.html").stat().st_size / 1e6, 8, "MB")


def _on_a_slow_line(rig, url):
    with rig.profile(PHONE) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.goto(url, wait_until="commit")
        return marks_when_ready(page)


def _transfers_for_a_move(rig, locale, languages):
    """The server refuses the later parts, so what arrives is all that the move can have needed."""
    with serving(rig.site) as server, rig.profile({**PHONE, "locale": locale}) as context:
        # The page is written in English, so no language needs that catalogue.
        other_languages = [f"assets/language-{tag}-" for tag in languages if tag != locale or tag == "en"]
        server.faults = dict.fromkeys([*LATER_PARTS, *other_languages], missing)
        player = Player(context.new_page(), server.url).open().follow(link(PERFECT["deal"])).play("1-2:1")
        wait_until(player.page, "probe.marks['drawn after 1 moves']")
        return player.page.evaluate(_TRANSFERS)


def visits(rig, url, screen, is_game):
    """A first visit and several returns in one new profile: when each moment came."""
    times = {}
    with rig.profile(screen) as context:
        for moment in "first", "return", "later", "slowed":
            page, marks = visit(context, url, slowed=moment == "slowed")
            times |= {moment: marks["ready"], f"{moment} drawn": marks.get("drawn")}
            if moment == "return":
                times["picture"] = marks.get("picture", marks["ready"])
            if is_game and moment == "first":
                wait_until(page, "navigator.serviceWorker.controller !== null")
                card = Player(page, url).follow(link(PERFECT["deal"])).point(1, 1)
            _leave(page)
        if is_game:
            page, _ = visit(context, url, press=card)
            times["pressed"] = wait_until(page, "probe.marks['drawn after 1 moves']")
    return times


def _leave(page):
    # Time for the browser to keep what it has compiled, and for the game to keep its picture and snapshot.
    page.wait_for_timeout(3500)
    page.close()


def bare_pyodide(folder):
    shutil.copytree(npm_packages() / "pyodide", folder, dirs_exist_ok=True)
    shutil.copy(HERE / "baseline.html", folder / "index.html")
    return folder
