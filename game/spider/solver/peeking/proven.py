"""Deal numbers that the solver has won, for when there has been no time to prove a fresh one."""

from spider.rules.variants import Variant
from spider.solver.data_files import read_table


def numbers(variant: Variant, grade: str = "") -> tuple[int, ...]:
    row = read_table("graded")[f"{variant.id}-{grade}"] if grade else read_table("proven")[variant.id]
    return tuple(map(int, row.split()))
