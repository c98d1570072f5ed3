"""The one mode for lessons and puzzles, which are both exercises. `spider.learning` has their data.

Start with exercise_mode.py, which moves the cards, and exercise.py, which says what it asks of an exercise. The three
kinds are in lesson.py, shipped_puzzle.py and own_puzzle.py.
"""
