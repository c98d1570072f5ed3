"""Pointers and keys, turned into commands."""
