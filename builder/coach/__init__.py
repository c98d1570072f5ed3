"""Scripts that make the files of spider/solver/data/. Run them as modules; docs/coach-method.md says when.

Start with train.py, which makes the model with selfplay.py and learner.py, and then runs calibrate.py. tune.py fits the
hand-made cost. daily.py, proven.py and graded.py make the tables of games.
"""
