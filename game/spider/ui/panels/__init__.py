"""What stands beside the table while the cards stay in view. Start with scoreboard.py."""
