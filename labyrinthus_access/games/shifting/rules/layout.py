"""What is in the box of each size: the fixed and the loose tiles, the treasures, and the homes."""

from collections.abc import Sequence
from typing import NamedTuple

from .geometry import FULL, GRIDS, Grid, Tile

TREASURES = (
    *("apple", "cake", "cloud", "comet", "drum", "fish", "frog", "honey"),
    *("horse", "igloo", "koala", "lemon", "moon", "panda", "pearl", "piano"),
    *("pizza", "radio", "robot", "scarf", "sofa", "tiger", "tulip", "zebra"),
)
"""Their names in saved games. The fixed tiles take the first ones, in reading order."""

_LOOSE_KINDS = (("NS", False), ("NE", False), ("NE", True), ("NEW", True))
"""Each shape of loose tile, and whether it holds a treasure."""


class BoxTile(NamedTuple):
    shape: Tile
    treasure: str | None = None
    number: int | None = None
    """What a loose tile is called in saved games, and on a printed set with numbered tiles."""


class Box:
    def __init__(self, grid: Grid, fixed_shapes: str, loose_counts: Sequence[int]) -> None:
        self.grid, unused = grid, iter(TREASURES)
        squares = [square for line in grid.lines[::2] for square in line[::2]]
        self.fixed = {
            at: BoxTile(shape, None if at in grid.corners else next(unused))
            for at, shape in zip(squares, fixed_shapes.split(), strict=True)
        }
        counted = zip(_LOOSE_KINDS, loose_counts, strict=True)
        kinds = [kind for kind, count in counted for _tile in range(count)]
        self.loose = tuple(
            BoxTile(shape, next(unused) if holds else None, number)
            for number, (shape, holds) in enumerate(kinds, start=1)
        )
        self.loose_places = tuple(place for place in grid.places if place not in self.fixed)
        self.treasures = TREASURES[: len(TREASURES) - len(list(unused))]


BOXES = {
    3: Box(GRIDS[3], "ES SW  NE NW", (2, 0, 3, 1)),
    5: Box(GRIDS[5], "ES ESW SW  NES NEW NSW  NE NEW NW", (6, 4, 4, 3)),
    7: Box(FULL, "ES ESW ESW SW  NES NES ESW NSW  NES NEW NSW NSW  NE NEW NEW NW", (12, 10, 6, 6)),
}
NO_TILE = BoxTile("")
"""Lies on the places that are outside a small maze."""


def homes(grid: Grid, seats: int) -> tuple[int, ...]:
    """Clockwise from a1, except that two players take opposite corners."""
    return grid.corners[::2] if seats == 2 else grid.corners[:seats]
