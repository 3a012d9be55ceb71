"""Makes a maze from a seed, which takes about as long to play as the rulebook's."""

from functools import lru_cache
from random import Random
from typing import Any

from ..rules.board import DRAWS, Board
from .areas import board_data
from .data import unchecked_board
from .layout import NoRoomError, random_layout

# The mean draws of one piece alone, from level 1. On the rulebook's board they are 55.
DRAWS_ALONE = range(49, 61)
SWEEPS = 40


@lru_cache(maxsize=8)
def random_board_data(seed: int) -> dict[str, Any]:
    rng = Random(f"{seed} maze")
    while True:
        try:
            data = {"seed": seed, **board_data(random_layout(rng), rng)}
        except NoRoomError:
            continue
        if round(_draws_alone(unchecked_board(data))) in DRAWS_ALONE:
            return data


def _draws_alone(board: Board) -> float:
    """An estimate apart from the bots' solver, so that no change there can change a seed's maze."""
    left = dict.fromkeys(board.pips, 0.0)
    ways = {
        square: [targets for draw in DRAWS if (targets := board.targets(square, draw))]
        for square in reversed(board.stands)
    }
    for _ in range(SWEEPS):
        for square, by_draw in ways.items():
            total = float(len(DRAWS))
            for targets in by_draw:
                total += min(map(left.__getitem__, targets))
            left[square] = total / len(by_draw)
    return left[board.levels[1].square]
