"""Spider Solitaire."""
