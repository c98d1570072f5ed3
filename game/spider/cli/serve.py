"""`spider serve`. The service's packages are an extra, so they are imported only when it runs."""

import argparse
import os
import signal
import sys
import tempfile
from pathlib import Path

from .arguments import Commands
from .site import FAILED, explaining_failure, port

PORT = 8105
MOST_WORKERS = 64


def register(commands: Commands) -> None:
    serve = commands.add_parser("serve", help="run the results and account service, together with the site")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    serve.add_argument("--port", type=port, default=PORT, help=f"0 takes any free one (default: {PORT})")
    serve.add_argument(
        "--database",
        metavar="FILE_OR_URL",
        default=os.environ.get("SPIDER_DATABASE"),
        help="an SQLite file or a postgresql:// URL (default: $SPIDER_DATABASE, or a file in your data folder)",
    )
    serve.add_argument("--workers", type=_workers, help="processes (default: 1 on SQLite, 2 to 4 on PostgreSQL)")
    serve.add_argument(
        "--origin", action="append", default=[], metavar="URL", help="another site that may call the API; repeatable"
    )
    serve.add_argument(
        "--proxy", action="append", default=[], metavar="IP", help="a proxy whose X-Forwarded-For is true; repeatable"
    )
    serve.add_argument(
        "--max-size", type=_megabytes, metavar="MB", help="past this the database takes nothing new (default: 10000)"
    )
    serve.add_argument("--log-requests", action="store_true", help="log each request's address, path and status")
    site = serve.add_mutually_exclusive_group()
    site.add_argument("--address", default="", metavar="URL", help="where players will find the site")
    site.add_argument("--site", type=Path, metavar="FOLDER", help="serve this site, made by: spider build --service ./")
    site.add_argument("--no-site", action="store_true", help="serve the API alone")
    serve.set_defaults(run=_serve)


def _workers(text: str) -> int:
    if text not in map(str, range(1, MOST_WORKERS + 1)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to {MOST_WORKERS}")
    return int(text)


def _megabytes(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of megabytes, such as 500")
    return int(text)


def _serve(arguments: argparse.Namespace) -> int:
    try:
        from spider.server.refusal import CannotStart

        try:
            return explaining_failure(_start, arguments)
        except CannotStart as fault:
            print(f"spider: {fault}", file=sys.stderr)
    except ModuleNotFoundError as error:
        print(f"spider: The service needs {error.name}. Install the extra: spider-solitaire[server]", file=sys.stderr)
    return FAILED


def _start(arguments: argparse.Namespace) -> None:
    from spider.server import run
    from spider.server.config import Config, default_database, parse_origin, parse_proxy
    from spider.server.limits import MEGABYTE, Limits

    limits = Limits(database_bytes=arguments.max_size * MEGABYTE) if arguments.max_size else Limits()
    origins, proxies = tuple(map(parse_origin, arguments.origin)), tuple(map(parse_proxy, arguments.proxy))
    # The port and the database come first, so that a fault in either is not found out only after a long build.
    with run.listen(arguments.host, arguments.port) as listener, tempfile.TemporaryDirectory() as temporary:
        config = Config(arguments.database or default_database(), origins=origins, proxies=proxies, limits=limits)
        run.prepare(config)
        config = config._replace(site=_site(arguments, Path(temporary)))
        # Leaves as on Ctrl+C, so that the temporary site is removed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        run.serve(config, listener, arguments.workers, log_requests=arguments.log_requests)


def _site(arguments: argparse.Namespace, out: Path) -> str | None:
    if arguments.no_site:
        return None
    if arguments.site:
        if not (arguments.site / "index.html").is_file():
            raise OSError(f"{arguments.site} holds no index.html. Name the site folder that `spider build` wrote.")
        return str(arguments.site)
    from spider.builder.addresses import SAME_ORIGIN
    from spider.builder.site import build_site

    return str(build_site(out, SAME_ORIGIN, arguments.address))
