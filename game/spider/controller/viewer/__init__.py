"""The modes that look through moves without making them. Start with viewer_mode.py."""
