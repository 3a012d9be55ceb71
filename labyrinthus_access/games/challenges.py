"""What a game brings for those who want more: puzzles, a review, and its stages of the journey."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, NamedTuple

from labyrinthus_access.core.match import Step
from labyrinthus_access.core.rules import Action, Event, Options, Rules, S
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message

MOMENTS = 3
"""How many moments a review offers to try again."""


class Puzzle(ABC, Generic[S]):
    """A position with a task. It is played as an ordinary game in which only one seat acts."""

    options: Options
    """They set up the game, with the assistance that suits the task."""

    seats: int
    seat: int = 0
    start: S
    """A choice of that seat is due here, and in each later state until the attempt is over."""

    solution: Sequence[Action]

    def play(self, rules: Rules[S], state: S, action: Action) -> tuple[S, Sequence[Event]]:
        """The next state, and the events to tell. A task of several turns keeps the turn here."""
        return rules.apply(state, action)

    @abstractmethod
    def is_over(self, state: S) -> bool:
        """Whether the attempt has ended, well or badly."""

    @abstractmethod
    def is_solved(self, actions: Sequence[Action]) -> bool:
        """Whether an attempt that has ended did the task."""

    @abstractmethod
    def task(self, audience: Audience) -> list[Message]:
        """What to do, and the facts that are needed to begin."""

    def progress(self, audience: Audience, state: S) -> list[Message]:
        """What to add after a move that leaves the attempt open, such as the turns that remain."""
        return []

    @abstractmethod
    def clues(self, audience: Audience) -> list[Message]:
        """One for each hint that is asked for. Each gives away more than the one before."""

    @abstractmethod
    def why_not(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        """What went wrong in a failed attempt. It keeps the answer back, for another try."""

    @abstractmethod
    def explanation(self, audience: Audience) -> list[Message]:
        """The answer, and why it is right."""

    def praise(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        """Why a successful attempt was right. It may differ from the solution."""
        return self.explanation(audience)


class MadePuzzle(Puzzle[S]):
    """One that is made from a level and a seed, and is the same on every computer."""

    @abstractmethod
    def position(self) -> dict[str, Any]:
        """As ``analyse`` reads it, with further fields for the task where it needs any."""


class Moment(NamedTuple):
    """A choice in a played game that could have been better."""

    turn: int
    """Which of the player's own turns it was, counted from 1 in the review's unit."""

    cost: float
    played: Callable[[Audience], str]
    """A sentence on what the player did. It keeps the better move back."""

    puzzle: Puzzle[Any]


class Review(NamedTuple):
    """One player's game. Costs and luck are counted in draws or in turns of the race."""

    unit: Literal["draws", "turns"]
    choices: int
    """How many real choices there were."""

    sound: int
    """How many of them were the best, or as good as the best."""

    cost: float
    """Of all the choices together."""

    luck: float
    """How far chance put the player ahead of the rivals, or alone, ahead of an average game."""

    moments: Sequence[Moment]
    """The costliest few, the worst first."""


class Stage(NamedTuple):
    """A step of the journey: a few puzzles, or else a game against the chapter's rival."""

    title: str
    idea: str
    """The one thing that it teaches. A command's name in braces stands for its key or its word."""

    puzzles: Sequence[Callable[[], Puzzle[Any]]] = ()
    options: Options | None = None
    """Those of the game, where there are no puzzles."""


class Challenges(NamedTuple):
    puzzle: Callable[[int, int], MadePuzzle[Any]]
    """Takes a level and a seed."""

    review: Callable[[Any, Sequence[Step[Any]], int], Review]
    """Takes a game's kit, its steps from the start, which may stop short of the end, and a seat."""

    stages: Sequence[Stage]
    """Two for each chapter of the journey: the puzzles, and then the game."""
