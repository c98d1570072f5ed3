"""Turns the game into a static site. Nothing here is shipped to the browser, but for `browser/`."""
