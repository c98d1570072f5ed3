"""The game's side of the optional service: accounts, sync and the Daily Deal's standings.

Start with `account.py`, which says who is playing and changes that. `changes.py` takes an account's forms to the
service, and `player.py` runs one player's `sync.py` and `results.py` behind the game. `exchange.py` explains how all of
them wait for answers. Nothing here knows pygame or the browser.
"""
