"""The maze as bitboards, in one lane or many, and what is connected in it."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from .geometry import (
    FULL,
    GRIDS,
    LETTERS,
    OPPOSITE,
    SPARE,
    STRIDE,
    Entry,
    Grid,
    Tile,
    bits,
    open_sides,
    places_in,
    turnings,
)
from .lanes import Fan, fan, spread

_HAS_RIGHT = bits(FULL.squares) ^ bits(FULL.columns[-1])
_HAS_BELOW = bits(FULL.squares) ^ bits(FULL.lines[-1])
_TILES = ["".join(s for at, s in enumerate(LETTERS) if number >> at & 1) for number in range(16)]


class Maze(NamedTuple):
    sides: tuple[int, ...]
    """For up, right, down and left, the places whose tile is open on that side."""

    size: int
    lanes: int = 1

    @classmethod
    def of(cls, tiles: Sequence[Tile]) -> "Maze":
        """The maze with these tiles on its squares, and the last one as the spare."""
        grid = GRIDS[isqrt(len(tiles))]
        lying = list(zip(grid.places, tiles, strict=True))
        sides = (bits(place for place, tile in lying if side in tile) for side in LETTERS)
        return cls(tuple(sides), grid.size)

    @property
    def grid(self) -> Grid:
        return GRIDS[self.size]

    def tile(self, place: int) -> Tile:
        up, right, down, left = [side >> place & 1 for side in self.sides]
        return _TILES[up | right << 1 | down << 2 | left << 3]

    def fanned(self, pushes: Fan) -> "Maze":
        sides = pushes.sides([pushes.copied(side) for side in self.sides])
        return Maze(sides, self.size, pushes.lanes)

    def pushed(self, entry: Entry, spare: Tile) -> "Maze":
        return self.fanned(fan(((entry, turnings(self.tile(SPARE)).index(spare)),), 1))

    def reach(self, starts: int) -> int:
        """All that is connected to these places."""
        up, right, down, left = self.sides
        across = right & left >> 1 & spread(_HAS_RIGHT, self.lanes)
        below = down & up >> STRIDE & spread(_HAS_BELOW, self.lanes)
        reached, before = starts, -1
        while reached != before:
            before = reached
            # The addition carries along each row of open sides, to its right end in one go.
            reached |= (reached & across) + across ^ across
            reached |= (reached & below) << STRIDE
            reached |= reached >> 1 & across
            reached |= reached >> STRIDE & below
        return reached

    def region(self, place: int) -> list[int]:
        return list(places_in(self.reach(1 << place)))

    def ways_out(self, square: int) -> dict[str, int]:
        """The squares that a piece can step onto, by their side."""
        beside = {side: self.grid.neighbour(square, side) for side in open_sides(self.tile(square))}
        return {
            side: there
            for side, there in beside.items()
            if there is not None and OPPOSITE[side] in open_sides(self.tile(there))
        }
