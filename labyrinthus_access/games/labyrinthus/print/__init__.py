"""The printed set of Labyrinthus."""
