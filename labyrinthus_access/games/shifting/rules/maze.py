"""The maze as bitboards, in one lane or many, and what is connected in it."""

from collections.abc import Sequence
from typing import NamedTuple

from .geometry import (
    LETTERS,
    OPPOSITE,
    SIZE,
    SPARE,
    SQUARES,
    Entry,
    Tile,
    bits,
    neighbour,
    open_sides,
    places_in,
    turnings,
)
from .lanes import Fan, fan, spread

_HAS_RIGHT = bits(square for square in SQUARES if square % SIZE < SIZE - 1)
_HAS_BELOW = bits(SQUARES[:-SIZE])
_TILES = ["".join(s for at, s in enumerate(LETTERS) if number >> at & 1) for number in range(16)]


class Maze(NamedTuple):
    sides: tuple[int, ...]
    """For up, right, down and left, the places whose tile is open on that side."""

    lanes: int = 1

    @classmethod
    def of(cls, tiles: Sequence[Tile]) -> "Maze":
        """The maze with these tiles on its squares, and the last one as the spare."""
        return cls(
            tuple(bits(at for at, tile in enumerate(tiles) if side in tile) for side in LETTERS)
        )

    def tile(self, place: int) -> Tile:
        up, right, down, left = [side >> place & 1 for side in self.sides]
        return _TILES[up | right << 1 | down << 2 | left << 3]

    def fanned(self, pushes: Fan) -> "Maze":
        return Maze(pushes.sides([pushes.copied(side) for side in self.sides]), pushes.lanes)

    def pushed(self, entry: Entry, spare: Tile) -> "Maze":
        return self.fanned(fan(((entry, turnings(self.tile(SPARE)).index(spare)),), 1))

    def reach(self, starts: int) -> int:
        """All that is connected to these places."""
        up, right, down, left = self.sides
        across = right & left >> 1 & spread(_HAS_RIGHT, self.lanes)
        below = down & up >> SIZE & spread(_HAS_BELOW, self.lanes)
        reached, before = starts, -1
        while reached != before:
            before = reached
            # The addition carries along each row of open sides, to its right end in one go.
            reached |= (reached & across) + across ^ across
            reached |= (reached & below) << SIZE
            reached |= reached >> 1 & across
            reached |= reached >> SIZE & below
        return reached

    def region(self, place: int) -> list[int]:
        return list(places_in(self.reach(1 << place)))

    def ways_out(self, square: int) -> dict[str, int]:
        """The squares that a piece can step onto, by their side."""
        beside = {side: neighbour(square, side) for side in open_sides(self.tile(square))}
        return {
            side: there
            for side, there in beside.items()
            if there is not None and OPPOSITE[side] in open_sides(self.tile(there))
        }
