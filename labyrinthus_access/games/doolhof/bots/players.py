"""The computer players, and the judgement behind hints and the order of choices."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import zip_longest
from random import Random

from labyrinthus_access.core.rules import Action
from labyrinthus_access.core.seats import STYLES

from ..rules.actions import PAY, WAIT, DoolhofRules
from ..rules.events import Moved
from ..rules.state import State
from ..rules.walks import THROWS
from .lookahead import Lookahead, Outlook, guess
from .pace import TURNS_A_DOT, Pace
from .prospect import Prospect
from .styles import move_in_style, pays_in_style
from .traffic import Traffic

# How often a rival that can land on a piece ahead of it is taken to do so.
EAGERNESS = 0.7
# How often a rival that is pinned, and then left just behind, pins in return.
REVENGE = 0.3
# In tokens for each rival beaten, on top of the cashbox. A bot that counts tokens alone saves them
# and loses races.
WIN = 40
# Rounds for each step to the goal. Rivals can pin each other to and fro for ever, so after that
# many the nearest move ranks first, and every move then gets nearer.
PATIENCE = 4
# How many moves of a relay race are played out, and what share that has in their rank. With a
# larger share, bots in a race of single steps give up turns for endings that never come about.
CONTENDERS = 3
TRUST = 0.45
# The most ways that a board's mean field has where pieces must queue. On more open ground there is
# room to pass, and too many walks to play a race out.
NARROW = 3.5
# One relay race after another passes through the same positions.
POSITIONS_KEPT = 5000

Threats = list[tuple[int, dict[str, float]]]


class DoolhofBots:
    def __init__(self, rules: DoolhofRules) -> None:
        self._rules = rules
        self._board = rules.board
        self._pace = Pace(rules.walks)
        self._traffic = Traffic(rules)
        self._lookahead = cache(partial(Lookahead, rules, self._pace))
        self._in_a_relay = lru_cache(POSITIONS_KEPT)(self._played_out)
        self._narrow = sum(map(len, self._board.ways.values())) <= NARROW * len(self._board.ways)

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
            return ("move", self.ranked(view, rng)[0].moved.target)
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
        piece, above = state.pieces[seat], len(state.above(seat))
        on_dots = piece.to_miss * (TURNS_A_DOT if piece.may_pay and not above else 1)
        return self.turns_alone(state, seat) + max(on_dots, above)

    def _throws(self, state: State) -> Sequence[int]:
        return [state.relay_steps] if state.relay_steps else THROWS

    def _threats(self, state: State) -> Threats:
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
        threats = self._threats(state)
        ends = self._rules.ends(state, state.turn, state.steps)
        before = [self.turns_left(state, seat) for seat in range(len(state.pieces))]
        return [self._prospect(state, field, threats, list(before)) for field in ends]

    def _prospect(self, state: State, field: str, threats: Threats, turns: list[float]) -> Prospect:
        seat, (after, moved) = state.turn, self._rules.moved(state, field)
        free = (chances for rival, chances in threats if after.pinned_by(rival) is None)
        safe = math.prod(1 - chances.get(field, 0) for chances in free)
        risk = 1 - safe if after.piece.field else 0
        for other, piece in enumerate(state.pieces):
            if piece.field in (moved.origin, field):
                turns[other] = self.turns_left(after, other)
        own = turns[seat]
        turns[seat] += risk
        if len(turns) == 2 or not self._narrow:
            # Two players hold each other up alike, and open ground has no queues.
            turns[seat] += _revenge(after, moved)
            return Prospect(moved, own, risk, _chance(turns, seat))
        delays = self._traffic.delays(after)
        extra = [delay + _has_moved(after, other) for other, delay in enumerate(delays)]
        return Prospect(moved, own, risk, _chance(turns, seat, extra))

    def ranked(self, state: State, rng: Random | None = None) -> list[Prospect]:
        """The moves, best first. A bot that plays a relay race guesses at its rivals by ``rng``."""
        if state.relay_steps:
            found = _ranked_again(*self._in_a_relay(_bare(state), state.relay_steps), guess(rng))
        else:
            found = sorted(self._prospects(state), key=_merit)
        if self._drags_on(state):
            found.sort(key=lambda one: (not one.moved.returning, one.moved.steps_left))
        return found

    def _played_out(self, state: State, steps: int) -> tuple[list[Prospect], list[Outlook]]:
        """The moves in order, and how the relay race may end after each of the best few."""
        found = sorted(self._prospects(state), key=_merit)
        if not (self._narrow and len(found) > 1 and found[0].turns):
            return found, []
        afters = (self._rules.moved(state, one.moved.target)[0] for one in found[:CONTENDERS])
        return found, [self._lookahead(steps).outlook(after) for after in afters]

    def gain_by_paying(self, state: State) -> float:
        """In tokens, on average."""
        seat, due = state.turn, state.piece.to_miss
        if state.home_seats:
            throws, home = self._throws(state), self._board.homes[seat]
            lucky = sum(home in self._rules.ends(state, seat, n) for n in throws) / len(throws)
            share = (_prize(state) + due) / (len(state.home_seats) + 1)
            return lucky * state.piece.returning * share - due
        paying = [self.turns_left(state, other) for other in range(len(state.pieces))]
        waiting = list(paying)
        for other in state.stack(state.piece.field):
            alone, held = self.turns_alone(state, other), state.pieces[other].to_miss
            paying[other], waiting[other] = alone + held * (other != seat), alone + max(held, due)
        pays, waits, prize = _chance(paying, seat), _chance(waiting, seat), _prize(state)
        return pays * (prize + due) - due - waits * prize

    def should_pay(self, state: State) -> bool:
        return self.gain_by_paying(state) > 0


def _bare(state: State) -> State:
    """Without what has no bearing on the choice of a move."""
    pieces = tuple(piece._replace(tokens=0) for piece in state.pieces)
    return state._replace(pieces=pieces, cashbox=0, throwers=(), turns=0, paid=False, trail=())


def _ranked_again(
    found: Sequence[Prospect], outlooks: Sequence[Outlook], shares: Sequence[float]
) -> list[Prospect]:
    """The moves that were played out change places among themselves, and stay ahead of the rest."""
    contenders = [
        one._replace(chance=one.chance + TRUST * (outlook.chance(shares) - one.chance))
        for one, outlook in zip(found, outlooks, strict=False)
    ]
    least = min((one.chance for one in contenders), default=1.0)
    rest = [one._replace(chance=min(one.chance, least)) for one in found[len(contenders) :]]
    return sorted(contenders, key=_merit) + rest


def _merit(one: Prospect) -> tuple[bool, float, float, int]:
    # Rounding lets equal moves keep their order, whatever the last bits are.
    return one.turns > 0, -round(one.chance, 12), one.turns, one.moved.steps_left


def _prize(state: State) -> int:
    return WIN * (len(state.pieces) - 1) + state.cashbox


def _revenge(after: State, moved: Moved) -> float:
    if moved.pins is None or moved.dots:
        return 0.0
    return REVENGE if after.pieces[moved.pins].returning == moved.returning else 0.0


def _has_moved(after: State, seat: int) -> bool:
    """In this round. Races are won by the round, so such a piece is home a round later."""
    starter, seats = after.starter or 0, len(after.pieces)
    return (seat - starter) % seats <= (after.turn - starter) % seats


def _chance(turns: Sequence[float], seat: int, extra: Sequence[float] = ()) -> float:
    """A lead counts for less while much of the race is left for luck."""
    spread = 0.3 + 0.3 * math.sqrt(min(turns))
    totals = [needed + more for needed, more in zip_longest(turns, extra, fillvalue=0.0)]
    least = min(totals)
    odds = [math.exp((least - total) / spread) for total in totals]
    return odds[seat] / sum(odds)
