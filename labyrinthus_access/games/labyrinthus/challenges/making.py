"""Makes a puzzle from a level and a seed: a scene for one idea, which the search proves."""

from random import Random
from typing import NamedTuple

from labyrinthus_access.core.chance import pick

from ..bots.reasons import Kind
from .best_move import BestMove, on_rulebook_board, rulebook_bots
from .scenes import Scenes, Wish


class Recipe(NamedTuple):
    pieces: int
    rivals: int
    moves: int
    """The fewest that there are to choose from."""

    least: float
    most: float
    """The draws by which the answer beats the next best move lie between these two."""

    kinds: tuple[Kind, ...]
    tempts: bool = True
    """Whether a wrong move must look at least as good as the answer."""


RECIPES = {
    1: Recipe(3, 0, 3, 4.0, 99.0, ("ground",), tempts=False),
    2: Recipe(2, 1, 3, 3.5, 99.0, ("bump",), tempts=False),
    3: Recipe(3, 1, 3, 3.5, 99.0, ("ground", "bump"), tempts=False),
    4: Recipe(3, 1, 3, 3.0, 12.0, ("ground", "favour")),
    5: Recipe(3, 1, 4, 2.0, 5.0, ("ground", "favour", "trap")),
    6: Recipe(3, 2, 3, 3.5, 14.0, ("ground", "favour", "trap")),
    7: Recipe(3, 2, 4, 2.5, 5.0, ("ground", "favour", "trap", "spare")),
    8: Recipe(3, 2, 5, 2.0, 3.5, ("bump", "favour", "trap", "spare")),
    9: Recipe(3, 3, 4, 2.0, 6.0, ("ground", "bump", "favour", "trap", "spare")),
    10: Recipe(3, 3, 5, 1.5, 2.5, ("bump", "favour", "trap", "spare")),
}

# A piece that has several moves can always shuffle without harm, and that blunts these ideas.
ONE_MOVE_EACH: tuple[Kind, ...] = ("trap", "spare", "favour")

# So many teams are tried for one idea, and so many proofs, before another idea gets its turn.
TEAMS, PROOFS = 400, 3


def make_puzzle(level: int, seed: int) -> BestMove:
    recipe, rng = RECIPES[level], Random(f"labyrinthus puzzle {level} {seed}")
    scenes = Scenes(rulebook_bots(), rng, recipe.pieces, recipe.rivals)
    # The answer's place in the list is settled first, so that no place is likelier than another.
    place = rng.random()
    while True:
        kind = pick(recipe.kinds, rng)
        moves = recipe.pieces if kind in ONE_MOVE_EACH else recipe.moves
        wish = Wish(kind, moves, place, recipe.least, recipe.most, recipe.tempts)
        for _proof, (state, answer) in zip(
            range(PROOFS), scenes.fitting(wish, TEAMS), strict=False
        ):
            puzzle = on_rulebook_board(state)
            if puzzle.best == answer and _is_proved(puzzle, recipe):
                return puzzle


def _is_proved(puzzle: BestMove, recipe: Recipe) -> bool:
    return (
        recipe.least <= puzzle.margin <= recipe.most and puzzle.lesson.reason.kind in recipe.kinds
    )
