"""The `spider` command. Each module here with a `register` function adds its own subcommands.

Start with show.py, the simplest. arguments.py reads the game that show.py, coach.py and review.py work on.
"""

import argparse
import importlib
import pkgutil
import sys
from collections.abc import Sequence

from spider.rules.errors import Illegal, Malformed


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="spider", description="Spider Solitaire.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for found in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{found.name}")
        if hasattr(module, "register"):
            module.register(commands)
    arguments = parser.parse_args(argv)
    try:
        return int(arguments.run(arguments) or 0)
    except (Illegal, Malformed) as error:
        print(f"spider: {error}", file=sys.stderr)
        return 1 if isinstance(error, Illegal) else 2
