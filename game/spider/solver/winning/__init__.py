"""Beam searches for a win. They can do nothing with an unknown card, so a masked position tells them no secret.

Start with stages.py, which finds any win. shortest.py finds a short one, and tidy.py shortens and checks either.
"""
