"""How a player's things are kept in the browser. Start with store.py, which is all that other packages need.

Below it, saves.py reads and writes localStorage, archive.py and page.py hold the past games, and items.py holds the
other belongings. replays.py moves the oldest games' moves to IndexedDB, which is shelf.py.
"""
