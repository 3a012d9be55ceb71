"""A game's rules as they hold in a puzzle: from a given position, for one seat, with no luck."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Generic

from labyrinthus_access.core.rules import Action, Event, Rules, S
from labyrinthus_access.games.challenges import Puzzle


class PosedRules(Generic[S]):
    def __init__(self, rules: Rules[S], puzzle: Puzzle[S]) -> None:
        self._rules = rules
        self._puzzle = puzzle

    def start(self) -> S:
        return self._puzzle.start

    def deal(self, rng: Random) -> None:
        return None

    def hide_again(self, restored: S, undone: S, people: Collection[int], rng: Random) -> None:
        return None

    def turn(self, state: S) -> int | None:
        return None if self._puzzle.is_over(state) else self._puzzle.seat

    def midway(self, state: S) -> bool:
        return not self._puzzle.is_over(state) and self._rules.midway(state)

    def outcomes(self, state: S) -> Sequence[Action]:
        return ()

    def choices(self, state: S) -> Sequence[Action]:
        return () if self._puzzle.is_over(state) else self._rules.choices(state)

    def may_choose(self, state: S, action: Action) -> bool:
        return not self._puzzle.is_over(state) and self._rules.may_choose(state, action)

    def play_on(self, state: S) -> None:
        return None

    def apply(self, state: S, action: Action) -> tuple[S, Sequence[Event]]:
        return self._puzzle.play(self._rules, state, action)

    def view(self, state: S, seat: int | None) -> S:
        return self._rules.view(state, seat)

    def winners(self, state: S) -> Sequence[int]:
        """The solver, however the attempt has ended. The puzzle judges that."""
        return (self._puzzle.seat,) if self._puzzle.is_over(state) else ()

    def turns_taken(self, state: S) -> int:
        return self._rules.turns_taken(state)
