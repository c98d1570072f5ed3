"""The parts that the page loads: web/shell/parts.js is the other end."""

from dataclasses import dataclass

from .art import art_folder
from .core.wasm import solver_files
from .game import game_sources, packed_game, standard_imports
from .packs import pack
from .runtime import library_pack, pygame_pack, pyodide_files


@dataclass(frozen=True)
class Part:
    suffix: str
    content: bytes
    gzipped: bytes


def game_parts() -> dict[str, Part]:
    pyodide = pyodide_files()
    art = art_folder()
    sources = game_sources()

    def plain(name: str) -> Part:
        return Part((pyodide / name).suffix, (pyodide / name).read_bytes(), (pyodide / f"{name}.gz").read_bytes())

    def packed(content: bytes) -> Part:
        # Some hosts unpack a .gz on the way, and none touches a .bin.
        return Part(".bin", content, content)

    return {
        "runtime": plain("runtime.js"),
        "python": plain("python.wasm"),
        "pygame": packed(pygame_pack()),
        "library": packed(library_pack(standard_imports(sources))),
        "game": packed(pack({**packed_game(sources), "art/cards.ttf": (art / "cards.ttf").read_bytes()})),
        "solver": packed(pack(solver_files())),
        "courts": packed(pack({f"art/courts/{path.name}": path.read_bytes() for path in art.glob("courts/*.png")})),
    }
