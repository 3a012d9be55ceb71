"""Labyrinthus: a race through a maze of ten levels."""
