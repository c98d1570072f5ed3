"""Python for the browser: Pyodide, the part of its library that the game uses, and pygame."""

import json
import sys
from pathlib import Path

from .cache import cached
from .compiler import compiled_pygame
from .packs import Files, as_bytecode, gzipped, module_archive, module_name, pack, unzipped, zipped
from .paths import BUILDER
from .tools import npm_packages, run_tool

LIBRARY_FOLDER = "lib/python3.13"
# Python's library imports these inside functions, where a trial import does not see them.
# `traceback` is left out: it adds only the source lines, which are not shipped, and Python can print one without it.
IMPORTED_LATE = (
    "heapq",
    *(f"encodings.{name}" for name in ("ascii", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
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


def library_files(imports: list[str]) -> Files:
    """The modules of Python's library that Pyodide's start and these imports need, found by running them."""
    pyodide = npm_packages() / "pyodide"
    tracer = BUILDER / "modules_used.mjs"
    ours = {name: BUILDER / "browser" / name for name in ("sitecustomize.py", "archives.py", "precompiled.py")}
    whole_library = unzipped(pyodide / "python_stdlib.zip")
    # Names that are no module would only make this step run again more often.
    modules = sorted({*map(module_name, whole_library), *sys.stdlib_module_names}.intersection(imports))

    def make(folder: Path) -> None:
        names = ",".join([*modules, *IMPORTED_LATE])
        used = run_tool("node", tracer, pyodide, ours["sitecustomize.py"], names).split()
        sources = {name: whole_library[name] for name in used}
        sources |= {name: path.read_bytes() for name, path in ours.items()}
        (folder / "compiled.zip").write_bytes(zipped(as_bytecode(sources)))

    inputs = modules, pyodide / "package.json", tracer, *ours.values(), *_CODE
    compiled = unzipped(cached("library", "Cutting down Python's library", make, *inputs) / "compiled.zip")
    loose = {f"{LIBRARY_FOLDER}/{name}": compiled[name] for name in LOOSE}
    archived = {name: code for name, code in compiled.items() if name not in LOOSE}
    return {**loose, "modules/library": module_archive(LIBRARY_FOLDER, archived)}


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
