"""The solver's core and its model, as the page loads them."""

import shutil
from importlib.metadata import version
from pathlib import Path

from ..cache import cached
from ..emscripten import EXCEPTIONS, TOOLCHAIN, check_for_old_safari, copy_python_headers, emcc
from ..packs import Files
from ..paths import PACKAGE
from .lowering import joined
from .native import C_FLAGS, CORE, core_sources, write_c

COMPILE = (*C_FLAGS, "-msimd128", "-mbulk-memory", "-mnontrapping-fptoint", *EXCEPTIONS)
LINK = ("-O1", "-sSIDE_MODULE=2", "-sWASM_BIGINT", "-sEXPORTED_FUNCTIONS=_PyInit__core", *EXCEPTIONS)


def solver_files() -> Files:
    return {
        "game/spider/solver/_core.so": compiled_core().read_bytes(),
        "game/spider/solver/data/model.bin": (PACKAGE / "solver" / "data" / "model.bin").read_bytes(),
    }


def is_for_the_core(path: Path) -> bool:
    """Whether a file of the package is the core's source, a compiled core or the model, and so not the game's part."""
    is_source = path.match("solver/core/*") and path.name != "__init__.py"
    return is_source or path.match("solver/_core.*") or path.match("solver/data/model.bin")


def compiled_core() -> Path:
    inputs = (joined(core_sources(PACKAGE)), version("cython"), TOOLCHAIN, COMPILE, LINK)
    return cached("core", "Compiling the solver to WebAssembly", _compile_and_link, *inputs) / "core.wasm"


def _compile_and_link(folder: Path) -> None:
    work = folder / "work"
    copy_python_headers(work / "python")
    code = write_c(CORE, core_sources(PACKAGE), work)
    emcc("-c", code.name, "-Ipython", *COMPILE, cwd=work)
    emcc("core.o", *LINK, "-o", folder / "core.wasm", cwd=work)
    check_for_old_safari(folder / "core.wasm")
    shutil.rmtree(work)
