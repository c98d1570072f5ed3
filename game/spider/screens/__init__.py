"""The toolbar, the dialogs, the table's accessible twin, and what the player's hands do.

A function `verb(app, value)` in `screen.py` answers the controls whose `data-action` is `screen.verb`.
"""
