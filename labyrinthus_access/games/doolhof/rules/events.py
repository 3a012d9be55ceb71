"""What can happen in Doolhof. Nothing in this game is secret."""

from dataclasses import dataclass

from labyrinthus_access.core.rules import Event


@dataclass(frozen=True)
class Threw(Event):
    seat: int
    number: int
    purpose: str
    """For the "start", for the steps of the "relay" race, or for a "move"."""


@dataclass(frozen=True)
class Led(Event):
    """The highest throws for the start. A single seat starts, and several throw again."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Paid(Event):
    seat: int
    tokens: int


@dataclass(frozen=True)
class Moved(Event):
    seat: int
    origin: str
    target: str
    steps_left: int
    """To the goal, or once the piece has stood there, to its home."""

    returning: bool
    pins: int | None
    dots: int
    steps: int
    """Those that the piece had to use."""


@dataclass(frozen=True)
class Missed(Event):
    seat: int
    pinned_by: int | None
    """None when the turn is missed on dots."""


@dataclass(frozen=True)
class Shared(Event):
    seats: tuple[int, ...]
    each: int
    left: int
