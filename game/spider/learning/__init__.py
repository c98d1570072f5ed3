"""The lessons and the puzzles, as data. controller/exercises/ plays them, and docs/puzzles.md is the manual.

Start with goals.py, which both are built on. lessons.py and puzzles.py list them, and own_mistakes.py makes private
puzzles from a review. progress.py keeps how a player has done, and picks the next puzzle.
"""
