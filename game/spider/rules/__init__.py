"""The rules of Spider and its notation. They know neither pygame nor the browser, and docs/rules.md is their manual.

Start with position.py, which says what a move does, and game.py, which adds undo and the score. deals.py and shuffle.py
say which cards an ID names. notation.py reads IDs, moves and links, with the help of written.py for positions, and of
typed.py, play0.py, saved_games.py and other_programs.py.
The rest serve the player: tap.py, sequences.py, counting.py and unknown.py.
"""
