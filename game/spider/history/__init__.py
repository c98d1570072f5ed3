"""What a player has: games under way, history and settings. Knows neither pygame nor the browser."""
