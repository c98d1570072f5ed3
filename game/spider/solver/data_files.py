"""The small text files in data/: a versioned first line, `#` comments, then one named row a line."""

import os

VERSION = 1
FOLDER = os.path.join(os.path.dirname(__file__), "data")


def path_of(name: str) -> str:
    return os.path.join(FOLDER, f"{name}.txt")


def heading(name: str) -> str:
    return f"spider-{name} {VERSION}"


def read_table(name: str) -> dict[str, str]:
    with open(path_of(name), encoding="ascii") as file:
        first, *rows = file.read().splitlines()
    if first != heading(name):
        raise ValueError(f"{name}.txt should begin with “{heading(name)}”, not “{first[:40]}”.")
    return dict(row.split(" ", 1) for row in rows if not row.startswith("#"))
