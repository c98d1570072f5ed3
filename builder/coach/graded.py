"""Makes graded.txt: `python -m spider.builder.coach.graded`. It prints how common each grade is."""

from collections.abc import Iterator

from spider.rules.deals import Deal
from spider.rules.shuffle import below, splitmix64
from spider.rules.variants import Variant
from spider.solver.peeking.grading import PANELS, grade
from spider.solver.task import finish

from .tables import write_table

EACH = 50


def graded(variant: Variant) -> Iterator[tuple[int, str | None]]:
    """Numbers of seven digits, so that none is in proven.txt as well."""
    dice = splitmix64(variant.suits)
    while True:
        number = 1_000_000 + below(9_000_000, dice)
        yield number, finish(grade(Deal(variant, number).opening()))


def main() -> None:
    rows = {}
    for suits, panel in PANELS.items():
        variant, tried = Variant("spider", suits), 0
        found: dict[str, list[int]] = {name: [] for name in panel.grades}
        deals = graded(variant)
        while min(map(len, found.values())) < EACH:
            (number, name), tried = next(deals), tried + 1
            if name:
                found[name].append(number)
        for name, numbers in found.items():
            rows[f"{variant.id}-{name}"] = " ".join(map(str, numbers[:EACH]))
            print(f"{variant.id} {name}: {len(numbers) / tried:.0%} of {tried} deals", flush=True)
    write_table("graded", "Made by builder/coach/graded.py. The rules replayed a win of each.", rows)


if __name__ == "__main__":
    main()
