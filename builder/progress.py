"""What the build shows while it works. It goes to standard error, so that standard output holds only results."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")

console = Console(stderr=True, highlight=False)


@contextmanager
def step(title: str) -> Iterator[None]:
    began = time.monotonic()
    console.print(f"{title}…")
    yield
    console.print(f"[green]✓[/] {title} [dim]({time.monotonic() - began:.0f} s)[/]")


def counted(items: Iterable[T], total: int, title: str) -> Iterable[T]:
    return track(items, title, total=total, console=console, transient=True, disable=not console.is_terminal)
