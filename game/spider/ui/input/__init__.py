"""Turns pointers, keys, links and the toolbar's buttons into commands. Start with pointer.py."""
