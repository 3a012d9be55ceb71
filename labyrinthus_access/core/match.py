"""One game from its start: the list of actions, with seeded draws and undo."""

from collections import deque
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Generic

from .chance import pick
from .rules import Action, Bots, Event, Rules, S
from .seats import RANDOM_LEVEL, Seat

RECENT = 100
"""How many steps keep their states. Older ones are played again when they are needed."""


@dataclass(frozen=True)
class Step(Generic[S]):
    seat: int | None
    action: Action
    before: S
    after: S
    events: Sequence[Event]
    drawn: bool
    """Whether the action was a draw and not a choice."""


class Match(Generic[S]):
    def __init__(
        self, rules: Rules[S], seats: Sequence[Seat], seed: int, script: Sequence[int] = ()
    ) -> None:
        """The numbers of the script come up first, in place of chance. A tutorial has one."""
        self.rules = rules
        self.reseat(seats)
        self.seed = seed
        self.state = rules.start()
        self.actions: list[Action] = []
        self.recent: deque[Step[S]] = deque(maxlen=RECENT)
        self._draws = 0
        self.script = script

    def reseat(self, seats: Sequence[Seat]) -> None:
        self.seats = tuple(seats)
        self.people = [number for number, seat in enumerate(seats) if seat.bot is None]

    def fork(self) -> "Match[S]":
        """A copy to play ahead on, which gets the same draws."""
        other = copy(self)
        other.actions, other.recent = list(self.actions), self.recent.copy()
        return other

    @property
    def turn(self) -> int | None:
        return self.rules.turn(self.state)

    @property
    def draw_due(self) -> bool:
        return bool(self.rules.outcomes(self.state))

    @property
    def bot_to_act(self) -> bool:
        return self.turn is not None and self.turn not in self.people

    def apply(self, action: Action) -> Step[S]:
        after, events = self.rules.apply(self.state, action)
        step = Step(self.turn, action, self.state, after, events, self.draw_due)
        self.actions.append(action)
        self.recent.append(step)
        self.state = after
        self._draws += step.drawn
        return step

    def replay(self) -> list[Step[S]]:
        """Every step from the start. A long game is played again for it, so this is slow."""
        return list(self.recent if len(self.recent) == len(self.actions) else self._replayed())

    def _replayed(self) -> Iterator[Step[S]]:
        return map(Match(self.rules, self.seats, self.seed).apply, self.actions)

    def deal(self) -> None:
        """Shuffle the game, unless it has begun."""
        if not self.actions and (action := self.rules.deal(Random(f"{self.seed} deal"))):
            self.apply(action)

    def draw(self) -> Action:
        """The next draw. It depends on the seed and the count alone, so undo can't change it."""
        outcomes = self.rules.outcomes(self.state)
        if self._draws < len(self.script):
            return outcomes[self.script[self._draws] - 1]
        return pick(outcomes, Random(f"{self.seed} draw {self._draws}"))

    def forced(self) -> Action | None:
        """The only choice, when there is just one."""
        choices = self.rules.choices(self.state)
        return choices[0] if len(choices) == 1 else None

    def bot_action(self, bots: Bots[S]) -> Action:
        """What the bot whose turn it is does next."""
        if self.draw_due:
            return self.draw()
        choices = self.rules.choices(self.state)
        if len(choices) == 1:
            return choices[0]
        seat = self.turn
        assert seat is not None
        level = self.seats[seat].bot
        assert level is not None
        rng = Random(f"{self.seed} choice {len(self.actions)}")
        if level == RANDOM_LEVEL:
            return rng.choice(choices)
        return bots.choose(self.rules.view(self.state, seat), level, rng)

    def undo(self) -> list[Step[S]]:
        """Take back the last thing that a person did, and all since. Returns those steps.

        What they showed is hidden again by a further step. If the rules can't do that, they raise
        RevealedError, and nothing changes.
        """
        steps = list(self.recent) if any(map(self._by_person, self.recent)) else self.replay()
        index = next((at for at in reversed(range(len(steps))) if self._by_person(steps[at])), None)
        if index is None:
            return []
        undone = steps[index:]
        rng = Random(f"{self.seed} cover {self.actions}")
        hiding = self.rules.hide_again(undone[0].before, self.state, self.people, rng)
        del self.actions[-len(undone) :]
        self.recent = deque(steps[:index], maxlen=RECENT)
        self.state = undone[0].before
        self._draws -= sum(step.drawn for step in undone)
        if hiding:
            self.apply(hiding)
        return undone

    def _by_person(self, step: Step[S]) -> bool:
        """Whether a person drew or chose it, as opposed to a forced move or a shuffle."""
        if step.seat is None:
            return True
        if step.seat not in self.people:
            return False
        choices = self.rules.choices(step.before)
        return step.drawn or (len(choices) > 1 and step.action in choices)
