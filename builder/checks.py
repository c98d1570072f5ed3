"""`./build.sh check [NAME…]`: the linters and type checkers, for a checkout."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from .conda import conda_prefix
from .paths import BUILDER, ENTRY_POINT, PACKAGE, ROOT, WEB
from .programs import first_on_path
from .progress import console
from .tools import npm_packages, tools_prefix

SETTINGS = ROOT / "pyproject.toml"
TSCONFIGS = ("tsconfig", "tsconfig.worker")


def ruff(_tree: Path) -> bool:
    linted = _passes("ruff", "check", "--output-format=concise")
    formatted = _passes("ruff", "format", "--check", "--output-format=concise")
    return linted and formatted


def mypy(tree: Path) -> bool:
    return _passes(
        "mypy", "--config-file", SETTINGS, "--cache-dir", ROOT / ".mypy_cache", "spider", "main.py", cwd=tree
    )


def imports(tree: Path) -> bool:
    return _passes("lint-imports", SETTINGS, "--no-cache", "--no-logo", cwd=tree)


def languages(_tree: Path) -> bool:
    return _passes(sys.executable, "-m", "spider.builder.languages", "check")


def biome(_tree: Path) -> bool:
    return _passes_in_node("biome", "lint", "--error-on-warnings", ".", *BUILDER.glob("*.mjs"), cwd=WEB)


def tsc(tree: Path) -> bool:
    (tree / "node_modules").symlink_to(npm_packages())
    # A page and a service worker see different globals.
    page, worker = (_passes_in_node("tsc", "--project", f"web/{name}.json", cwd=tree) for name in TSCONFIGS)
    return page and worker


def browsers(tree: Path) -> bool:
    """No CSS or JavaScript needs more than the oldest browsers have."""
    web = tree / "floor" / "web"
    shutil.copytree(WEB, web)
    (web.parent / "node_modules").symlink_to(npm_packages("checks"))
    styles = _passes_in_node("stylelint", "**/*.css", cwd=web)
    scripts = _passes_in_node("eslint", "**/*.js", cwd=web)
    return styles and scripts


def actionlint(_tree: Path) -> bool:
    program = conda_prefix("actionlint", "actionlint=1.7.12") / "bin" / "actionlint"
    return _passes(program, *ROOT.glob(".github/workflows/*.yml"))


def shellcheck(_tree: Path) -> bool:
    return _passes(conda_prefix("shellcheck", "shellcheck=0.11.0") / "bin" / "shellcheck", "build.sh", ".ci/run")


CHECKS: dict[str, Callable[[Path], bool]] = {
    check.__name__: check for check in (ruff, mypy, imports, languages, biome, tsc, browsers, actionlint, shellcheck)
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(CHECKS):
        console.print(f"There is no check {unknown.pop()!r}; choose from {', '.join(CHECKS)}.")
        return 2
    all_passed = True
    with TemporaryDirectory() as folder:
        tree = _laid_out_as_installed(Path(folder))
        for name in dict.fromkeys(names or CHECKS):
            passed = CHECKS[name](tree)
            console.print(f"[green]✓[/] {name}" if passed else f"[red]✗ {name}[/]")
            all_passed &= passed
    return 0 if all_passed else 1


def _laid_out_as_installed(tree: Path) -> Path:
    """Checkers look for `spider.builder` and `spider.server` inside `spider`, where only installing puts them."""
    places = {PACKAGE: "spider", BUILDER: "spider/builder", ROOT / "server": "spider/server", WEB: "web"}
    for source, place in places.items():
        shutil.copytree(source, tree / place, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy2(ENTRY_POINT, tree)
    return tree


def _passes(*command: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> bool:
    return subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})}).returncode == 0


def _passes_in_node(program: str, *arguments: str | Path, cwd: Path = ROOT) -> bool:
    return _passes(npm_packages("checks") / ".bin" / program, *arguments, cwd=cwd, env=first_on_path(tools_prefix()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
