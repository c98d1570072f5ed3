"""The coach: hints and a chance of winning that never peek, and a solver that sees every card.

docs/solver-api.md has the public calls, and docs/coach-method.md explains the searches.
Start with hints.py or review.py. What they return is in answers.py and findings.py, and task.py says how a search runs.

- fair/ is given only what a player can see. Hints and the review are built on it, and never import peeking/.
- peeking/ is given the face-down cards and the stock too.
- winning/ finds a win in a position whose cards are all known, for either of those.
- core/ has the compiled inner loops, and data/ has the model and the tables.
"""

from .answers import Analysis, Depth, Plan, Verdict
from .fair.analysis import analyse, chance_of
from .peeking.search import solve
from .task import finish

__all__ = ["Analysis", "Depth", "Plan", "Verdict", "analyse", "chance_of", "finish", "solve"]
