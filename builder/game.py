"""The game's own files, as they go to the browser."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .art import art_folder
from .cache import cached, remove_old
from .commands import run
from .core.wasm import is_for_the_core
from .imports import Imports
from .packs import Files, as_bytecode, module_archive, module_name, pack, unzipped
from .paths import BUILDER, ENTRY_POINT, PACKAGE
from .runtime import LIBRARY_FOLDER, cut_library
from .tools import npm_packages

# The catalogues go as parts of their own. Once installed, the last four live inside the package too.
NOT_FOR_THE_BROWSER = ("cli", "locales", "builder", "server", "web", "game")


def game_sources() -> Files:
    sources = {"main.py": ENTRY_POINT.read_bytes()}
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(PACKAGE)
        hidden = any(part.startswith((".", "__pycache__")) for part in inside.parts)
        if path.is_file() and not hidden and inside.parts[0] not in NOT_FOR_THE_BROWSER and not is_for_the_core(path):
            sources[f"spider/{inside.as_posix()}"] = path.read_bytes()
    return sources


def game_packs(sources: Files) -> dict[str, bytes]:
    """`library` and `game` hold what the first moves need, of Python's library and of the game. `rest` follows."""
    font = art_folder() / "cards.ttf"

    def make(folder: Path) -> None:
        for name, files in _divided(sources, font).items():
            (folder / name).write_bytes(pack(files))

    code = sorted([*BUILDER.glob("*.py"), *BUILDER.glob("*.mjs"), *BUILDER.glob("browser/*.py")])
    inputs = list(sources), *sources.values(), font, npm_packages().parent.name, *code
    folder = cached("game", "Packing the game", make, *inputs)
    packs = {name: (folder / name).read_bytes() for name in ("library", "game", "rest")}
    remove_old("game", but=folder)
    return packs


def _divided(sources: Files, font: Path) -> dict[str, Files]:
    imports = Imports(sources)
    first = imports.first_modules()
    library = cut_library(imports.first_standard(), imports.all_standard())
    files = packed_game(sources)
    code = {path: content for path, content in files.items() if path.endswith(".pyc")}
    first_code = {path: content for path, content in code.items() if module_name(path) in first}
    later_code = {path: content for path, content in code.items() if path not in first_code}
    # Any other file goes with the first module of its folder.
    first_folders = {path.rpartition("/")[0] for path in first_code}
    data: dict[bool, Files] = {True: {}, False: {}}
    for path in files.keys() - code.keys():
        data[path.rpartition("/")[0] in first_folders][f"game/{path}"] = files[path]
    later = dict.fromkeys(map(module_name, [*later_code, *library.later]), "rest")
    return {
        "library": {**library.loose, **module_archive("library", {LIBRARY_FOLDER: library.first})},
        "game": {
            **data[True],
            **module_archive("game", {"game": first_code}, later),
            "art/cards.ttf": font.read_bytes(),
        },
        "rest": {**data[False], **module_archive("rest", {"game": later_code, LIBRARY_FOLDER: library.later})},
    }


def packed_game(sources: Files) -> Files:
    """Packs the app with pygbag, then compiles it. pygbag's page loads a runtime from its own site, so it is unused."""
    with TemporaryDirectory() as folder:
        app = Path(folder) / "spider"
        for name, source in sources.items():
            (app / name).parent.mkdir(parents=True, exist_ok=True)
            (app / name).write_bytes(source)
        # Without a local template and icon pygbag would download its own.
        blank = Path(folder) / "blank"
        blank.touch()
        options = ("--build", "--no_opt", "--template", blank, "--icon", blank, "--cdn", "./")
        run(sys.executable, "-m", "pygbag", *options, app, cwd=app)
        packed = unzipped(app / "build" / "web" / "spider.apk")
    return as_bytecode({name.removeprefix("assets/"): content for name, content in packed.items()})
