"""Owns what is on the table. Commands go in and events come out; it knows no browser, no pygame and no words.

Start with controller.py, and then read commands.py and events.py. The modes are in play/, viewer/ and exercises/.
games/ decides which game is on the table, and watchers/ keeps things such as the clock up to date.
"""
