"""Makes spider/learning/data/puzzles.txt. docs/puzzles.md says how to run it.

Start with finding.py, which looks through the games of players.py for positions that make good puzzles. labels.py gives
each its level and theme, and adding.py puts them in the file.
"""
