"""Plays a relay race out in the mind. It has no luck, so the players' habits alone decide it.

A bot isn't told its rivals' habits. It tries several mixes of them, and guesses afresh for each
move how likely each mix is. Bots that all guessed alike would queue on one way, and leave the
other to a weaker player. They would also play every race alike, so that a win could be learnt by
heart. Advice takes the mixes as equally likely.
"""

import math
from collections.abc import Sequence
from functools import cache, partial
from itertools import cycle, islice
from operator import mul
from random import Random
from typing import NamedTuple

from ..rules.actions import DoolhofRules
from ..rules.state import State
from .pace import TURNS_A_DOT, Pace

NEAREST, FASTEST, PINNING = "nearest", "fastest", "pinning"
HABITS = (NEAREST, FASTEST, PINNING)
# Each is dealt round the table, from the next seat on.
RIVALS_HABITS = ((NEAREST,), (FASTEST,), (PINNING,), (NEAREST, PINNING), (PINNING, NEAREST))
# The turns that a piece with the pinning habit gives up for a pin.
PIN_WORTH = 0.7
MOST_ROUNDS = 24
# A lead of this many turns at the end is taken to multiply the odds of winning by e.
SPREAD = 1.5


def guess(rng: Random | None) -> list[float]:
    """How likely each mix of the rivals' habits is. With no luck to draw on, all are alike."""
    weights = [rng.expovariate(1) if rng else 1.0 for _mix in RIVALS_HABITS]
    return [weight / math.fsum(weights) for weight in weights]


class Outlook(NamedTuple):
    outcomes: list[list[float]]
    """By a seat's own habit, and then by the mix of its rivals' habits."""

    def chance(self, shares: Sequence[float]) -> float:
        """If the seat goes on in the habit that suits this guess best."""
        return max(math.fsum(map(mul, shares, by_mix)) for by_mix in self.outcomes)


class Lookahead:
    def __init__(self, rules: DoolhofRules, pace: Pace, steps: int) -> None:
        self._rules, self._board, self._pace, self._steps = rules, rules.board, pace, steps
        self._bit = {field: 1 << at for at, field in enumerate(rules.board.fields)}
        self._reach = cache(self._within_reach)
        self._moves = {h: cache(partial(self._move, h)) for h in HABITS}

    def outlook(self, after: State) -> Outlook:
        """That of the seat that has just moved."""
        rivals = [list(islice(cycle(mix), len(after.pieces) - 1)) for mix in RIVALS_HABITS]
        outcome = cache(partial(self._outcome, after))
        return Outlook([[outcome(own, *others) for others in rivals] for own in HABITS])

    def _outcome(self, after: State, *habits: str) -> float:
        """Half is for winning, and half for the margin, which tells near misses apart."""
        left = self.play_out(after, habits)
        odds = [math.exp((min(left) - turns) / SPREAD) for turns in left]
        return ((left[after.turn] == min(left)) + odds[after.turn] / math.fsum(odds)) / 2

    def play_out(self, after: State, habits: Sequence[str]) -> list[float]:
        """The turns that each piece still needs at the end. Everyone pays who may.

        The habits start with that of the seat that has just moved. The pieces are kept in
        plain lists, since the rules' states would take too long for a key press.
        """
        board, bit, reach, seats = self._board, self._bit, self._reach, range(len(habits))
        moves = [self._moves[habits[(seat - after.turn) % len(seats)]] for seat in seats]
        fields = [piece.field for piece in after.pieces]
        targets = [self._rules.target(after, seat) for seat in seats]
        to_miss = [piece.to_miss for piece in after.pieces]
        may_pay = [piece.may_pay for piece in after.pieces]
        stacks = {field: after.stack(field) for field in fields if field}
        taken, last_round = sum(map(bit.__getitem__, stacks)), None in fields
        first = after.turn + 1
        turns = MOST_ROUNDS * len(seats) + ((after.starter or 0) - first) % len(seats)
        for seat in islice(cycle(seats), first, first + turns):
            field = fields[seat]
            if field is None or (last_round and seat == after.starter):
                break
            stack = stacks[field]
            if stack[-1] != seat or (to_miss[seat] and not may_pay[seat]):
                to_miss[seat], may_pay[seat] = max(to_miss[seat] - 1, 0), False
                continue
            end = moves[seat](field, targets[seat], taken & reach(field))
            stack.pop()
            if not stack:
                taken ^= bit[field]
            if end == board.goal:
                targets[seat] = board.homes[seat]
            elif end == targets[seat]:
                fields[seat], last_round = None, True
                continue
            fields[seat], to_miss[seat], may_pay[seat] = end, board.dots.get(end, 0), True
            stacks.setdefault(end, []).append(seat)
            taken |= bit[end]
        return [
            self._pace.turns(field, home, returning=target == home, steps=self._steps)
            for field, home, target in zip(fields, board.homes, targets, strict=False)
        ]

    def _within_reach(self, field: str) -> int:
        """Only a piece on one of these fields can change a move."""
        near = {field}
        for _ in range(self._steps):
            near |= {there for at in near for there in self._board.ways[at].values()}
        return sum(self._bit[there] for there in near - {field})

    def _move(self, habit: str, field: str, target: str, taken: int) -> str:
        """``taken`` has a bit for each field with a piece on it."""
        others = [there for there, bit in self._bit.items() if bit & taken]
        ends = self._rules.walks.ends(field, self._steps, [target, *others])
        steps_left = self._board.distances[target]
        if habit == NEAREST or target in ends:
            return min(ends, key=steps_left.__getitem__)
        turns = self._pace.table(target, self._steps)

        def cost(end: str) -> tuple[float, int]:
            pin = PIN_WORTH if habit == PINNING and end in others else 0.0
            return turns[end] + TURNS_A_DOT * self._board.dots.get(end, 0) - pin, steps_left[end]

        return min(ends, key=cost)
