"""Writes the tables that spider.solver.data_files reads."""

from collections.abc import Mapping
from pathlib import Path

from spider.solver.data_files import heading, path_of


def write_table(name: str, comment: str, rows: Mapping[str, str]) -> None:
    lines = [heading(name), f"# {comment}", *(f"{key} {row}" for key, row in rows.items())]
    draft = Path(path_of(name)).with_suffix(".new")
    draft.write_text("\n".join(lines) + "\n", encoding="ascii")
    draft.replace(path_of(name))
