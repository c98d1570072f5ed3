"""The player's games: which one is on the table, and how the next is dealt. Start with games.py."""
