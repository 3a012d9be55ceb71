"""The rules of Doolhof: pure functions over a state, with no words."""
