"""The boards of Doolhof: the game's own, and those that people type."""
