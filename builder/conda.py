"""Programs from conda-forge, installed into the cache and never into the system."""

import asyncio
import platform
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .cache import cache_folder, cached
from .errors import BuildError
from .progress import console

NO_EMSCRIPTEN = (
    "conda-forge has no Emscripten for Linux on arm64; build on x86-64 Linux (a linux/amd64 container will do), "
    "on a Mac or with the GitHub workflow, and copy dist/ here."
)


def conda_prefix(name: str, *packages: str) -> Path:
    """A folder whose `bin` holds the programs of these packages, such as `"nodejs=26.10.0"`."""
    return cached(name, f"Installing {', '.join(packages)}", lambda prefix: install_into(prefix, packages), packages)


def install_into(prefix: Path, packages: tuple[str, ...]) -> None:
    on_arm_linux = platform.system() == "Linux" and platform.machine() in ("aarch64", "arm64")
    if on_arm_linux and any(package.startswith("emscripten=") for package in packages):
        raise BuildError(NO_EMSCRIPTEN)
    # A thread of its own, because the caller's may be running an event loop already.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, _install(prefix, packages)).result()


async def _install(prefix: Path, packages: tuple[str, ...]) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    downloads = cache_folder() / "conda"
    try:
        records = await solve(
            ["conda-forge"], packages, gateway=Gateway(downloads / "index"), virtual_packages=VirtualPackage.detect()
        )
        await install(records, prefix, cache_dir=downloads, show_progress=console.is_terminal)
    except Exception as error:  # rattler's errors share no other base
        cause = " ".join(str(error).split())
        raise BuildError(f"Could not install {', '.join(packages)} from conda-forge: {cause}") from error
