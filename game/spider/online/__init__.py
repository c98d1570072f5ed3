"""The game's side of the optional service. Knows neither pygame nor the browser."""
