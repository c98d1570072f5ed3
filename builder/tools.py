"""The tools that every build runs: Node with the pinned npm packages, and pyodide-build under the browser's Python."""

import shutil
from pathlib import Path

from .cache import cached
from .conda import conda_prefix
from .paths import BUILDER
from .programs import first_on_path, run

# Bytecode suits one minor version of Python, which must be Pyodide's.
TOOLS = ("nodejs=26.10.0", "python=3.13.16")


def tools_prefix() -> Path:
    return conda_prefix("tools", *TOOLS)


def run_tool(program: str | Path, *arguments: str | Path, cwd: Path | None = None, **env: str) -> str:
    """`program` is one of the tools' own, or a whole path."""
    prefix = tools_prefix()
    return run(prefix / "bin" / program, *arguments, cwd=cwd, env={**first_on_path(prefix), **env})


def npm_packages(group: str = "site") -> Path:
    """The `node_modules` folder for one of the lists in `npm/`."""
    lists = [BUILDER / "npm" / group / name for name in ("package.json", "package-lock.json")]

    def install(folder: Path) -> None:
        for each in lists:
            shutil.copy(each, folder)
        # The card art comes in a React package, whose peer is not needed.
        run_tool("npm", "ci", "--ignore-scripts", "--legacy-peer-deps", cwd=folder)

    return cached(f"npm-{group}", f"Installing the npm packages for the {group}", install, *lists) / "node_modules"


def pyodide_command() -> Path:
    requirements = BUILDER / "pins" / "pyodide-build.txt"

    def install(folder: Path) -> None:
        run_tool("python", "-m", "venv", "--clear", folder)
        run(folder / "bin" / "python", "-m", "pip", "install", "--requirement", requirements)

    return cached("pyodide-build", "Installing pyodide-build", install, requirements, TOOLS) / "bin" / "pyodide"
