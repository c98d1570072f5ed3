"""Deal numbers that the solver has won, for when there has been no time to prove a fresh one."""

from spider.rules.variants import Variant

from .tables import read_table


def numbers(variant: Variant) -> tuple[int, ...]:
    return tuple(map(int, read_table("proven")[variant.id].split()))
