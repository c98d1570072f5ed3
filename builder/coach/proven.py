"""Makes proven.txt: `python -m spider.builder.coach.proven`."""

from collections.abc import Iterator
from itertools import islice

from spider.rules.deals import Deal
from spider.rules.shuffle import below, splitmix64
from spider.rules.variants import VARIANTS, Variant
from spider.solver.peeking.search import QUICK, solve
from spider.solver.task import finish

from .tables import write_table

EACH = 20


def winnable(variant: Variant) -> Iterator[int]:
    """Each variant draws its own numbers, so that a change of options brings new cards."""
    dice = splitmix64(VARIANTS.index(variant))
    while True:
        number = 100_000 + below(900_000, dice)
        if finish(solve(Deal(variant, number).opening(), QUICK)).kind == "winnable":
            yield number


def main() -> None:
    rows = {variant.id: " ".join(map(str, islice(winnable(variant), EACH))) for variant in VARIANTS}
    write_table("proven", "Made by builder/coach/proven.py. The solver won each, and the rules replayed the win.", rows)


if __name__ == "__main__":
    main()
