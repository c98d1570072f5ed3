"""Everything that looks at face-down cards or the stock. Hints and the review never import it.

Start with search.py, the solver. rescue.py uses it to show a win and to take the player back to one. grading.py and
proven.py supply games that can be won, and par.py has the computer's scores for a Daily Deal.
"""
