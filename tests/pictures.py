"""Retakes the README's pictures from the built game: `./build.sh run python -m tests.pictures`."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from spider.builder.site import build_site
from tests.browser.engines import chromium_options
from tests.browser.pages import serving
from tests.browser.player import PHONE, Player, link
from tests.positions import line

OUT = Path(__file__).parents[1] / "docs" / "pictures"
GAP = 24
LARGE = {"viewport": {"width": 1440, "height": 900}, "device_scale_factor": 2}


def picture(player):
    player.page.wait_for_timeout(1500)
    return Image.open(io.BytesIO(player.page.screenshot()))


def save(name, pictures, height):
    scaled = [each.resize((each.width * height // each.height, height), Image.LANCZOS) for each in pictures]
    sheet, x = Image.new("RGBA", (sum(each.width + GAP for each in scaled) - GAP, height)), 0
    for each in scaled:
        sheet.paste(each, (x, 0))
        x += each.width + GAP
    OUT.mkdir(exist_ok=True)
    sheet.save(OUT / f"{name}.webp", quality=88, method=6)


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        browser = playwright.chromium.launch(**chromium_options(playwright))
        with serving(Path(folder) / "site") as server:

            def playing(deal, moves, **options):
                context = browser.new_context(service_workers="block", reduced_motion="reduce", **options)
                player = Player(context.new_page(), server.url).open(link(deal)).type_moves(moves)
                for notice in player.page.get_by_role("button", name="Dismiss").all():
                    notice.click()
                player.page.keyboard.press("Escape")
                player.page.locator("#touch-table").click(position={"x": 1, "y": 1})  # puts the column numbers away
                return player

            desktop = playing("spider2-11", line("spider2-11", stop=74), **LARGE)
            phone = playing("spider4-7", line("spider4-7", stop=62), **PHONE).choose(table="ocean")
            phone.press("Hint").button("Play it").wait_for()
            save("table", [picture(desktop), picture(phone)], 900)


if __name__ == "__main__":
    main()
