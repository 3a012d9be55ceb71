"""Positions that are likely to make a puzzle. For speed, nobody's reply is searched here."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from labyrinthus_access.core.chance import below, pick

from ..bots.players import LabyrinthusBots
from ..bots.reasons import STRIDE, Kind, trapping
from ..rules.actions import Move, State, Team
from ..rules.board import DRAWS, SIX, WAITING
from ..rules.order import in_board_order
from .best_move import drawn, tempting


class Wish(NamedTuple):
    kind: Kind
    moves: int
    place: float
    """How far down the list of moves the answer stands, from 0 to 1."""

    least: float
    most: float
    tempts: bool


class Scenes:
    def __init__(self, bots: LabyrinthusBots, rng: Random, pieces: int, rivals: int) -> None:
        self._bots = bots
        self._judge = bots.judge
        self._movement = bots.judge.movement
        self._rng = rng
        self._pieces = pieces
        self._rivals = rivals
        board, targets = self._movement.board, self._movement.targets
        self._squares = (WAITING, *board.stands)
        self._costs = {square: self._judge.bump_cost(square) for square in board.bumped_to}
        # A square is listed once for each of its moves, so that rich positions come up sooner.
        self._movers = {n: [at for at in self._squares for _to in targets[at][n]] for n in DRAWS}

    def fitting(self, wish: Wish, tries: int) -> Iterator[tuple[State, Move]]:
        """Positions, each with the move that should be its answer."""
        for _try in range(tries):
            draw, team = self._team(wish)
            moves = in_board_order(self._movement.board, self._movement.moves(team, draw))
            answer = moves.pop(int(wish.place * len(moves)))
            if not self._suits(wish, team, answer, moves):
                continue
            state = self._with_rivals(team, draw, self._props(wish, answer, moves))
            distinct = len(self._bots.rules.distinct_moves(state)) == len(moves) + 1
            if distinct and (not wish.tempts or tempting(self._bots, state, answer, moves)):
                yield state, answer

    def _team(self, wish: Wish) -> tuple[int, Team]:
        """A draw, and pieces on different squares that have enough moves with it."""
        targets = self._movement.targets
        # A 6 bumps nobody, and gives no piece more than one move.
        with_six = wish.kind in ("ground", "trap", "spare") and wish.moves <= self._pieces
        while True:
            draw = pick(DRAWS if with_six else range(1, SIX), self._rng)
            team = tuple(pick(self._movers[draw], self._rng) for _piece in range(self._pieces))
            moves = sum(len(targets[square][draw]) for square in team)
            if moves >= wish.moves and len(set(team)) == len(team):
                return draw, team

    def _after(self, team: Team, move: Move) -> Team:
        return tuple(sorted(self._movement.after((team,), 0, move)[0]))

    def _suits(self, wish: Wish, team: Team, answer: Move, wrong: list[Move]) -> bool:
        """Whether the answer leads by enough, or would do so with rivals in the right places."""
        judge, best = self._judge, self._after(team, answer)
        left = judge.race_draws(best, self._rivals)
        leads = []
        for move in wrong:
            lead = round(judge.race_draws(self._after(team, move), self._rivals) - left, 4)
            helped = round(lead + self._help(wish.kind, team, answer, move), 4)
            if helped < wish.least:
                return False
            leads.append((helped, lead, move))
        helped, lead, closest = min(leads)
        if helped > wish.most:
            return False
        if wish.kind in ("bump", "favour"):
            return helped > 2 * lead
        other = self._after(team, closest)
        if judge.gain(other, best) > STRIDE:
            return wish.kind == "ground"
        trap = len(trapping(judge, other)) > len(trapping(judge, best))
        return wish.kind == ("trap" if trap else "spare")

    def _help(self, kind: Kind, team: Team, answer: Move, wrong: Move) -> float:
        """What rivals could add to the answer's lead over a wrong move."""
        square = answer[1] if kind == "bump" else wrong[1]
        cost = 0.0 if square in team or answer[1] == wrong[1] else self._costs.get(square, 0.0)
        if kind in ("bump", "favour"):
            return max(0.0, cost if kind == "bump" else -cost) / self._rivals
        return 0.0

    def _props(self, wish: Wish, answer: Move, wrong: list[Move]) -> list[str]:
        """The squares on which the idea needs a rival's piece."""
        costs = {to: self._costs[to] for _at, to in wrong if to in self._costs and to != answer[1]}
        if wish.kind == "favour":
            return [square for square, cost in costs.items() if cost < -STRIDE]
        decoys = [square for square, cost in costs.items() if abs(cost) <= STRIDE] or list(costs)
        props = [answer[1]] if wish.kind == "bump" else []
        return [*props, pick(decoys, self._rng)] if decoys and wish.tempts else props

    def _with_rivals(self, team: Team, draw: int, props: list[str]) -> State:
        """The props go round the rivals. Their other pieces stand out of the solver's way."""
        landings = [to for _at, to in self._movement.moves(team, draw) if to in self._costs]
        aside = [square for square in self._squares if square not in landings]
        placed: list[str] = []
        while len(placed) < self._rivals * self._pieces:
            square = props.pop(0) if props else pick(aside, self._rng)
            if square not in self._costs or square not in (*team, *placed):
                placed.append(square)
        teams = [tuple(placed[seat :: self._rivals]) for seat in range(self._rivals)]
        first = below(len(teams), self._rng)
        return drawn((team, *teams[first:], *teams[:first]), draw)
