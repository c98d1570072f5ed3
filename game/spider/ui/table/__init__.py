"""The table on the page: its canvas, its copy for screen readers, and the selection. Start with table_view.py."""
