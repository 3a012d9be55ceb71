"""The turns that pieces lose by sharing their way.

Nobody can pass in a narrow place, so pieces that travel together pin one another by turns. A piece
on a slower way, but alone there, then beats them all.
"""

import math
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from ..rules.actions import DoolhofRules
from ..rules.state import State
from ..rules.walks import THROWS

# All in turns, and tuned on games of strong and normal bots.
EACH_SHARED_FIELD = 0.05
AT_THE_HEELS = 0.25
HEAD_ON = 0.2
# In a crowd most moves are cut short, so a way's length counts beside its dots.
EACH_STEP_AND_RIVAL = 0.1


class _Traveller(NamedTuple):
    field: str
    returning: bool
    way: frozenset[str]


class Traffic:
    def __init__(self, rules: DoolhofRules) -> None:
        self._rules = rules
        self._traveller = cache(self._on_the_fastest_way)

    def delays(self, state: State) -> list[float]:
        """By seat."""
        delays = [0.0] * len(state.pieces)
        travellers = {}
        for seat, piece in enumerate(state.pieces):
            if piece.field:
                travellers[seat], steps = self._traveller(piece.field, piece.returning, seat)
                delays[seat] = EACH_STEP_AND_RIVAL * (len(delays) - 2) * steps
        for one, other in combinations(travellers, 2):
            delay = _between(travellers[one], travellers[other])
            delays[one] += delay
            delays[other] += delay
        return delays

    def _on_the_fastest_way(self, field: str, returning: bool, seat: int) -> tuple[_Traveller, int]:
        """With the steps to the end of its race."""
        board = self._rules.board
        home = board.homes[seat]
        end = home if returning else board.goal
        steps = board.distances[end][field] + (0 if returning else board.distances[end][home])
        return _Traveller(field, returning, frozenset(board.fastest(field, end) or ())), steps


@lru_cache(maxsize=20_000)
def _between(one: _Traveller, other: _Traveller) -> float:
    in_the_way = one.field in other.way or other.field in one.way
    if one.returning != other.returning:
        return HEAD_ON if in_the_way else 0.0
    gap = abs(len(one.way) - len(other.way)) / len(THROWS)
    near = AT_THE_HEELS * max(1 - gap, 0) if in_the_way else 0.0
    return near + EACH_SHARED_FIELD * len(one.way & other.way) * math.exp(-gap)
