"""The browser as Python sees it: the only user of the JavaScript bridge."""
