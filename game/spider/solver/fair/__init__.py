"""The searches that see only face-up cards. Start with analysis.py."""
