"""What can happen in Labyrinthus. Nothing in this game is secret."""

from dataclasses import dataclass

from labyrinthus_access.core.rules import Event


@dataclass(frozen=True)
class Drew(Event):
    seat: int
    number: int
    can_move: bool


@dataclass(frozen=True)
class Moved(Event):
    seat: int
    origin: str
    target: str


@dataclass(frozen=True)
class Bumped(Event):
    seat: int
    by: int
    origin: str
    target: str
    arriving: bool
    """True for the piece that just arrived, when the rule sends everyone back."""


@dataclass(frozen=True)
class DrawsAgain(Event):
    seat: int


@dataclass(frozen=True)
class Finished(Event):
    seat: int
    place: int
    draws: int
