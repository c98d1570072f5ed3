"""Serves a built site on loopback much as GitHub Pages does: gzip for text and WebAssembly, and no special headers."""

import errno
import gzip
import mimetypes
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from .errors import BuildError

# The system's own table may lack these, or have them wrong.
TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".webmanifest": "application/manifest+json"}
GZIPPED = {".html", ".svg", ".json", ".mjs", *TYPES}


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        file = self.server.file_for(self.path)
        if file:
            self.send_file(file)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET

    def send_file(self, file: Path) -> None:
        status = file.stat()
        version = f'"{status.st_mtime_ns:x}-{status.st_size:x}"'
        unchanged = self.headers["If-None-Match"] == version
        compress = file.suffix in GZIPPED and "gzip" in self.headers.get("Accept-Encoding", "")
        body = _gzipped(file, version) if compress else file.read_bytes()
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header(
            "Content-Type", TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        )
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", self.server.caching)
        self.send_header("ETag", version)
        if compress:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        if self.command == "GET" and not unchanged:
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # The page was closed or reloaded.

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    handler: type[SiteHandler] = SiteHandler
    base = "/"
    caching = "no-cache"
    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0) -> None:
        self.folder = folder
        try:
            super().__init__(("127.0.0.1", port), self.handler)
        except OSError as error:
            cause = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
            raise BuildError(f"Cannot serve on port {port} ({cause}); choose another with --port.") from None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.base}"

    def file_for(self, target: str) -> Path | None:
        path = unquote(urlsplit(target).path)
        if not path.startswith(self.base) or "\0" in path:
            return None
        file = (self.folder / (path.removeprefix(self.base) or "index.html")).resolve()
        return file if file.is_relative_to(self.folder.resolve()) and file.is_file() else None


@lru_cache(maxsize=32)
def _gzipped(file: Path, _version: str) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)
