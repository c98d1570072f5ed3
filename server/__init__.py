"""The optional service: Daily Deal results and accounts. The game is complete without it."""
