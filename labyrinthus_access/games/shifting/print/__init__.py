"""The printed set of the Shifting Maze."""
