"""`spider build` and `spider play`. The builder is imported only when one of them runs, since it is slow to load."""

import argparse
import contextlib
import os
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from .arguments import Commands

PORT = 8104
FAILED = 1
INTERRUPTED = 130


def register(commands: Commands) -> None:
    build = commands.add_parser("build", help="write the static site, and the whole game as one file")
    build.add_argument("--out", type=Path, default=Path("dist"), help="gets site/ and spider.html (default: dist)")
    build.add_argument("--service", default="", metavar="URL", help="the results service, if the site is to use one")
    build.add_argument("--address", default="", metavar="URL", help="where the site will be published")
    build.set_defaults(run=lambda arguments: explaining_failure(_build, arguments))

    play = commands.add_parser("play", help="build the game, serve it on this machine and open it")
    play.add_argument("--port", type=port, default=PORT, help=f"saved games belong to a port (default: {PORT})")
    play.add_argument("--out", type=Path, help="keep the build in this folder")
    play.add_argument("--no-browser", action="store_true", help="only print the address")
    play.set_defaults(run=lambda arguments: explaining_failure(_play, arguments))


def port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port, which is a number from 0 to 65535")
    return int(text)


def explaining_failure(command: Callable[[argparse.Namespace], None], arguments: argparse.Namespace) -> int:
    from spider.builder.errors import BuildError

    try:
        command(arguments)
    except (BuildError, OSError) as error:
        print(f"spider: {error}", file=sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        print("spider: Interrupted. The next build carries on from here.", file=sys.stderr)
        return INTERRUPTED
    return 0


def _build(arguments: argparse.Namespace) -> None:
    from spider.builder.site import ONE_FILE, build_site

    site = build_site(arguments.out, arguments.service, arguments.address)
    print(f"Built {site}/ and {arguments.out / ONE_FILE}")


def _play(arguments: argparse.Namespace) -> None:
    from spider.builder.site import build_site
    from spider.builder.static_server import SiteServer

    with tempfile.TemporaryDirectory() as temporary:
        out = arguments.out or Path(temporary)
        # The port is taken first, so that a busy one is not found out only after a long build.
        with SiteServer(out / "site", arguments.port) as server:
            build_site(out)
            print(f"Spider Solitaire is at {server.url} (Ctrl+C stops it)", flush=True)
            if not arguments.no_browser and _has_a_screen():
                # Some browsers' commands return only when their window closes.
                threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            with contextlib.suppress(KeyboardInterrupt):
                server.serve_forever()


def _has_a_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    return sys.platform == "darwin" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
