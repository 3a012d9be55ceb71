"""What can happen in the Shifting Maze."""

from dataclasses import dataclass

from labyrinthus_access.core.rules import Event

from .geometry import Tile


@dataclass(frozen=True)
class Pushed(Event):
    seat: int
    at: str
    spare: Tile
    """The tile that went in."""

    out: Tile
    riders: tuple[tuple[int, int], ...]
    """Each seat whose piece was moved, with its new square."""


@dataclass(frozen=True)
class Walked(Event):
    seat: int
    origin: int
    target: int


@dataclass(frozen=True)
class Found(Event):
    seat: int
    treasure: str
    left: int


@dataclass(frozen=True)
class NextCard(Event):
    """Only its owner may hear this."""

    seat: int
    treasure: str


@dataclass(frozen=True)
class Won(Event):
    seat: int
    turns: int
