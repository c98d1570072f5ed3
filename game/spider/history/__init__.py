"""What a player has: games, settings, and the other things that are their own. It knows neither pygame nor the browser.

Start with record.py, which is one game as it is stored, and merge.py, which joins copies of games. belongings.py lists
what is a person's own, and profiles.py moves it between the guest and an account.

    storage/      keeps it all in the browser
    statistics/   works out figures and streaks
    sharing/      writes and reads backups and result links

docs/formats.md describes the formats.
"""
