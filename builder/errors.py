class BuildError(Exception):
    """A failure whose message tells the person at the terminal what went wrong."""
