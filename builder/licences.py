"""The licences of everything that the site ships."""

from dataclasses import dataclass
from pathlib import Path

from .compiler import compiled_pygame
from .paths import ROOT
from .tools import npm_packages, tools_prefix


@dataclass(frozen=True)
class Notice:
    name: str
    licence: str
    home: str
    file: Path | None
    remark: str = ""

    @property
    def text(self) -> str:
        return self.file.read_text("utf-8", errors="replace") if self.file else ""


def notices() -> list[Notice]:
    npm = npm_packages()
    compiled = compiled_pygame() / "licences"
    return [
        Notice("Spider Solitaire", "MIT", "https://opensource.org/license/mit", _own_licence()),
        Notice(
            "pygame-ce",
            "LGPL 2.1",
            "https://github.com/pygame-community/pygame-ce",
            compiled / "pygame-ce",
            "Compiled from its unchanged sources, leaving out the modules that the game does not use, with a shorter "
            "__init__. It is a library of its own, which the game's build can replace. Its source:",
        ),
        Notice(
            "Pyodide",
            "MPL 2.0",
            "https://github.com/pyodide/pyodide",
            None,
            "It includes Emscripten's runtime (MIT). The licence is at mozilla.org/MPL/2.0, and the source at",
        ),
        Notice("Python", "PSF", "https://www.python.org", tools_prefix() / "lib" / "python3.13" / "LICENSE.txt"),
        Notice("SDL", "zlib", "https://www.libsdl.org", compiled / "SDL"),
        Notice("SDL_image", "zlib", "https://github.com/libsdl-org/SDL_image", compiled / "SDL_image"),
        Notice("SDL_ttf", "zlib", "https://github.com/libsdl-org/SDL_ttf", compiled / "SDL_ttf"),
        Notice(
            "FreeType",
            "FTL",
            "https://freetype.org",
            compiled / "FreeType",
            "Portions of this software are copyright © 2022 The FreeType Project. All rights reserved.",
        ),
        Notice("Court cards", "CC0", "https://www.me.uk/cards/", None, "Drawn by Adrian Kennard."),
        Notice(
            "Barlow Semi Condensed",
            "OFL 1.1",
            "https://github.com/jpt/barlow",
            npm / "@fontsource" / "barlow-semi-condensed" / "LICENSE",
        ),
        Notice("Lucide icons", "ISC", "https://lucide.dev", npm / "lucide-static" / "LICENSE"),
        Notice("Workbox", "MIT", "https://github.com/GoogleChrome/workbox", npm / "workbox-core" / "LICENSE"),
    ]


def _own_licence() -> Path:
    """A checkout has it at the top, and an installed package with its metadata."""
    return next(
        path for pattern in ("LICENSE", "../spider_solitaire-*/licenses/LICENSE") for path in ROOT.glob(pattern)
    )
