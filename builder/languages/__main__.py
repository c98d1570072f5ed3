"""`python -m spider.builder.languages update|check [TAG…]`: for all the catalogues, or for those named."""

import sys
from argparse import ArgumentParser

from spider.history.settings import CHOICES

from ..errors import BuildError
from . import catalogues
from .faults import faults
from .sources import template


def main(command: str, tags: list[str]) -> int:
    messages, passed = template(), True
    for tag in tags or catalogues.paths():
        path = catalogues.FOLDER / f"{tag}.po"
        if tag not in CHOICES["language"][2:]:
            raise BuildError(f"The setting has no language {tag!r}: add it to CHOICES in history/settings.py.")
        if command == "update":
            catalogues.update(path, messages)
        found = list(faults(catalogues.read(path), messages)) if path.exists() else ["there is no such catalogue"]
        for fault in found:
            print(f"{path.name}: {fault}")
        passed &= not found
    if not passed and command == "check":
        print("To bring the catalogues up to date: ./build.sh run python -m spider.builder.languages update")
    return 0 if passed or command == "update" else 1


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m spider.builder.languages")
    parser.add_argument("command", choices=("update", "check"))
    parser.add_argument("tags", nargs="*", metavar="TAG")
    try:
        sys.exit(main(**vars(parser.parse_args())))
    except BuildError as error:
        sys.exit(str(error))
