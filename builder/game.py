"""The game's own files, as they go to the browser."""

import ast
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .commands import run
from .core.wasm import is_for_the_core
from .errors import BuildError
from .packs import Files, as_bytecode, unzipped
from .paths import ENTRY_POINT, PACKAGE

# Once installed, these live inside the package too.
NOT_FOR_THE_BROWSER = ("cli", "builder", "server", "web", "game")


def game_sources() -> Files:
    sources = {"main.py": ENTRY_POINT.read_bytes()}
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(PACKAGE)
        hidden = any(part.startswith((".", "__pycache__")) for part in inside.parts)
        if path.is_file() and not hidden and inside.parts[0] not in NOT_FOR_THE_BROWSER and not is_for_the_core(path):
            sources[f"spider/{inside.as_posix()}"] = path.read_bytes()
    return sources


def standard_imports(sources: Files) -> list[str]:
    """What the sources import from Python's own library, inside functions too.

    `from a import b` gives `a` and `a.b`, since only running it tells whether `b` is a module.
    """
    names: set[str] = set()
    for name, source in sources.items():
        if name.endswith(".py"):
            for node in ast.walk(_parse(name, source)):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    names.update([node.module, *(f"{node.module}.{alias.name}" for alias in node.names)])
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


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
    compiled = as_bytecode({name.removeprefix("assets/"): content for name, content in packed.items()})
    return {f"game/{name}": content for name, content in compiled.items()}


def _parse(name: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source, name)
    except SyntaxError as error:
        raise BuildError(f"game/{name}, line {error.lineno}: {error.msg}.") from None
