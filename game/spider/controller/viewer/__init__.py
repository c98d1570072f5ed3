"""The viewer: the one mode for looking through moves without making them.

Start with viewer_mode.py. What it shows is a subject: the player's game and its possible futures (own_game.py and
timeline.py), or moves that were played before (recordings.py and review.py).
"""
