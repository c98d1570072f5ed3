"""The searches that see every card. Start with search.py."""
