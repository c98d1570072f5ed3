"""What the controller keeps up to date by itself, such as the clock. Start with situation.py."""
