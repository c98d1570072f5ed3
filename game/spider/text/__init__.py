"""The game's words, in the player's language: whole messages with named values."""
