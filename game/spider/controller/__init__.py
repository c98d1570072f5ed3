"""Owns what is on the table. Commands go in and events come out; it knows no browser, no pygame and no words."""
