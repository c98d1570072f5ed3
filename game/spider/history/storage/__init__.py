"""How records and settings are kept in the browser. Start with store.py."""
