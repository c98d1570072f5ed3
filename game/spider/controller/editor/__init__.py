"""The editor, in which a player copies a table from another app, or corrects one that was copied.

Start with editor_mode.py, which answers the commands. draft.py is the table so far, and stored_drafts.py keeps it.
"""
