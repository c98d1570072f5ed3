"""The dialogs. Each loads when it is first used; routes.py says which control reaches which."""
