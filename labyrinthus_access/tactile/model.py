"""What a game hands over to be printed. Every format is made from this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .sheet import Point, Shape

Corner = tuple[int, int]
"""A crossing of the grid, from (0, 0) at the top left. It also names the square below and right."""

Wall = tuple[Corner, Corner]


class Look(NamedTuple):
    """How squares are drawn in one format."""

    size: Point
    braille: bool
    lift: float = 0.0
    """How far a square's content moves up, to leave room for the holes that hold pieces."""


class Square(NamedTuple):
    draw: Callable[[Look], list[Shape]]
    """Its content, around (0, 0)."""

    floor: str
    sign: str
    """Its content in at most four braille cells."""

    holds: int
    """How many pieces it needs room for."""


class KeyItem(NamedTuple):
    draw: Callable[[Look], list[Shape]]
    symbol: str
    meaning: str


class Chapter(NamedTuple):
    title: str
    paragraphs: Sequence[str]


@dataclass(frozen=True)
class PrintSet:
    title: str
    caption: str
    """The heading of the board's sheets."""

    columns: int
    lines: int
    least_size: Point
    """The smallest square in which fingers can still read the content."""

    squares: Mapping[Corner, Square]
    walls: frozenset[Wall]
    """Each is one square long, and runs right or down."""

    key: Sequence[KeyItem]
    sign_key: Sequence[str]
    """What the squares' braille signs mean."""

    rules: Chapter
    reference: Chapter
    """What to look up during play."""

    listing: Chapter
    """The board in words."""

    players: int
    pieces_each: int
    dominoes: Sequence[Sequence[tuple[int, int]]]


def key_in_words(title: str, items: Sequence[KeyItem]) -> Chapter:
    return Chapter(title, [f"{item.symbol}: {item.meaning}." for item in items])


def wall_runs(walls: frozenset[Wall]) -> list[Wall]:
    """The walls, joined into straight runs."""
    runs = []
    for start, end in sorted(walls):
        across, down = end[0] - start[0], end[1] - start[1]
        if ((start[0] - across, start[1] - down), start) not in walls:
            while (end, (end[0] + across, end[1] + down)) in walls:
                end = (end[0] + across, end[1] + down)
            runs.append((start, end))
    return runs
