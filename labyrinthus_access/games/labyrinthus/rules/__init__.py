"""The rules of Labyrinthus: pure functions over a state, with no words."""
