"""`./build.sh bench browser [PART…]`: the built site in Chromium."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from spider.builder.site import build_site
from tests.browser.pages import serving

from .endurance import memory, soak, tenfold
from .figures import report
from .frames import frames, idle, slowed
from .rig import Rig
from .startup import download, start

PARTS = {part.__name__: part for part in (start, download, frames, slowed, idle, tenfold, memory, soak)}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench browser")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--rounds", type=int, default=5, help="visits behind each median (default: 5)")
    arguments = parser.parse_args(argv)
    if not set(arguments.parts) <= PARTS.keys() or arguments.rounds < 1:
        parser.error(f"the parts are {', '.join(PARTS)}, and there is at least one round")
    with TemporaryDirectory() as folder:
        site = build_site(Path(folder))
        with serving(site) as server, sync_playwright() as playwright:
            rig = Rig(playwright, site, server.url)
            return report(figure for name in arguments.parts or PARTS for figure in PARTS[name](rig, arguments.rounds))
