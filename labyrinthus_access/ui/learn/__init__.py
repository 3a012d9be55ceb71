"""Tutorials and practice, which watch an ordinary game."""
