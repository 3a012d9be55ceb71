"""The puzzles, the review and the journey's stages of Doolhof."""

from labyrinthus_access.games.challenges import Challenges

from .levels import puzzle
from .review import review
from .stages import STAGES

CHALLENGES = Challenges(puzzle, review, STAGES)
