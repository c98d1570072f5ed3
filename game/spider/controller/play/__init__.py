"""The ordinary mode, in which the player's own game is on the table. Start with play_mode.py."""
