"""Python for the browser: Pyodide, the part of its library that the game uses, and pygame."""

import json
import sys
from pathlib import Path
from typing import NamedTuple

from .cache import cached
from .compiler import compiled_pygame
from .packs import Files, as_bytecode, gzipped, module_name, pack, unzipped, zipped
from .paths import BUILDER
from .tools import npm_packages, run_tool

LIBRARY_FOLDER = "lib/python3.13"
# Python's library imports these inside functions, where a trial import does not see them.
IMPORTED_LATE = (
    *("ast", "heapq", "traceback"),
    *(f"encodings.{name}" for name in ("cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
# The same, for a new player's first deal.
IMPORTED_LATE_AT_START = ("encodings.ascii",)
# Python reads these before it has learnt to read archives.
LOOSE = ("archives.pyc", "sitecustomize.pyc", "encodings/__init__.pyc", "encodings/aliases.pyc", "encodings/utf_8.pyc")
_CODE = (Path(__file__), BUILDER / "packs.py")


def pyodide_files() -> Path:
    """A folder with `runtime.js` and `python.wasm`, and each of them gzipped."""
    pyodide = npm_packages() / "pyodide"

    def make(folder: Path) -> None:
        lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
        scripts = [(pyodide / name).read_text("utf-8") for name in ("pyodide.asm.js", "pyodide.js")]
        core, loader = (script.split("//# sourceMappingURL")[0] for script in scripts)
        # Without `exports` the loader throws and catches an error, for which V8 may parse the whole script again.
        script = f"{core}\n{{ const exports = {{}};\n{loader}}}\nglobalThis.pyodideLock = {json.dumps(lock)};".encode()
        for name, content in ("runtime.js", script), ("python.wasm", (pyodide / "pyodide.asm.wasm").read_bytes()):
            (folder / name).write_bytes(content)
            (folder / f"{name}.gz").write_bytes(gzipped(content))

    return cached("pyodide", "Preparing Pyodide", make, pyodide / "package.json", *_CODE)


class Library(NamedTuple):
    """Bytecode. Only `loose` is named by whole paths."""

    loose: Files
    first: Files
    later: Files


def cut_library(first_imports: list[str], all_imports: list[str]) -> Library:
    """The modules that Pyodide's start and these imports need, found by running them."""
    pyodide = npm_packages() / "pyodide"
    tracer, ours = BUILDER / "modules_used.mjs", BUILDER / "browser"
    whole = unzipped(pyodide / "python_stdlib.zip")
    # Names that are no module would only make this step run again more often.
    modules = {*map(module_name, whole), *sys.stdlib_module_names}
    first_imports, all_imports = (sorted(modules.intersection(names)) for names in (first_imports, all_imports))
    own = [ours / "sitecustomize.py", ours / "archives.py"]

    def make(folder: Path) -> None:
        stages = ",".join([*first_imports, *IMPORTED_LATE_AT_START]), ",".join([*all_imports, *IMPORTED_LATE])
        first, used = run_tool("node", tracer, pyodide, own[0], *stages).splitlines()
        sources = {**{path.name: path.read_bytes() for path in own}, **{name: whole[name] for name in used.split()}}
        (folder / "compiled.zip").write_bytes(zipped(as_bytecode(sources)))
        (folder / "first").write_text(first)

    inputs = first_imports, all_imports, pyodide / "package.json", tracer, *own, *_CODE
    folder = cached("library", "Cutting down Python's library", make, *inputs)
    rest = unzipped(folder / "compiled.zip")
    loose = {f"{LIBRARY_FOLDER}/{name}": rest.pop(name) for name in LOOSE}
    first = [f"{name}c" for name in (folder / "first").read_text().split()]
    return Library(loose, {name: rest.pop(name) for name in first if name in rest}, rest)


def pygame_pack() -> bytes:
    compiled = compiled_pygame()
    init = BUILDER / "browser" / "pygame_init.py"

    def make(folder: Path) -> None:
        sources = {
            "__init__.py": init,
            "colordict.py": compiled / "colordict.py",
            "base.cpython-313-wasm32-emscripten.so": compiled / "base.wasm",
        }
        files = as_bytecode({f"pygame/{name}": path.read_bytes() for name, path in sources.items()})
        (folder / "pack").write_bytes(pack({f"game/{name}": content for name, content in files.items()}))

    return (cached("pygame-pack", "Packing pygame", make, compiled.name, init, *_CODE) / "pack").read_bytes()
