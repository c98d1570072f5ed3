"""The page around the controller. Input becomes commands, and events become drawing, announcements and dialogs.

Start with app.py, which joins everything. screen.py says what a panel or a dialog is, and screens.py lists them all.
"""
