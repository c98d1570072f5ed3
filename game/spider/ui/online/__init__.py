"""The screens of the optional service. Start with `service.py`, which joins them to the page.

`account.py` and `forms.py` are the account's dialogs. `comparisons.py`, `board.py` and `histogram.py` show standings.
"""
