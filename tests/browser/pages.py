"""A stand-in for GitHub Pages on loopback: a sub-path, gzip, ten minutes of caching. It can also be made to fail."""

import threading
from contextlib import contextmanager

from spider.builder.static_server import SiteHandler, SiteServer


class Handler(SiteHandler):
    def do_GET(self):
        if self.server.stopped.is_set():
            # The browser keeps connections open, and these outlive the listening socket.
            self.close_connection = True
            return
        name = self.path.removeprefix(self.server.base)
        self.server.requests.append(name)
        fault = next((fault for part, fault in self.server.faults.items() if part in name), None)
        if fault:
            fault(self)
        else:
            super().do_GET()

    def answer(self, body, kind="text/html", length=None):
        """`length` may promise more than `body` holds."""
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length or len(body)))
        self.send_header("Cache-Control", self.server.caching)
        self.end_headers()
        self.wfile.write(body)

    @property
    def content(self):
        return self.server.file_for(self.path).read_bytes()


def missing(handler):
    handler.send_error(404)


def cut_off(handler):
    content = handler.content
    handler.answer(content[: len(content) // 2], "application/octet-stream", len(content))
    handler.close_connection = True


def damaged(handler):
    """Whole as far as HTTP can tell, so the browser caches it."""
    handler.answer(handler.content[:-4000], "application/octet-stream")


class Pages(SiteServer):
    """Set `folder` to deploy another build. `faults` maps part of a file's name to what answers in its place."""

    handler = Handler
    base = "/someone/spider/"
    caching = "max-age=600"

    def __init__(self, folder):
        super().__init__(folder)
        self.requests = []
        self.faults = {}
        self.stopped = threading.Event()

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()


@contextmanager
def serving(folder):
    server = Pages(folder)
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
    try:
        yield server
    finally:
        server.stop()
