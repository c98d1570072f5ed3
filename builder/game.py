"""The game's own files, as they go to the browser."""

import marshal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .art import art_folder
from .cache import cached, remove_old
from .core.wasm import is_for_the_core
from .imports import standard_imports
from .packs import Files, as_bytecode, module_archive, pack, unzipped, zipped
from .paths import BUILDER, ENTRY_POINT, PACKAGE
from .programs import run
from .runtime import library_files
from .tools import npm_packages, run_tool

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
    """`library` is as much of Python's library as the game uses, `game` is its code, and `data` its other files."""
    fonts = {f"art/{path.name}": path.read_bytes() for path in sorted(art_folder().glob("*.ttf"))}

    def make(folder: Path) -> None:
        library = library_files(standard_imports(sources))
        files = as_bytecode(_packed_by_pygbag(sources))
        bytecode = {path: content for path, content in files.items() if path.endswith(".pyc")}
        data = {f"game/{path}": content for path, content in files.items() if path not in bytecode}
        game = {"modules/game": module_archive("game", bytecode)}
        game["modules/precompiled"] = _precompiled({**library, **game, **data})
        for name, contents in {"library": library, "game": game, "data": {**data, **fonts}}.items():
            (folder / name).write_bytes(pack(contents))

    code = sorted([*BUILDER.glob("*.py"), *BUILDER.glob("*.mjs"), *BUILDER.glob("browser/*.py")])
    inputs = list(sources), *sources.values(), list(fonts), *fonts.values(), npm_packages().parent.name, *code
    folder = cached("game", "Packing the game", make, *inputs)
    packs = {name: (folder / name).read_bytes() for name in ("library", "game", "data")}
    remove_old("game", in_use=folder)
    return packs


def _precompiled(files: Files) -> bytes:
    """See browser/precompiled.py."""
    with TemporaryDirectory() as folder:
        archive, output = Path(folder) / "files.zip", Path(folder) / "precompiled"
        archive.write_bytes(zipped({**files, "modules/precompiled": marshal.dumps({})}))
        run_tool("node", BUILDER / "precompile.mjs", npm_packages() / "pyodide", archive, output)
        return output.read_bytes()


def _packed_by_pygbag(sources: Files) -> Files:
    """Only pygbag's archive is used, since its page would load a runtime from pygbag's own site."""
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
    return {name.removeprefix("assets/"): content for name, content in packed.items()}
