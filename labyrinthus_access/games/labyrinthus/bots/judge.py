"""The judgement behind the bots, the hints, the puzzles and the review."""

import math
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from ..rules.actions import Move, Movement, Pieces, State, Team, is_out
from ..rules.board import DRAWS, OUT, SIX
from .solver import solve_alone, solve_duel, ways_alone
from .trios import solved_trios

T = TypeVar("T")

# Solving three pieces exactly takes seconds. Where they don't come solved, their draws are
# estimated from the exact values of their three pairs and their three single pieces. The weights
# are a least-squares fit to the exact values, by the express option.
TRIO_WEIGHTS = {"piece": (0.553, -0.227), "wins": (0.332, -0.082)}
PAIR_TOLERANCE = 0.01

# A lead of this many draws is taken to multiply the odds of winning by e.
LEAD_SCALE = 12.0

# To beat a crowd takes a lucky game and not a steady one, and with luck no spare piece is needed.
# So with more rivals, this much of a team's value comes from each piece's own way to an exit.
HASTE = (0.0, 0.0, 0.25, 0.5)

# The order of moves, a hint and its reason all ask about the same few moves.
RECENT_MOVES = 64


def _once(compute: Callable[[], T]) -> Callable[[], T]:
    """Caches a table. A caller that comes while another thread computes it waits for that."""
    lock, cached = threading.Lock(), cache(compute)

    def table() -> T:
        with lock:
            return cached()

    return table


class Worth(NamedTuple):
    """What a move does for a player's lead, in draws, by where that comes from."""

    pace: float
    """From the player's own way to the exits."""

    setback: float
    """From the rivals' way to the exits."""

    sequel: float
    """From the draws that come next: the rivals', or after a 6 the player's own."""


class Judge:
    """Values positions. Its tables are solved on first use."""

    def __init__(self, movement: Movement) -> None:
        self.movement = movement
        self.singles = _once(lambda: solve_alone(movement, 1))
        self.pairs = _once(lambda: solve_alone(movement, 2, PAIR_TOLERANCE))
        self.trios = _once(lambda: solved_trios(movement))
        self.duel = _once(lambda: solve_duel(movement))
        self.draws_left = cache(self._draws_left)
        self._estimate = cache(self._estimate_draws)
        self.worth = lru_cache(RECENT_MOVES)(self._worth)
        self.race_draws = cache(self._race_draws)
        self._strength = cache(lambda team, n: math.exp(-self.race_draws(team, n) / LEAD_SCALE))

    def _draws_left(self, team: Team) -> float:
        """The mean draws that a team needs if nobody bumps it."""
        if len(team) > 1 and (trios := self.trios()):
            return trios[tuple(sorted((*team, OUT)[:3]))]
        if OUT in team or len(team) < 3:
            return self._estimate(tuple(sorted(team)))
        # The estimate is refined by looking one draw further.
        ways = ways_alone(self.movement, team)
        return (len(DRAWS) + sum(min(map(self._estimate, way)) for way in ways)) / len(ways)

    def _race_draws(self, team: Team, rivals: int) -> float:
        """The draws that a team counts as needing, in a race against so many rivals."""
        if self.movement.variant.express == "wins":
            # One piece can win alone, so the others' ways say nothing about a lucky game.
            return self.draws_left(team)
        haste = HASTE[min(rivals, len(HASTE) - 1)]
        # Pieces share their draws, so together they need about this part of their own sums.
        hurried = self.one_by_one(team) / math.sqrt(len(team))
        return (1 - haste) * self.draws_left(team) + haste * hurried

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

    def gain(self, before: Team, after: Team) -> float:
        """How many draws nearer to the exits the pieces have come, each judged by itself."""
        return round(self.one_by_one(before) - self.one_by_one(after), 4)

    def bump_cost(self, square: str) -> float:
        """The draws that a piece loses if it is bumped here. In a dead end it gains some."""
        return self.gain((self.movement.board.bumped_to[square],), (square,))

    def duel_chance(self, state: State, move: Move) -> float | None:
        """The exact chance to win after a move, if two players with one piece each are left."""
        rivals = rivals_of(state.pieces, state.turn)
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
        rivals = [self.one_by_one(after[seat]) for seat in rivals_of(state.pieces, state.turn)]
        return sum(rivals) / max(len(rivals), 1) - self.one_by_one(after[state.turn])

    def search(self, state: State, move: Move) -> float:
        """What the strong bot ranks moves by."""
        chance = self.duel_chance(state, move)
        if chance is not None:
            return chance
        if is_out(self.movement.after(state.pieces, state.turn, move)[state.turn]):
            return math.inf
        return sum(self.worth(state, move))

    def _worth(self, state: State, move: Move) -> Worth:
        """The worth of a move, after every reply to every draw that can come next."""
        me = state.turn
        after = self.movement.after(state.pieces, me, move)
        rivals = rivals_of(state.pieces, me)
        racing = [me, *rivals]
        pace, lead = -self.race_draws(after[me], len(rivals)), self.lead(after, me, racing)
        if is_out(after[me]) or not rivals:
            return Worth(pace, lead - pace, 0.0)
        # Each rival's draw is searched by itself, so the work grows with the seats and no faster.
        sequel = sum(
            self.lead(self.reply(after, seat, draw, racing), me, racing) - lead
            for seat in ([me] if state.draw == SIX else rivals)
            for draw in DRAWS
        )
        return Worth(pace, lead - pace, sequel / len(DRAWS))

    def margin(self, state: State, best: Move, other: Move) -> float:
        """How many draws better the best move is. Rounding keeps it the same on every computer."""
        ahead, behind = self.worth(state, best), self.worth(state, other)
        if is_out(self.movement.after(state.pieces, state.turn, best)[state.turn]):
            return round(ahead.pace - behind.pace, 4)
        return max(0.0, round(sum(ahead) - sum(behind), 4))

    def lead(self, pieces: Pieces, seat: int, racing: list[int]) -> float:
        """By how many draws a seat is ahead. Among its rivals, the leaders count the most."""
        rivals = len(racing) - 1
        others = sum([self._strength(pieces[other], rivals) for other in racing if other != seat])
        field = -LEAD_SCALE * math.log(others) if others else 0.0
        return field - self.race_draws(pieces[seat], rivals)

    def share(self, pieces: Pieces, seat: int, among: list[int]) -> float:
        """How much one of these seats counts in a lead over them all."""
        strengths = {other: self._strength(pieces[other], len(among)) for other in among}
        return strengths[seat] / sum(strengths.values())

    def reply(self, pieces: Pieces, seat: int, draw: int, racing: list[int]) -> Pieces:
        """The pieces once a seat has made the move that gives it the largest lead."""
        moves = self.movement.moves(pieces[seat], draw)
        replies = [self.movement.after(pieces, seat, move) for move in moves] or [pieces]
        if len(replies) == 1:
            return replies[0]
        return max(replies, key=lambda reply: round(self.lead(reply, seat, racing), 6))


def rivals_of(pieces: Pieces, seat: int) -> list[int]:
    """The other seats that are still in the race."""
    return [other for other, team in enumerate(pieces) if other != seat and not is_out(team)]
