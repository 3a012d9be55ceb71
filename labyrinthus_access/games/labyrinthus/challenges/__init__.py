"""The puzzles of Labyrinthus, its review, and its stages of the journey."""

from labyrinthus_access.games.challenges import Challenges

from .making import make_puzzle
from .review import review
from .stages import STAGES

CHALLENGES = Challenges(make_puzzle, review, STAGES)
