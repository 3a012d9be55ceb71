"""Counts what a choice cost and what a throw was worth, in turns of the race."""

from statistics import fmean

from labyrinthus_access.core.rules import Action

from ..rules.actions import PAY, WAIT, DoolhofRules
from ..rules.state import State
from ..rules.walks import THROWS
from .players import DoolhofBots
from .prospect import Prospect

# In turns. The counts are too rough to call a smaller loss a mistake.
SLACK = 0.25


class Accounts:
    def __init__(self, rules: DoolhofRules, bots: DoolhofBots) -> None:
        self._rules = rules
        self._bots = bots

    def costs(self, state: State) -> dict[Action, float]:
        """Of each choice, beside that of the strong bot. As good as that counts as 0."""
        if state.steps is None:
            costs = {PAY: 0.0, WAIT: self._waiting(state) if self._bots.should_pay(state) else 0.0}
        else:
            ranked = self._bots.ranked(state)
            best = self._behind(state, ranked[0])
            costs = {("move", one.moved.target): self._behind(state, one) - best for one in ranked}
            if state.home_seats and ranked[0].turns:
                # The last round is lost whatever the move.
                costs = dict.fromkeys(costs, 0.0)
        return {action: cost if cost > SLACK else 0.0 for action, cost in costs.items()}

    def luck(self, state: State, number: int) -> float:
        """How many turns a throw saves its thrower, beside the average throw."""
        ends = {throw: self._rules.ends(state, state.turn, throw) for throw in THROWS}
        needs = {field: self._needs(state, field) for field in set().union(*ends.values())}
        best = {throw: min(map(needs.__getitem__, fields)) for throw, fields in ends.items()}
        return fmean(best.values()) - best[number]

    def _behind(self, state: State, move: Prospect) -> float:
        """Being pinned costs about a turn."""
        return self._needs(state, move.moved.target) + move.risk

    def _needs(self, state: State, field: str) -> float:
        """The turns left after a move, less what a pin takes from the average rival."""
        after, moved = self._rules.moved(state, field)
        turns = self._bots.turns_left(after, state.turn)
        return turns if moved.pins is None else turns - self._delay(state, after, moved.pins)

    def _delay(self, before: State, after: State, rival: int) -> float:
        lost = self._bots.turns_left(after, rival) - self._bots.turns_left(before, rival)
        return lost / (len(before.pieces) - 1)

    def _waiting(self, state: State) -> float:
        """The turns missed, less those that the pieces beneath must miss too."""
        below = len(state.stack(state.piece.field)) - 1
        return state.piece.to_miss * (1 - below / max(len(state.pieces) - 1, 1))
