"""Figures and streaks, which are worked out from the records and never stored. Start with figures.py."""
