"""What all puzzles in a maze share: the turn stays with the solver, and the answer is a plan."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from labyrinthus_access.core.rules import Action, Event, Options, Rules
from labyrinthus_access.games.challenges import Puzzle
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message

from ..bots.solver import Turn
from ..rules.actions import push_action, walk_action
from ..rules.events import NextCard, Won
from ..rules.geometry import PLACES
from ..rules.state import State
from ..speech.words import Words
from .telling import PlanWords


class Played(NamedTuple):
    before: State
    turn: Turn


def turns_in(start: State, actions: Sequence[Action]) -> list[Turn]:
    """The whole turns that these actions make up."""
    pushes = [action for action in actions if action[0] == "push"]
    walks = [action for action in actions if action[0] == "walk"]
    return [
        Turn(start.grid.entries[str(at)], str(spare), PLACES[str(to)])
        for (_push, at, spare), (_walk, to) in zip(pushes, walks, strict=False)
    ]


def played(start: State, turns: Sequence[Turn]) -> Iterator[Played]:
    """Each turn with the board before it, if nobody else pushes."""
    for turn in turns:
        yield Played(start, turn)
        start = start.pushed(turn.entry, turn.spare).walked(turn.to)._replace(walking=False)


class MazePuzzle(Puzzle[State]):
    def __init__(self, options: Options, start: State, plan: Sequence[Turn]) -> None:
        self.options = options
        self.start = start._replace(posed=True)
        self.seats, self.seat = len(start.pieces), start.turn
        self.plan = plan
        self.solution = [
            action
            for entry, spare, to in plan
            for action in (push_action(entry, spare), walk_action(to))
        ]

    def play(
        self, rules: Rules[State], state: State, action: Action
    ) -> tuple[State, Sequence[Event]]:
        after, events = rules.apply(state, action)
        told = [event for event in events if not isinstance(event, NextCard | Won)]
        return after._replace(turn=self.seat), told

    def turns_left(self, state: State) -> int:
        return len(self.plan) - (state.turns - self.start.turns)

    def is_over(self, state: State) -> bool:
        return not self.turns_left(state) or state.found != self.start.found

    def words(self, audience: Audience) -> Words:
        return Words(audience, self.start.grid)

    def clues(self, audience: Audience) -> list[Message]:
        told = PlanWords(self.words(audience))
        first = told.clues(self.start, self.plan[0], is_only=len(self.plan) == 1)
        return [*first, *self.steps(audience, self.plan)]

    def steps(self, audience: Audience, turns: Sequence[Turn]) -> list[Message]:
        """Each turn in full."""
        told = PlanWords(self.words(audience))
        return [
            told.step(before, turn, number if len(turns) > 1 else None)
            for number, (before, turn) in enumerate(played(self.start, turns), start=1)
        ]
