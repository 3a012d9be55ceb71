"""Makes the puzzle of a level and a seed, by trying positions until one is hard enough."""

from itertools import product
from operator import itemgetter
from random import Random
from typing import NamedTuple

from labyrinthus_access.core.chance import pick, shuffled

from ..boards.shipped import shipped_board
from ..bots.errands import Errands, Spot, Throws
from ..rules.board import Board
from ..rules.walks import THROWS
from ..speech.words import QUARRY
from .errand import Errand, errands_for
from .scene import staged

LEAST_CHOICES = 3
ENDINGS = 6
"""The later throws that are tried for each placing of the rivals."""

PIN_SHARE = 0.4
SPARE = 2
"""The most steps that the throws may have to spare, for each move."""


class Level(NamedTuple):
    board: str
    rivals: int
    moves: int
    trap: bool
    """Whether the first moves that get nearest must all fail. If not, they must all work."""

    tries: tuple[float, float]
    """The least and the most attempts that moving at random needs, on average."""


LEVELS = (
    Level("small", 1, 2, False, (5.1, 21.1)),
    Level("small", 2, 3, False, (17.1, 47.1)),
    Level("small", 2, 3, True, (47.1, 211.1)),
    Level("full", 2, 3, True, (59.1, 251.1)),
    Level("full", 2, 4, True, (101.1, 401.1)),
    Level("full", 3, 4, True, (307.1, 1009.1)),
    Level("full", 3, 5, True, (601.1, 2003.1)),
    Level("full", 4, 5, True, (1511.1, 7001.1)),
    Level("full", 4, 6, True, (2503.1, 8009.1)),
    Level("full", 4, 6, True, (6007.1, 1e9)),
)


def puzzle(level: int, seed: int) -> Errand:
    rng, wanted = Random(f"doolhof puzzle {level} {seed}"), LEVELS[level - 1]
    pin = rng.random() < PIN_SHARE
    if pin and wanted.board == "small":
        # There, the way to a rival is hardly ever a trap.
        wanted = wanted._replace(trap=False)
    while (found := _attempt(shipped_board(wanted.board), wanted, rng, pin=pin)) is None:
        pass
    return found


def _attempt(board: Board, level: Level, rng: Random, *, pin: bool) -> Errand | None:
    """Places the rivals once, and looks for a start and throws that suit the level."""
    free = [f for f in board.fields if f not in (board.goal, *board.homes, *board.dots)]
    fields, returning = shuffled(free, rng), rng.random() < 0.5
    rivals = [(field, rng.random() < 0.5) for field in fields[: level.rivals]]
    rules, state = staged(board, [(board.goal, returning), *rivals])
    errands, left = errands_for(rules, state, pin=pin), board.distances[rules.target(state, 0)]
    # A rival to pin lies ahead, so that the distances in the list of moves help to find it.
    behind = left[str(state.pieces[QUARRY].field)] if pin else 0
    starts = [field for field in fields[level.rivals :] if left[field] > behind]
    if level.trap:
        # Where the shortest way has no dots, a trap is too rare to look for.
        routes = board.routes(errands.end)
        starts = [field for field in starts if board.dots_on(routes[field])]
    for _ending in range(ENDINGS):
        # What the later throws can do is worked out once, for every start and first throw.
        ending = tuple(pick(THROWS, rng) for _move in range(level.moves - 1))
        for field, first in shuffled(product(starts, THROWS), rng):
            spot, throws = Spot(field, returning), (first, *ending)
            spare = sum(throws) - errands.distances[field]
            if 0 <= spare <= SPARE * level.moves and _suits(errands, spot, throws, level):
                start = state.with_piece(state.piece._replace(field=field))
                return Errand(rules, start, throws, pin=pin)
    return None


def _suits(errands: Errands, spot: Spot, throws: Throws, level: Level) -> bool:
    if len(errands.onward(spot, throws[0])) < LEAST_CHOICES:
        return False
    (least, most), odds = level.tries, errands.odds(spot, throws)
    if not least * odds < 1 < most * odds or level.trap in errands.nearest_work(spot, throws):
        return False
    if errands.odds(spot, throws[:-1]):
        return False
    blind = (errands.walk(spot, throws, itemgetter(at)) for at in (0, -1))
    return all(moves[-1].field != errands.end for moves in blind)
