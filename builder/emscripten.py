"""The compiler from C to WebAssembly, for pygame and for the solver's core. It is large, and fetched when first run."""

import re
import shutil
from pathlib import Path

from .conda import conda_prefix
from .errors import BuildError
from .programs import first_on_path, run

# Emscripten and Python must be the versions that Pyodide was built with.
TOOLCHAIN = ("emscripten=4.0.9", "clang=21.1.8", "python=3.13.16")
EXCEPTIONS = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")


def toolchain() -> Path:
    return conda_prefix("toolchain", *TOOLCHAIN)


def emcc(*arguments: str | Path, cwd: Path) -> None:
    run(toolchain() / "bin" / "emcc", *arguments, cwd=cwd, env=first_on_path(toolchain()))


def check_for_old_safari(module: Path) -> None:
    """Before 17.2, Safari corrupts the vector that it gives to this instruction (WebKit bug 258302)."""
    if "v128.any_true" in run(toolchain() / "bin" / "wasm-dis", "--all-features", module):
        raise BuildError(f"{module.name} uses v128.any_true, which Safari before 17.2 gets wrong; vectorise less.")


def copy_python_headers(into: Path) -> None:
    """The toolchain's headers describe a 64-bit machine, and WebAssembly is a 32-bit one."""
    native = toolchain() / "include" / "python3.13"
    shutil.copytree(native, into, dirs_exist_ok=True)
    config = (native / "pyconfig.h").read_text()
    words = "ALIGNOF_LONG|ALIGNOF_SIZE_T|SIZEOF_(?:LONG|PTHREAD_T|SIZE_T|UINTPTR_T|VOID_P)"
    config = re.sub(rf"(?m)^(#define (?:{words})) \d+", r"\1 4", config)
    config = re.sub(r"(?m)^(#define ALIGNOF_MAX_ALIGN_T) \d+", r"\1 8", config)
    config = re.sub(r"(?m)^#define HAVE_GCC_ASM_FOR_(?:X64|X87) .*", "", config)
    (into / "pyconfig.h").write_text(config)
