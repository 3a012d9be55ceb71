"""The printed set of Doolhof."""
