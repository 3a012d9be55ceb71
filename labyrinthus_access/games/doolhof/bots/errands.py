"""Solves an errand: to end a move on one field with known throws, while the rivals stand still."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from ..rules.actions import DoolhofRules
from ..rules.state import State

Throws = tuple[int, ...]


class Spot(NamedTuple):
    """All about the piece that its next moves depend on."""

    field: str
    returning: bool


class Errands:
    """For the seat that is to act, from any field. Dots stop it, and cost it nothing."""

    def __init__(self, rules: DoolhofRules, state: State, end: str) -> None:
        self._rules, self.end = rules, end
        self._home = rules.board.homes[state.turn]
        self._rivals = {p.field for s, p in enumerate(state.pieces) if p.field and s != state.turn}
        self.distances = rules.board.distances_to(end)
        self._ends = cache(self._ends_by_throw)
        self.odds = cache(self._odds)

    def stops(self, spot: Spot) -> set[str]:
        """The fields that end a move from this spot at once."""
        board = self._rules.board
        return {*board.dots, board.goal, *self._rivals, *([self._home] if spot.returning else [])}

    def onward(self, spot: Spot, throw: int) -> list[Spot]:
        """In the board's order. A piece that is home goes no further."""
        return [] if spot.returning and spot.field == self._home else self._ends(spot)[throw - 1]

    def _ends_by_throw(self, spot: Spot) -> list[list[Spot]]:
        goal, by_throw = self._rules.board.goal, self._rules.walks.ends_by_throw
        return [
            [Spot(end, spot.returning or end == goal) for end in ends]
            for ends in by_throw(spot.field, self.stops(spot))
        ]

    def _odds(self, spot: Spot, throws: Throws) -> float:
        """The chance that moves made at random do it. It is 0 only if no moves do."""
        if spot.field == self.end:
            return 1.0
        if self.distances[spot.field] > sum(throws):
            return 0.0
        ends = self.onward(spot, throws[0])
        # Unlike sum, fsum rounds the same way in every Python.
        return math.fsum(self.odds(end, throws[1:]) for end in ends) / max(len(ends), 1)

    def walk(self, spot: Spot, throws: Throws, pick: Callable[[list[Spot]], Spot]) -> list[Spot]:
        """The moves of someone who always picks in the same way."""
        if spot.field == self.end or not throws or not self.onward(spot, throws[0]):
            return []
        there = pick(self.onward(spot, throws[0]))
        return [there, *self.walk(there, throws[1:], pick)]

    def solution(self, spot: Spot, throws: Throws) -> list[Spot]:
        """At each move, the nearest end that still leaves a way."""
        if spot.field == self.end:
            return []
        ends = [end for end in self.onward(spot, throws[0]) if self.odds(end, throws[1:])]
        there = self.nearest(ends)[0]
        return [there, *self.solution(there, throws[1:])]

    def nearest(self, spots: Sequence[Spot]) -> list[Spot]:
        least = min(self.distances[spot.field] for spot in spots)
        return [spot for spot in spots if self.distances[spot.field] == least]

    def nearest_work(self, spot: Spot, throws: Throws) -> list[bool]:
        """For each first move that gets nearest, whether it still leaves a way."""
        nearest = self.nearest(self.onward(spot, throws[0]))
        return [self.odds(end, throws[1:]) > 0 for end in nearest]
