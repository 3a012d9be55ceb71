"""The boards of Labyrinthus: the game's own, and those that people type."""
