"""Compiles the solver's core while the package is installed. Everything else is in pyproject.toml."""

import shutil
import sys
import tomllib
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).parent
sys.path.insert(0, str(ROOT))

from builder.core import native  # noqa: E402

CORE = native.Module(native.CORE, native.core_sources(ROOT / "game" / "spider"))


class CompileCore(build_ext):
    def build_extension(self, extension: Extension) -> None:
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(CORE.compiled(), target)


project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
pins, tools = project["dependencies"] + project["optional-dependencies"]["dev"], CORE.tools()
setup(
    ext_modules=[Extension(CORE.name, sources=[])],
    cmdclass={"build_ext": CompileCore},
    setup_requires=[pin for pin in pins if pin.partition("==")[0] in tools],
)
