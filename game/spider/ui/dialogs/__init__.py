"""The dialogs, which cover the table while they are open. Each file holds one; settings.py is a short example."""
