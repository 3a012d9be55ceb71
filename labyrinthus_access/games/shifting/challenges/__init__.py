"""The puzzles of the Shifting Maze, its review, and its stages of the journey."""

from labyrinthus_access.games.challenges import Challenges

from .making import puzzle
from .review import review
from .stages import STAGES

CHALLENGES = Challenges(puzzle, review, STAGES)
