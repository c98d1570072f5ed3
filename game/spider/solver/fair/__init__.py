"""The searches that see only face-up cards: each starts from a position that visible.py has masked.

Start with analysis.py, which finds the best plans. It values them with model.py and lookahead.py, and asks
whole_suits.py, progress.py and endgame.py for those that it misses. explain.py and steps.py say what a
plan is for. stretches.py, luck.py, contrast.py and detours.py serve the review.
"""
