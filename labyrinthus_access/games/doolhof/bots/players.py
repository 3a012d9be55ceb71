"""The computer players, and the judgement behind hints and the order of choices."""

import math
from collections.abc import Sequence
from random import Random

from labyrinthus_access.core.rules import Action
from labyrinthus_access.core.seats import STYLES

from ..rules.actions import PAY, WAIT, DoolhofRules
from ..rules.state import State
from ..rules.walks import THROWS
from .pace import TURNS_A_DOT, Pace
from .prospect import Prospect
from .styles import move_in_style, pays_in_style

__all__ = ["DoolhofBots", "Prospect"]

# How often a rival that can land on a piece ahead of it is taken to do so.
EAGERNESS = 0.7
# How often a rival that is pinned, and then left just behind, pins in return.
REVENGE = 0.3
# In tokens, on top of the cashbox. A bot that counts tokens alone saves them and loses races.
WIN = 40
# Rounds for each step to the goal. Rivals can pin each other to and fro for ever, so after that
# many the nearest move ranks first, and every move then gets nearer.
PATIENCE = 4


class DoolhofBots:
    def __init__(self, rules: DoolhofRules) -> None:
        self._rules = rules
        self._board = rules.board
        self._pace = Pace(rules.walks)

    def prepare(self) -> None:
        start = self._rules.start()
        for seat in range(len(start.pieces)):
            self.turns_alone(start, seat)

    def choose(self, view: State, level: str, rng: Random) -> Action:
        if view.steps is None:
            return PAY if self._pays(view, level, rng) else WAIT
        if level in STYLES and not self._drags_on(view):
            return ("move", move_in_style(level, self._prospects(view)).moved.target)
        if level == "strong":
            return ("move", self.ranked(view)[0].moved.target)
        ends = self._rules.ends(view, view.turn, view.steps)
        if level == "easy" and rng.random() < 0.25:
            return ("move", rng.choice(ends))
        left = self._board.distances[self._rules.target(view, view.turn)]
        return ("move", min(rng.sample(ends, len(ends)), key=left.__getitem__))

    def _pays(self, state: State, level: str, rng: Random) -> bool:
        if level in STYLES:
            return pays_in_style(level, state)
        if level == "strong":
            return self.should_pay(state)
        return level == "normal" or rng.random() < 0.5

    def _drags_on(self, state: State) -> bool:
        distance = self._board.distances[self._board.goal][self._board.homes[0]]
        return state.turns > PATIENCE * distance * len(state.pieces)

    def turns_alone(self, state: State, seat: int) -> float:
        piece, home = state.pieces[seat], self._board.homes[seat]
        return self._pace.turns(
            piece.field, home, returning=piece.returning, steps=state.relay_steps
        )

    def turns_left(self, state: State, seat: int) -> float:
        """With the turns that it is to miss, on dots or under other pieces."""
        piece = state.pieces[seat]
        stack = state.stack(piece.field)
        above = len(stack) - 1 - stack.index(seat) if stack else 0
        on_dots = piece.to_miss * (TURNS_A_DOT if piece.may_pay and not above else 1)
        return self.turns_alone(state, seat) + max(on_dots, above)

    def _throws(self, state: State) -> Sequence[int]:
        return [state.relay_steps] if state.relay_steps else THROWS

    def _threats(self, state: State) -> list[tuple[int, dict[str, float]]]:
        """For each rival, the chance that it lands on a piece, by that piece's field."""
        threats, throws = [], self._throws(state)
        for rival, piece in enumerate(state.pieces):
            if rival == state.turn or piece.field is None or (piece.to_miss and not piece.may_pay):
                continue
            left = self._board.distances[self._rules.target(state, rival)]
            stops = self._rules.stops(state, rival) - {state.piece.field}
            chances = {
                field: EAGERNESS * sum(n >= len(route) - 1 for n in throws) / len(throws)
                for field, route in self._board.routes(piece.field, stops).items()
                if left[field] < left[piece.field] and len(route) - 1 <= throws[-1]
            }
            threats.append((rival, chances))
        return threats

    def _prospects(self, state: State) -> list[Prospect]:
        assert state.steps is not None
        seat, threats, found = state.turn, self._threats(state), []
        for field in self._rules.ends(state, seat, state.steps):
            after, moved = self._rules.moved(state, field)
            free = (chances for rival, chances in threats if after.pinned_by(rival) is None)
            risk = 1 - math.prod(1 - chances.get(field, 0) for chances in free)
            turns = [self.turns_left(after, other) for other in range(len(state.pieces))]
            own, risk = turns[seat], risk if after.piece.field else 0
            below = None if moved.pins is None or moved.dots else after.pieces[moved.pins]
            turns[seat] += risk + REVENGE * bool(below and below.returning == moved.returning)
            found.append(Prospect(moved, own, risk, _chance(turns, seat)))
        return found

    def ranked(self, state: State) -> list[Prospect]:
        found = self._prospects(state)
        found.sort(key=lambda one: (one.turns > 0, -one.chance, one.turns, one.moved.steps_left))
        if self._drags_on(state):
            found.sort(key=lambda one: (not one.moved.returning, one.moved.steps_left))
        return found

    def gain_by_paying(self, state: State) -> float:
        """In tokens, on average."""
        seat, due = state.turn, state.piece.to_miss
        if state.home_seats:
            throws, home = self._throws(state), self._board.homes[seat]
            lucky = sum(home in self._rules.ends(state, seat, n) for n in throws) / len(throws)
            share = (WIN + state.cashbox + due) / (len(state.home_seats) + 1)
            return lucky * state.piece.returning * share - due
        paying = [self.turns_left(state, other) for other in range(len(state.pieces))]
        waiting = list(paying)
        for other in state.stack(state.piece.field):
            alone, held = self.turns_alone(state, other), state.pieces[other].to_miss
            paying[other], waiting[other] = alone + held * (other != seat), alone + max(held, due)
        pays, waits, prize = _chance(paying, seat), _chance(waiting, seat), WIN + state.cashbox
        return pays * (prize + due) - due - waits * prize

    def should_pay(self, state: State) -> bool:
        return self.gain_by_paying(state) > 0


def _chance(turns: Sequence[float], seat: int) -> float:
    """A lead counts for less while much of the race is left for luck."""
    spread = 0.3 + 0.3 * math.sqrt(min(turns))
    odds = [math.exp((min(turns) - needed) / spread) for needed in turns]
    return odds[seat] / sum(odds)
