"""The parts that the page loads: web/shell/boot/download.js is the other end."""

from dataclasses import dataclass

from .art import art_folder
from .core.wasm import solver_files
from .game import game_packs, game_sources
from .languages.compiled import Languages
from .packs import pack
from .runtime import pygame_pack, pyodide_files

PUZZLES = "spider/learning/data/puzzles.txt"


@dataclass(frozen=True)
class Part:
    suffix: str
    content: bytes
    gzipped: bytes


def game_parts(languages: Languages) -> dict[str, Part]:
    pyodide = pyodide_files()
    art = art_folder()
    sources = game_sources()
    puzzles = sources.pop(PUZZLES)

    def plain(name: str) -> Part:
        return Part((pyodide / name).suffix, (pyodide / name).read_bytes(), (pyodide / f"{name}.gz").read_bytes())

    def packed(content: bytes) -> Part:
        # Some hosts unpack a .gz on the way, and none touches a .bin.
        return Part(".bin", content, content)

    return {
        "runtime": plain("runtime.js"),
        "python": plain("python.wasm"),
        "pygame": packed(pygame_pack()),
        **{name: packed(content) for name, content in game_packs(sources).items()},
        **{f"language-{tag}": packed(language.part()) for tag, language in languages.by_tag.items()},
        "solver": packed(pack(solver_files())),
        "puzzles": packed(pack({f"game/{PUZZLES}": puzzles})),
        "courts": packed(pack({f"art/courts/{path.name}": path.read_bytes() for path in art.glob("courts/*.png")})),
    }
