"""`./build.sh bench [NAME [ARGUMENTS]]`. docs/performance.md gives the methods and the figures."""

import importlib
import sys

BENCHMARKS = ("browser", "solver", "grading", "review", "puzzles", "history", "service", "build")


def main(argv: list[str]) -> int:
    if argv and argv[0] not in BENCHMARKS:
        print(f"There is no benchmark {argv[0]!r}; choose from {', '.join(BENCHMARKS)}.", file=sys.stderr)
        return 2
    return max(importlib.import_module(f"tests.bench.{name}").main(argv[1:]) for name in argv[:1] or BENCHMARKS)


sys.exit(main(sys.argv[1:]))
