"""Puzzles, the daily puzzle, the journey and the review of a game."""
