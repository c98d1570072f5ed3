"""The coach: hints that never peek, a solver that sees every card, and tables made with both."""
