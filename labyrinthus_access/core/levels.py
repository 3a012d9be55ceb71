"""The scales that progress is measured on."""

PUZZLE_LEVELS = range(1, 11)
STARS = range(1, 4)
"""What a stage of the journey can earn."""
