"""Builds the static site, and the whole game as one file."""

import base64
import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from .addresses import folder_address, service_address
from .art import art_folder
from .bundles import bundles
from .cache import fingerprint
from .errors import BuildError
from .icons import icons_folder
from .languages.compiled import Languages
from .licences import notices
from .packs import Files
from .page import checksum, content_policy, font_faces, render
from .parts import Part, game_parts

ONE_FILE = "spider.html"
WORKER = "service-worker.js"
INLINE_TYPES = {".woff2": "font/woff2", ".svg": "image/svg+xml"}


def build_site(out: Path = Path("dist"), service: str = "", address: str = "") -> Path:
    """Writes `out/site` and `out/spider.html`, and returns the first.

    `service` is the address of the results service, or "./" for one on the site's own origin. `address` is where the
    site will be published, which link previews and the links that the one file shares need to know.
    """
    service, address = service_address(service), folder_address(address, "site's address")
    site = out / "site"
    if any(site.glob("*")) and not ((site / WORKER).exists() and (site / ONE_FILE).exists()):
        raise BuildError(f"{site} holds files that no build wrote, so it was left alone; choose another --out.")
    files = _Release.gather(service, address).files()
    try:
        _replace_folder(site, files)
        (out / ONE_FILE).write_bytes(files[ONE_FILE])
    except OSError as error:
        raise BuildError(f"Could not write to {out}: {error.strerror}.") from None
    return site


@dataclass(frozen=True)
class _Release:
    service: str
    address: str
    languages: Languages
    parts: dict[str, Part]
    bundles: dict[str, str]
    pictures_and_fonts: dict[Path, bytes]

    @classmethod
    def gather(cls, service: str, address: str) -> "_Release":
        paths = sorted([*icons_folder().glob("[!.]*"), *art_folder().glob("*.woff2")])
        contents, languages = {path: path.read_bytes() for path in paths}, Languages()
        return cls(service, address, languages, game_parts(languages), bundles(), contents)

    def files(self) -> Files:
        assets = {
            **{(name, part.suffix): part.content for name, part in self.parts.items()},
            **{(path.stem, path.suffix): content for path, content in self.pictures_and_fonts.items()},
        }
        # Named by content, a file can never be taken for its twin from another version.
        names = {stem: f"assets/{stem}-{fingerprint(content)}{suffix}" for (stem, suffix), content in assets.items()}
        styles = self.bundles["licences.css"]
        manifest = render("shell/offline/manifest.webmanifest", files=names)
        translated = (tag for tag in self.languages.by_tag if tag != "en")
        files = {
            **{names[stem]: content for (stem, _), content in assets.items()},
            "index.html": self._page(names, one_file=False),
            "manifest.webmanifest": manifest,
            **{f"manifest-{tag}.webmanifest": self.languages.manifest(manifest, tag) for tag in translated},
            "licences.html": render(
                "shell/licences/page.html",
                files=names,
                licences=notices(),
                styles=styles,
                policy=content_policy(styles),
            ),
        }
        offline = {name: content for name, content in files.items() if name != names["preview"]}
        return {**files, WORKER: self._service_worker(offline), ONE_FILE: self._one_file(), ".nojekyll": b""}

    def _service_worker(self, files: Files) -> bytes:
        entries = [
            {"url": name, "revision": _revision(name, content), "integrity": checksum(content)}
            for name, content in files.items()
        ]
        return f"self.FILES = {json.dumps(entries)};\n{self.bundles[WORKER]}\n".encode()

    def _one_file(self) -> bytes:
        inline = {
            path.stem: f"data:{INLINE_TYPES[path.suffix]};base64,{_base64(content)}"
            for path, content in self.pictures_and_fonts.items()
            if path.suffix in INLINE_TYPES
        }
        return self._page(inline, one_file=True)

    def _page(self, files: dict[str, str], one_file: bool) -> bytes:
        # A page on disk has no origin that a service could trust.
        service = "" if one_file else self.service
        styles = font_faces(files) + self.bundles["page.css"]
        first, words, main = (self.bundles[name] for name in ("before-paint.js", "first-words.js", "main.js"))
        parts = {
            name: {"url": files.get(name, ""), "size": len(part.content), "weight": len(part.gzipped)}
            for name, part in self.parts.items()
        }
        version = fingerprint(parts, main)
        page = render(
            "index.html",
            one_file=one_file,
            service=service,
            address=self.address,
            files=files,
            styles=styles,
            first_script=first,
            words_script=words,
            main_script=main,
            languages=self.languages.names(),
            first_words=self.languages.first_words(),
            policy=content_policy(styles, first, words, main, service=service, one_file=one_file),
            build={
                "version": version,
                "oneFile": one_file,
                "service": service,
                "address": self.address,
                "parts": parts,
            },
            embedded={name: _base64(part.gzipped) for name, part in self.parts.items() if one_file},
            licences=notices(),
        )
        return self.languages.numbered(page)


def _revision(name: str, content: bytes) -> str | None:
    """An asset's name tells its version. With no revision, Workbox takes it from the browser's cache if it is there."""
    return None if name.startswith("assets/") else fingerprint(content)


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _replace_folder(folder: Path, files: Files) -> None:
    """The old site stays whole until the new one is."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as work:
        for name, content in files.items():
            path = Path(work, "new", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        if folder.exists():
            shutil.move(folder, Path(work, "old"))
        Path(work, "new").rename(folder)
