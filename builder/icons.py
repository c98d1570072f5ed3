"""The game's own icon in each shape that browsers and launchers ask for, and the picture for link previews."""

import base64
from pathlib import Path

from jinja2 import Template

from .art import art_folder, rasterise
from .cache import cached
from .paths import WEB

ICON = WEB / "shell" / "icons" / "icon.svg"
PREVIEW = WEB / "shell" / "icons" / "preview.svg"
PREVIEW_CARDS = ("KS", "QS", "JS")


def icons_folder() -> Path:
    art = art_folder()

    def make(folder: Path) -> None:
        icon = Template(ICON.read_text())
        rounded = icon.render(corner=104, zoom=1.2)
        # Launchers and iOS cut their own shape out of a full square.
        square = icon.render(corner=0, zoom=1)
        courts = {
            card: base64.b64encode((art / "courts" / f"{card}.png").read_bytes()).decode() for card in PREVIEW_CARDS
        }
        preview = Template(PREVIEW.read_text()).render(courts=courts)
        files = {
            "favicon.svg": rounded.encode(),
            "icon_192.png": rasterise(rounded, 192),
            "icon_512.png": rasterise(rounded, 512),
            "maskable_icon.png": rasterise(square, 512),
            "apple_icon.png": rasterise(square, 180),
            "preview.png": rasterise(preview, 1200, fonts=sorted(art.glob("*.ttf"))),
        }
        for name, content in files.items():
            (folder / name).write_bytes(content)

    return cached("icons", "Drawing the icons", make, Path(__file__), ICON, PREVIEW, art.name)
