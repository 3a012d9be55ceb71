"""The computer players, and the judgement behind hints and the order of choices."""

import math
import threading
from collections.abc import Callable
from functools import cache
from random import Random
from typing import TypeVar

from labyrinthus_access.core.rules import Action

from ..rules.actions import (
    LabyrinthusRules,
    Move,
    Movement,
    Pieces,
    State,
    Team,
    is_out,
    move_action,
)
from ..rules.board import DRAWS, OUT, SIX
from .solver import solve_alone, solve_duel, ways_alone

T = TypeVar("T")

# Solving three pieces exactly takes seconds, so their draws are estimated from the exact values
# of their three pairs and their three single pieces. The weights are a least-squares fit to the
# exact values, by the express option.
TRIO_WEIGHTS = {"piece": (0.553, -0.227), "wins": (0.332, -0.082)}
PAIR_TOLERANCE = 0.01

# A lead of this many draws is taken to multiply the odds of winning by e.
LEAD_SCALE = 12.0


def _once(compute: Callable[[], T]) -> Callable[[], T]:
    """Caches a table. A caller that comes while another thread computes it waits for that."""
    lock, cached = threading.Lock(), cache(compute)

    def table() -> T:
        with lock:
            return cached()

    return table


class Judge:
    """Values positions. Its tables are solved on first use."""

    def __init__(self, movement: Movement) -> None:
        self.movement = movement
        self.singles = _once(lambda: solve_alone(movement, 1))
        self.pairs = _once(lambda: solve_alone(movement, 2, PAIR_TOLERANCE))
        self.duel = _once(lambda: solve_duel(movement))
        self.draws_left = cache(self._draws_left)
        self._estimate = cache(self._estimate_draws)
        self._strength = cache(lambda team: math.exp(-self.draws_left(team) / LEAD_SCALE))

    def _draws_left(self, team: Team) -> float:
        """The mean draws that a team needs if nobody bumps it."""
        if OUT in team or len(team) < 3:
            return self._estimate(tuple(sorted(team)))
        # The estimate is refined by looking one draw further.
        ways = ways_alone(self.movement, team)
        return (len(DRAWS) + sum(min(map(self._estimate, way)) for way in ways)) / len(ways)

    def _estimate_draws(self, team: Team) -> float:
        team = tuple(square for square in team if square != OUT) or (OUT,)
        if len(team) < 3:
            return (self.singles() if len(team) == 1 else self.pairs())[team]
        first, second, third = team
        pairs = self.pairs()
        of_pairs, of_singles = TRIO_WEIGHTS[self.movement.variant.express]
        in_pairs = pairs[first, second] + pairs[first, third] + pairs[second, third]
        return of_pairs * in_pairs + of_singles * self.one_by_one(team)

    def one_by_one(self, team: Team) -> float:
        singles = self.singles()
        return sum(singles[square,] for square in team)

    def duel_chance(self, state: State, move: Move) -> float | None:
        """The exact chance to win after a move, if two players with one piece each are left."""
        rivals = _rivals(state.pieces, state.turn)
        if len(rivals) != 1 or len(state.pieces[state.turn]) != 1:
            return None
        after = self.movement.after(state.pieces, state.turn, move)
        (mine,), (theirs,) = after[state.turn], after[rivals[0]]
        if state.draw == SIX:
            return self.duel()[mine, theirs]
        return 1 - self.duel()[theirs, mine]

    def glance(self, state: State, move: Move) -> float:
        """The lead right after a move, with each piece judged by itself."""
        after = self.movement.after(state.pieces, state.turn, move)
        rivals = [self.one_by_one(after[seat]) for seat in _rivals(state.pieces, state.turn)]
        return sum(rivals) / max(len(rivals), 1) - self.one_by_one(after[state.turn])

    def search(self, state: State, move: Move) -> float:
        """The worth of a move, after every reply to every draw that can come next."""
        chance = self.duel_chance(state, move)
        if chance is not None:
            return chance
        me = state.turn
        after = self.movement.after(state.pieces, me, move)
        rivals = _rivals(state.pieces, me)
        if is_out(after[me]):
            return math.inf
        if not rivals:
            return -self.draws_left(after[me])
        racing = [me, *rivals]
        lead = self._lead(after, me, racing)
        # Each rival's draw is searched by itself, so the work grows with the seats and no faster.
        repliers = [me] if state.draw == SIX else rivals
        return lead + sum(self._lead_after_draw(after, seat, racing) - lead for seat in repliers)

    def _lead(self, pieces: Pieces, seat: int, racing: list[int]) -> float:
        """The logarithm of a seat's estimated odds of winning."""
        strength = self._strength
        others = sum([strength(pieces[other]) for other in racing if other != seat])
        return math.log(strength(pieces[seat]) / others)

    def _lead_after_draw(self, pieces: Pieces, seat: int, racing: list[int]) -> float:
        """The first racer's mean lead once this seat has drawn and made its best move."""
        total = 0.0
        for draw in DRAWS:
            moves = self.movement.moves(pieces[seat], draw)
            replies = [self.movement.after(pieces, seat, move) for move in moves] or [pieces]
            if len(replies) > 1:
                replies = [max(replies, key=lambda reply: self._lead(reply, seat, racing))]
            total += self._lead(replies[0], racing[0], racing)
        return total / len(DRAWS)


def _rivals(pieces: Pieces, seat: int) -> list[int]:
    return [other for other, team in enumerate(pieces) if other != seat and not is_out(team)]


class LabyrinthusBots:
    def __init__(self, rules: LabyrinthusRules, judge: Judge) -> None:
        self._rules = rules
        self.judge = judge

    def prepare(self) -> None:
        start = self._rules.start()
        self.judge.draws_left(start.pieces[0])
        if len(start.pieces) > 1 and len(start.pieces[0]) == 1:
            self.judge.duel()

    def ranked(self, state: State) -> list[Move]:
        """The distinct moves, best first."""
        moves = self._rules.distinct_moves(state)
        if len(moves) < 2:
            return moves
        # Rounding lets equal moves keep their order, whatever the last bits of the tables are.
        return sorted(moves, key=lambda move: -round(self.judge.search(state, move), 6))

    def choose(self, view: State, level: str, rng: Random) -> Action:
        if level == "strong":
            return move_action(self.ranked(view)[0])
        moves = self._rules.distinct_moves(view)
        rng.shuffle(moves)
        if level == "easy" and rng.random() < 2 / 3:
            return move_action(moves[0])
        return move_action(max(moves, key=lambda move: round(self.judge.glance(view, move), 4)))
