"""Python for the browser: Pyodide, the part of its library that the game uses, and pygame."""

import json
from pathlib import Path

from .cache import cached
from .compiler import compiled_pygame
from .packs import as_bytecode, gzipped, pack, unzipped
from .paths import BUILDER
from .tools import npm_packages, run_tool

LIBRARY_FOLDER = "lib/python3.13"
# Python's library imports these inside functions, where a trial import does not see them.
IMPORTED_LATE = ("ast", "encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig", "heapq", "traceback")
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


def library_pack(imports: list[str]) -> bytes:
    """The modules that Pyodide's start and these imports need, found by running them."""
    pyodide = npm_packages() / "pyodide"
    tracer, stand_ins = BUILDER / "modules_used.mjs", BUILDER / "browser" / "sitecustomize.py"

    def make(folder: Path) -> None:
        used = run_tool("node", tracer, pyodide, stand_ins, *imports, *IMPORTED_LATE).split()
        whole = unzipped(pyodide / "python_stdlib.zip")
        compiled = as_bytecode({stand_ins.name: stand_ins.read_bytes(), **{name: whole[name] for name in used}})
        (folder / "pack").write_bytes(pack({f"{LIBRARY_FOLDER}/{name}": code for name, code in compiled.items()}))

    inputs = imports, pyodide / "package.json", tracer, stand_ins, *_CODE
    return (cached("library", "Cutting down Python's library", make, *inputs) / "pack").read_bytes()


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
