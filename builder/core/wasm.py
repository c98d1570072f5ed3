"""The solver's core and its model, as the page loads them."""

import shutil
from importlib.metadata import version
from pathlib import Path

from ..cache import cached
from ..commands import first_on_path, run
from ..compiler import EXCEPTIONS, TOOLCHAIN, _copy_python_headers, check_for_old_safari
from ..conda import conda_prefix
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
    folder = PACKAGE / "solver"
    return any(map(path.match, ("solver/_core.*", "solver/data/model.bin"))) or (
        path.parent == folder / "core" and path.name != "__init__.py"
    )


def compiled_core() -> Path:
    inputs = (joined(core_sources(PACKAGE)), version("cython"), TOOLCHAIN, COMPILE, LINK)
    return cached("core", "Compiling the solver to WebAssembly", _compile_and_link, *inputs) / "core.wasm"


def _compile_and_link(folder: Path) -> None:
    work, toolchain = folder / "work", conda_prefix("toolchain", *TOOLCHAIN)
    _copy_python_headers(toolchain / "include" / "python3.13", work / "python")
    code = write_c(CORE, core_sources(PACKAGE), work)
    for arguments in ("-c", code.name, "-Ipython", *COMPILE), ("core.o", *LINK, "-o", folder / "core.wasm"):
        run(toolchain / "bin" / "emcc", *arguments, cwd=work, env=first_on_path(toolchain))
    check_for_old_safari(toolchain, folder / "core.wasm")
    shutil.rmtree(work)
