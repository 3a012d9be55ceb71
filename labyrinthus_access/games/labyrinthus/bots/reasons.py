"""Why one move is better than another: the largest part of the difference, and its evidence."""

from itertools import product
from typing import Literal, NamedTuple

from labyrinthus_access.core.grid import routes_from

from ..rules.actions import Move, Pieces, State, Team, is_out
from ..rules.board import DRAWS, SIX, WAITING
from .judge import Judge, rivals_of
from .threats import Threat, aims, stake, threats

CLOSE = 0.25
"""Moves that differ by no more draws than this count as equally good."""

SLIGHT = 0.05
"""A part of the difference that is smaller than this explains nothing."""

STRIDE = 0.5
"""The least that a piece must gain or lose for it to count as a step forward or back."""

Kind = Literal[
    "win",
    "ground",
    "trap",
    "spare",
    "numbers",
    "teamwork",
    "bump",
    "favour",
    "safety",
    "lift",
    "aim",
    "sequel",
    "even",
]
"""What the better move does.

- win: it takes the last piece out.
- ground: it leaves the pieces nearer to the exits.
- trap: it leaves fewer draws that would force a piece backward.
- spare: it keeps a piece where that can use up draws which would force another backward later.
- numbers: it leaves more draws that take a piece forward.
- teamwork: it lets the pieces share the later draws better.
- bump: it sets a rival back.
- favour: it spares a bump that would help a rival.
- safety: it leaves less to a rival's bump.
- lift: it stands where a rival's bump would be welcome.
- aim: it prepares a bump.
- sequel: it does better after one next draw, for another reason.
- even: nothing that is worth telling.
"""


class Reason(NamedTuple):
    kind: Kind
    seat: int = 0
    """Who would make the draws."""

    square: str = ""
    """Where the piece stands that it is about."""

    numbers: tuple[int, ...] = ()
    """The draws that it is about."""


class _Spare(NamedTuple):
    square: str
    numbers: tuple[int, ...]
    """The draws that are bad for another piece, now or further on, and harmless for this one."""

    use: float


class Comparison:
    """A better move beside a worse one, in one position."""

    def __init__(self, judge: Judge, state: State, best: Move, other: Move) -> None:
        self.state, self.best, self.other = state, best, other
        self._judge = judge
        self._seat = state.turn
        self.after_best = judge.movement.after(state.pieces, state.turn, best)
        self.after_other = judge.movement.after(state.pieces, state.turn, other)
        self.margin = judge.margin(state, best, other)
        self.reason = self._reason()

    def draws(self, team: Team) -> float:
        """What a team counts as needing in this race."""
        return self._judge.race_draws(team, len(rivals_of(self.state.pieces, self._seat)))

    def _reason(self) -> Reason:
        judge, state = self._judge, self.state
        if is_out(self.after_best[self._seat]):
            return Reason("even" if is_out(self.after_other[self._seat]) else "win")
        ahead, behind = judge.worth(state, self.best), judge.worth(state, self.other)
        parts = [
            (round(ahead.pace - behind.pace, 4), self._pace),
            (round(ahead.setback - behind.setback, 4), self._setback),
            (round(ahead.sequel - behind.sequel, 4), self._sequel),
        ]
        for size, explain in sorted(parts, key=lambda part: -part[0]):
            if size > SLIGHT and (reason := explain()):
                return reason
        # The table of a duel sees further than one draw, and so it also values a bump to come.
        chances = [judge.duel_chance(state, move) or 0.0 for move in (self.best, self.other)]
        if chances[0] - chances[1] > 0.001:
            return self._safety() or self._aim() or Reason("even")
        return Reason("even")

    def _pace(self) -> Reason:
        judge = self._judge
        better, worse = self.after_best[self._seat], self.after_other[self._seat]
        ground = judge.gain(worse, better)
        # A short stride can't account for a large difference.
        if ground > max(STRIDE, round(self.draws(worse) - self.draws(better), 4) / 2):
            return Reason("ground")
        kept, sprung = trapping(judge, better), trapping(judge, worse)
        if len(sprung) > len(kept):
            return Reason("trap")
        if spare := self._spare(better, worse):
            return spare
        if ground > STRIDE:
            return Reason("ground")
        if len(advancing(judge, better)) > len(advancing(judge, worse)):
            return Reason("numbers")
        return Reason("teamwork")

    def _spare(self, better: Team, worse: Team) -> Reason | None:
        kept, lost = (_spares(self._judge, team) for team in (better, worse))
        if sum(spare.use for spare in kept) <= sum(spare.use for spare in lost) + SLIGHT:
            return None
        spare = max(kept, key=lambda spare: (spare.square not in worse, spare.use))
        return Reason("spare", self._seat, spare.square, spare.numbers)

    def _setback(self) -> Reason:
        hurt = self._harm(self.after_best) > -self._harm(self.after_other)
        return Reason("bump" if hurt else "favour")

    def _harm(self, after: Pieces) -> float:
        """The draws that the rivals have lost."""
        before, left = self.state.pieces, self.draws
        return round(
            sum(left(after[s]) - left(before[s]) for s in rivals_of(before, self._seat)), 4
        )

    def _sequel(self) -> Reason | None:
        found = self._aim() if self.state.draw == SIX else self._safety() or self._lift()
        return found or self._telling_draw()

    def _telling_draw(self) -> Reason | None:
        """The next draw after which the two moves are furthest apart."""
        judge, me = self._judge, self._seat
        rivals = rivals_of(self.state.pieces, me)
        racing = [me, *rivals]

        def gap(drawn: tuple[int, int]) -> float:
            ahead, behind = (
                judge.lead(judge.reply(after, *drawn, racing), me, racing)
                for after in (self.after_best, self.after_other)
            )
            return round(ahead - behind, 4)

        seat, draw = max(product([me] if self.state.draw == SIX else rivals, DRAWS), key=gap)
        return Reason("sequel", seat, numbers=(draw,)) if self.margin > CLOSE else None

    def _threats(self) -> tuple[list[Threat], list[Threat]]:
        movement = self._judge.movement
        return (
            threats(movement, self.after_best, self._seat),
            threats(movement, self.after_other, self._seat),
        )

    def _safety(self) -> Reason | None:
        spared, risked = self._threats()
        return self._outweighing("safety", risked, spared)

    def _lift(self) -> Reason | None:
        return self._outweighing("lift", *self._threats(), sign=-1)

    def _aim(self) -> Reason | None:
        movement = self._judge.movement
        taken, missed = (aims(movement, p, self._seat) for p in (self.after_best, self.after_other))
        return self._outweighing("aim", taken, missed)

    def _outweighing(
        self, kind: Kind, these: list[Threat], those: list[Threat], sign: int = 1
    ) -> Reason | None:
        """The weightiest threat that only the first list has, if that list weighs more."""

        def weight(threat: Threat) -> float:
            return max(0.0, sign * stake(self._judge, threat))

        if sum(map(weight, these)) <= sum(map(weight, those)) + SLIGHT:
            return None
        return Reason(kind, *max((one for one in these if one not in those), key=weight))


def _best_gain(judge: Judge, team: Team, draw: int) -> float:
    movement = judge.movement
    afters = (movement.after((team,), 0, move)[0] for move in movement.moves(team, draw))
    return max((judge.gain(team, after) for after in afters), default=0.0)


def trapping(judge: Judge, team: Team) -> list[int]:
    """The draws with which every move of a team loses ground."""
    return [draw for draw in DRAWS if _best_gain(judge, team, draw) < -STRIDE]


def advancing(judge: Judge, team: Team) -> list[int]:
    """The draws with which a team can gain ground."""
    return [draw for draw in DRAWS if _best_gain(judge, team, draw) > STRIDE]


def strides(judge: Judge, square: str) -> list[int]:
    """The draws that a piece waits for: those that gain at least half as much as its best one."""
    gains = {draw: _best_gain(judge, (square,), draw) for draw in DRAWS}
    return [draw for draw, gain in gains.items() if gain >= max(gains.values()) / 2]


def _spares(judge: Judge, team: Team) -> list[_Spare]:
    """The pieces that can use up the bad draws of the others."""
    movement, spares = judge.movement, []
    for index, square in enumerate(team):
        # A waiting piece will have the moves of the entrance, but only if it enters with a 1.
        stand, part = (movement.board.entrance, 0.5) if square == WAITING else (square, 1.0)
        ahead = _traps_ahead(judge, team[:index] + team[index + 1 :])
        numbers = tuple(
            draw
            for draw in sorted(ahead)
            if movement.targets[stand][draw] and abs(_best_gain(judge, (stand,), draw)) <= STRIDE
        )
        if numbers:
            use = part * sum(1 / ahead[draw] for draw in numbers)
            spares.append(_Spare(square, numbers, round(use, 4)))
    return spares


def _traps_ahead(judge: Judge, team: Team) -> dict[int, int]:
    """Each draw that can force one of these pieces backward, and in how many moves at the least."""
    targets, traps = judge.movement.targets, dict[int, int]()

    def forward(square: str) -> list[str]:
        reached = (to for way in targets[square].values() for to in way if to in targets)
        return [to for to in reached if judge.gain((square,), (to,)) > STRIDE]

    for piece in team:
        for square, route in routes_from(piece, forward).items():
            for draw in trapping(judge, (square,)):
                traps[draw] = min(traps.get(draw, len(route)), len(route))
    return traps
