"""Adds what finding.py printed to the shipped file: `python -m spider.builder.puzzles.adding < finds.txt`.

Links and progress go by a puzzle's number, so the rows that are there stay as they are.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import cast

from spider.learning.puzzles import PATH, Aim, Puzzle, all_puzzles
from spider.rules.cards import rank

from .labels import level_of, theme_of

# Easy puzzles and plain themes are far more common than the others, and must not crowd them out.
MOST_OF_A_LEVEL, MOST_OF_A_LEVEL_AND_THEME = 250, 90
MOST_EMPTY_FOR_A_WIN = 1  # with more empty columns a win takes patience, and no thought
RARE = 20  # a theme with fewer than this at a level is taken even if the level is full


def likeness(puzzle: Puzzle) -> object:
    """Near-duplicates have the same aim and theme, and move the same cards, whatever the suits, columns and order."""
    position, moved = puzzle.opening(), []
    for move in puzzle.moves():
        moved.append((rank(position.columns[move.source][-move.size]), move.size))
        position = position.play(move)
    return puzzle.aim, puzzle.theme, tuple(sorted(moved))


def new_puzzles(shipped: Sequence[Puzzle], finds: Iterable[str]) -> list[Puzzle]:
    seen, new = set(map(likeness, shipped)), list[Puzzle]()
    levels = Counter(puzzle.level for puzzle in shipped)
    sorts = Counter((puzzle.level, puzzle.theme) for puzzle in shipped)
    for find in finds:
        _game, aim, position, solution = find.strip().split(" ", 3)
        puzzle = Puzzle(0, 0, "order", cast(Aim, aim), position, solution)
        start, moves = puzzle.opening(), puzzle.moves()
        puzzle = puzzle._replace(level=level_of(start, moves), theme=theme_of(start, moves))
        if aim == "win" and start.columns.count(()) > MOST_EMPTY_FOR_A_WIN:
            continue
        sort = puzzle.level, puzzle.theme
        has_room = levels[puzzle.level] < MOST_OF_A_LEVEL and sorts[sort] < MOST_OF_A_LEVEL_AND_THEME
        if (has_room or sorts[sort] < RARE) and likeness(puzzle) not in seen:
            levels[puzzle.level] += 1
            sorts[sort] += 1
            seen.add(likeness(puzzle))
            new.append(puzzle)
    # Within a level the game offers low numbers first, so a beginner starts with tables that are easy to read.
    new.sort(key=lambda puzzle: (puzzle.level, max(map(len, puzzle.opening().columns)) // 5))
    return [puzzle._replace(number=number) for number, puzzle in enumerate(new, len(shipped) + 1)]


def main() -> None:
    new = new_puzzles(all_puzzles(), sys.stdin)
    with Path(PATH).open("a", encoding="ascii") as file:
        file.writelines(f"{puzzle.write()}\n" for puzzle in new)
    print(f"Added {len(new)} puzzles.")


if __name__ == "__main__":
    main()
