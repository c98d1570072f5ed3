"""The C sources that become pygame for the browser: pinned, checksummed and never changed."""

import hashlib
import http.client
import importlib.util
import ssl
import sys
import tarfile
import urllib.request
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import truststore

from . import apt
from .cache import cache_folder
from .errors import BuildError
from .programs import run
from .progress import console

PYGAME_VERSION = "2.5.8"
PYGAME_SHA256 = "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba"
PYGAME_RELEASE = f"https://github.com/pygame-community/pygame-ce/releases/download/{PYGAME_VERSION}/pygame_ce-{PYGAME_VERSION}.tar.gz"
TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Library:
    """Debian repacks each release, so one version has two archives with different checksums."""

    debian_name: str
    debian_sha256: str
    makers_urls: tuple[str, ...]
    makers_sha256: str


def _sdl(project: str, folder: str, file: str) -> tuple[str, str]:
    tag = f"release-{file.partition('-')[2]}"
    return (
        f"https://github.com/libsdl-org/{project}/releases/download/{tag}/{file}.tar.gz",
        f"https://www.libsdl.org/{folder}/{file}.tar.gz",
    )


LIBRARIES = (
    Library(
        "libsdl2",
        "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3",
        _sdl("SDL", "release", "SDL2-2.26.5"),
        "ad8fea3da1be64c83c45b1d363a6b4ba8fd60f5bde3b23ec73855709ec5eabf7",
    ),
    Library(
        "libsdl2-image",
        "6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6",
        _sdl("SDL_image", "projects/SDL_image/release", "SDL2_image-2.6.3"),
        "931c9be5bf1d7c8fae9b7dc157828b7eee874e23c7f24b44ba7eff6b4836312c",
    ),
    Library(
        "libsdl2-ttf",
        "89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af",
        _sdl("SDL_ttf", "projects/SDL_ttf/release", "SDL2_ttf-2.20.1"),
        "78cdad51f3cc3ada6932b1bb6e914b33798ab970a1e817763f22ddbfd97d0c57",
    ),
    # For its header alone, which pygame includes.
    Library(
        "libsdl2-mixer",
        "648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072",
        _sdl("SDL_mixer", "projects/SDL_mixer/release", "SDL2_mixer-2.6.2"),
        "8cdea810366decba3c33d32b8071bccd1c309b2499a54946d92b48e6922aa371",
    ),
    Library(
        "freetype",
        "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1",
        (
            "https://download.savannah.gnu.org/releases/freetype/freetype-2.12.1.tar.xz",
            "https://downloads.sourceforge.net/project/freetype/freetype2/2.12.1/freetype-2.12.1.tar.xz",
        ),
        "4766f20157cc4cf0cd292f80bf917f92d1c439b243ac3018debf6b9140c41a7f",
    ),
)


def unpack_sources(into: Path) -> None:
    """Gives each library a folder under its Debian name, and pygame-ce the folder `pygame`."""
    for name, archive in {**library_archives(LIBRARIES), "pygame": _pygame_archive()}.items():
        unpack(archive, into / name)


def library_archives(libraries: Sequence[Library]) -> dict[str, Path]:
    """Debian's archive of each library where apt offers the pinned one, and the makers' where it does not."""
    missing = [
        each for each in libraries if not (_cached_archive(each.debian_sha256) or _cached_archive(each.makers_sha256))
    ]
    if missing:
        with TemporaryDirectory() as folder:
            apt.download_sources([each.debian_name for each in missing], Path(folder))
            for archive in Path(folder).glob("*.orig.tar.?z"):
                _store_archive(archive.read_bytes())
    return {
        each.debian_name: _cached_archive(each.debian_sha256)
        or _cached_archive(each.makers_sha256)
        or download(each.makers_urls, each.makers_sha256)
        for each in libraries
    }


def download(urls: Iterable[str], sha256: str) -> Path:
    """From the first of these places that has the pinned archive."""
    failures = []
    for url in urls:
        try:
            return _store_archive(_download_checked(url, sha256))
        except BuildError as failure:
            failures.append(str(failure))
    raise BuildError("\n".join(failures))


def _download_checked(url: str, sha256: str) -> bytes:
    # python.org's Python for macOS comes with no certificates of its own.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS, context=trust) as response:
            content: bytes = response.read()
    except (OSError, http.client.HTTPException) as error:
        raise BuildError(f"Could not download {url} ({error}); run the build again to carry on from here.") from None
    if (found := hashlib.sha256(content).hexdigest()) != sha256:
        raise BuildError(f"The checksum of {url} is {found} and not the pinned {sha256}, so it was not used.")
    return content


def unpack(archive: Path, into: Path) -> None:
    """Drops the archive's top folder, whose name differs between Debian's and the makers'."""
    with tarfile.open(archive) as packed:
        for member in packed:
            if content := member.isfile() and packed.extractfile(member):
                target = into / member.name.partition("/")[2]
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content.read())


def _pygame_archive() -> Path:
    if kept := _cached_archive(PYGAME_SHA256):
        return kept
    try:
        return download([_source_release_url(f"pygame-ce=={PYGAME_VERSION}")], PYGAME_SHA256)
    except BuildError as failure:
        console.print(str(failure), markup=False)
        return download([PYGAME_RELEASE], PYGAME_SHA256)


def _source_release_url(requirement: str) -> str:
    """Asks the index that pip uses. `pip download` itself would want a native compiler and SDL to read the version."""
    from unearth import PackageFinder

    listed = run(sys.executable, "-m", "pip", "config", "list") if importlib.util.find_spec("pip") else ""
    settings = dict(line.split("=", 1) for line in listed.splitlines())
    keys = (f"{section}.index-url" for section in (":env:", "install", "global"))
    indexes = [settings[key].strip("'") for key in keys if key in settings][:1]
    try:
        found = PackageFinder(index_urls=indexes, no_binary=[":all:"]).find_best_match(requirement).best
    except Exception as error:  # whatever its HTTP client raises
        raise BuildError(f"Could not ask the Python package index for {requirement} ({error}).") from error
    if not found:
        raise BuildError(f"The Python package index offers no source release of {requirement}.")
    return found.link.url_without_fragment


def _path_in_cache(sha256: str) -> Path:
    return cache_folder() / "archives" / sha256


def _cached_archive(sha256: str) -> Path | None:
    """An archive cut short by an interruption fails this check too, and is fetched again."""
    path = _path_in_cache(sha256)
    return path if path.exists() and hashlib.sha256(path.read_bytes()).hexdigest() == sha256 else None


def _store_archive(content: bytes) -> Path:
    path = _path_in_cache(hashlib.sha256(content).hexdigest())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
