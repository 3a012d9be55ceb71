"""The stages of the journey: in each chapter, three puzzles on one idea, and then a game."""

from collections.abc import Callable
from functools import partial

from labyrinthus_access.games.challenges import Stage
from labyrinthus_access.narration.language import later

from ..options import HEAD_START
from .best_move import BestMove, drawn, on_rulebook_board


def _puzzle(teams: str, draw: int) -> BestMove:
    pieces = tuple(tuple(team.split()) for team in teams.split("/"))
    return on_rulebook_board(drawn(pieces, draw))


def _puzzles(*scenes: tuple[str, int]) -> list[Callable[[], BestMove]]:
    """Each scene is everyone's squares, with the solver's first, and the number drawn."""
    return [partial(_puzzle, *scene) for scene in scenes]


STAGES = (
    Stage(
        later("Find the way out"),
        later(
            "You draw a number, and it lets one of your pieces move. "
            "Use {moves} to hear what you can do, and pick a move. "
            "Take the one that gets a piece out, or nearest to an exit."
        ),
        _puzzles(("b9 b2", 1), ("e8 d8", 5), ("e11 d5 a9", 4)),
    ),
    Stage(
        later("Your first race"),
        later(
            "Draw until both your pieces are out of the maze. "
            "Many numbers move nothing, so use {need} to hear which ones you need."
        ),
        options={"pieces": "2", HEAD_START: 3, "assist": "preview"},
    ),
    Stage(
        later("Bump a rival"),
        later(
            "Land on a rival's piece, and it goes back to a level. "
            "Near an exit, that costs it many draws."
        ),
        _puzzles(("e1 / b1", 1), ("a3 out / a7 a9", 2), ("e4 a7 / e3 e1", 3)),
    ),
    Stage(
        later("Catch the runner"),
        later(
            "This rival runs ahead, and never looks where it stands. "
            "Bump it in the Exit Pathway or the Special Passage."
        ),
        options={"pieces": "2", HEAD_START: 8, "assist": "preview"},
    ),
    Stage(
        later("Stay out of reach"),
        later(
            "On a numbered square, a rival can bump you too. "
            "Land where the fewest numbers reach you."
        ),
        _puzzles(("e1 / b2", 1), ("a3 out / e2 b2", 2), ("a7 out / a5 e2", 3)),
    ),
    Stage(
        later("Dodge the bumps"),
        later(
            "This rival bumps whenever it can, even when that helps you. "
            "Use {danger} to hear which numbers it needs. "
            "On a level you are safe."
        ),
        options={"pieces": "3", HEAD_START: 6, "dice": "doubles", "assist": "preview"},
    ),
    Stage(
        later("Mind the dead ends"),
        later(
            "If you can move, you must, even into a dead end. Levels 2 and 4 each have one. "
            "Choose the move after which no number can force you in."
        ),
        _puzzles(("waiting e7", 6), ("d7 e5", 6), ("e11 e9 d7", 6)),
    ),
    Stage(
        later("A strange maze"),
        later(
            "This rival keeps out of your reach, and loses time by it, so take the quickest way. "
            "The maze is new, and an express exit wins at once. Use {need} to hear the ways on."
        ),
        options={
            "pieces": "3",
            "board": "random",
            "express": "wins",
            "assist": "preview",
        },
    ),
    Stage(
        later("Keep a spare piece"),
        later(
            "A piece on a numbered square can often move without harm. "
            "Leave it there, and it uses up the draws that would force another piece backward."
        ),
        _puzzles(("b11 e11", 6), ("e7 a3", 6), ("b11 e9 a3", 6)),
    ),
    Stage(
        later("The whole maze"),
        later(
            "This rival plans ahead, and you hear only where each move goes. "
            "Keep a spare piece, head for the short cuts, and use {danger} near the exits."
        ),
        options={"pieces": "3", "assist": "none"},
    ),
)
