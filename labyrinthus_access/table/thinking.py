"""The bots think out their turns ahead of time, on a copy of the match."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.rules import Action, Bots
from labyrinthus_access.core.scheduler import Outcome, Scheduler

TURNS_AHEAD = 12
"""Keeps each spell of thinking short where bots play among themselves."""

Turn = list[Action]


def _plan(match: Match[Any], bots: Bots[Any]) -> deque[Turn]:
    """The bots' turns up to a person's. This runs off the interface's thread."""
    turns: deque[Turn] = deque()
    while match.bot_to_act and len(turns) < TURNS_AHEAD:
        turn = [match.apply(match.bot_action(bots)).action]
        while match.rules.midway(match.state):
            turn.append(match.apply(match.bot_action(bots)).action)
        turns.append(turn)
    return turns


class Thinking:
    """A turn depends on the seed and the position alone, so thinking early changes no game."""

    def __init__(self, scheduler: Scheduler, on_ready: Callable[[], None]) -> None:
        self._scheduler = scheduler
        self._on_ready = on_ready
        self._under_way: Match[Any] | None = None
        self._outcome: Outcome[deque[Turn]] | None = None

    def start(self, match: Match[Any], bots: Bots[Any]) -> None:
        """Does nothing if no bot is to act, or if its turn is in hand already."""
        if match.bot_to_act and self._under_way is None and self._outcome is None:
            self._under_way = fork = match.fork()
            self._scheduler.run(partial(_plan, fork, bots), partial(self._finish, fork))

    def _finish(self, fork: Match[Any], outcome: Outcome[deque[Turn]]) -> None:
        if fork is self._under_way:
            self._under_way, self._outcome = None, outcome
            self._on_ready()

    def next_turn(self) -> Turn | None:
        """None until it is ready. If a bot has failed, this raises its error, once."""
        outcome, self._outcome = self._outcome, None
        if outcome is None:
            return None
        turns = outcome()
        turn = turns.popleft()
        self._outcome = outcome if turns else None
        return turn

    def forget(self) -> None:
        """Drop all that was thought about a position that has been undone."""
        self._under_way = self._outcome = None
