"""The rules of the Shifting Maze: pure functions over a state, with no words."""
