"""Python to C with Cython, and C to a module for this machine with Zig, which pip can bring anywhere.

setup.py runs this before the package is installed, so it can import only the build's requirements.
"""

import platform
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..cache import cache_folder, cached, fingerprint
from ..conda import conda_prefix
from ..programs import run
from .lowering import joined

CORE = "spider.solver._core"
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
C_FLAGS = (
    "-O3",
    "-g0",
    "-w",
    "-fPIC",
    "-fvisibility=hidden",
    "-fwrapv",
    "-fno-strict-aliasing",
    "-fno-math-errno",
    "-ffp-contract=off",  # a fused multiply-add would round differently from one device to the next
    "-DNDEBUG",
    "-DCYTHON_COMPRESS_STRINGS=0",
)


def core_sources(package: Path) -> list[Path]:
    return sorted(path for path in (package / "solver" / "core").glob("*.py") if path.stem != "__init__")


def write_c(module: str, sources: Sequence[Path], folder: Path) -> Path:
    (folder / "core.pyx").write_text(joined(sources), encoding="utf-8")
    run(sys.executable, "-m", "cython", "--module-name", module, "core.pyx", cwd=folder)
    return folder / "core.c"


class Module(NamedTuple):
    name: str
    sources: Sequence[Path]
    cpu: str = "baseline"  # runs on any machine of this kind; "native" is for this one alone

    def compiled(self) -> Path:
        return cached("native", "Compiling the solver", self.compile_into, *self._inputs()) / f"module{SUFFIX}"

    def tools(self) -> list[str]:
        """The packages that `compiled` needs. The compiler is large, so it is not fetched for nothing."""
        if any(cache_folder().glob(f"native-{fingerprint(*self._inputs())}/.finished")):
            return []
        if _own_headers():
            return ["cython", "ziglang"]
        return ["cython", "ziglang", "py-rattler"]

    def _inputs(self) -> tuple[object, ...]:
        machine = platform.node() if self.cpu == "native" else sysconfig.get_platform()
        return Path(__file__), joined(self.sources), self.name, self.cpu, machine, SUFFIX

    def compile_into(self, folder: Path) -> None:
        headers = _own_headers() or _fetched_headers()
        flags = [*C_FLAGS, f"-mcpu={self.cpu}", f"-I{headers}", *link_flags(sys.platform)]
        with TemporaryDirectory() as work:
            code = write_c(self.name, self.sources, Path(work))
            run(sys.executable, "-m", "ziglang", "cc", *flags, code, "-o", folder / f"module{SUFFIX}")


def link_flags(system: str) -> list[str]:
    """`system` is a value of `sys.platform`."""
    if system == "darwin":
        # Python's own functions are found only when the module is loaded, which a Mac's linker has to be told.
        return ["-shared", "-s", "-undefined", "dynamic_lookup"]
    return ["-shared", "-s"]


def _own_headers() -> Path | None:
    """Debian and Fedora keep them in a package of their own."""
    folder = Path(sysconfig.get_path("include"))
    return folder if (folder / "Python.h").exists() else None


def _fetched_headers() -> Path:
    version = sysconfig.get_python_version()
    # For conda, `=3.11` means any 3.11.x.
    return conda_prefix("headers", f"python={version}") / "include" / f"python{version}"
