"""The lessons: their positions, their goals, and the mode that teaches them. Start with lesson_mode.py."""
