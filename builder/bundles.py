"""The page's scripts and styles, bundled and minified by esbuild."""

from pathlib import Path
from tempfile import TemporaryDirectory

from .browsers import esbuild_target
from .paths import WEB
from .tools import npm_packages, run_tool

SHELL = WEB / "shell"
SHELL_SHEETS = ("boot/loading.css", "return-visit/picture.css", "failure/failure.css")


def bundles() -> dict[str, str]:
    """The text of the four scripts at the top of web/shell/, of `page.css` and of `licences.css`."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        sheets = [*sorted((WEB / "styles").rglob("*.css")), *(SHELL / name for name in SHELL_SHEETS)]
        (folder / "page.css").write_text("\n".join(sheet.read_text("utf-8") for sheet in sheets), "utf-8")
        entries = [SHELL / "main.js", SHELL / "service-worker.js", SHELL / "licences/licences.css", folder / "page.css"]
        _esbuild(folder / "out", esbuild_target(), *entries)
        # These two have to run in browsers that are too old for the game, to say so.
        _esbuild(folder / "out", "es2015", SHELL / "before-paint.js", SHELL / "first-words.js")
        return {path.name: path.read_text("utf-8").strip() for path in (folder / "out").iterdir()}


def _esbuild(into: Path, target: str, *entries: Path) -> None:
    packages = npm_packages()
    # The one native program that npm chose for this system; esbuild's own launcher would start Node first.
    program = next((packages / "@esbuild").glob("*/bin/esbuild"))
    options = ("--bundle", "--minify", "--charset=utf8", "--entry-names=[name]", "--log-level=warning")
    run_tool(program, *entries, *options, f"--target={target}", f"--outdir={into}", NODE_PATH=str(packages))
