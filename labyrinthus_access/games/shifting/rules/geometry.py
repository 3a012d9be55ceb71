"""The squares of a maze, the shapes of tiles, and the ways to push.

A place is a number: the squares count from 0 at a1 along each line of the full maze, and the spare
comes last. A smaller maze is the top left of the full one, so a square has the same number in all.
A set of places is an integer with one bit for each.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from labyrinthus_access.core.grid import SIDES, square_at

STRIDE = 7
SPARE = STRIDE * STRIDE
NAMES = (*(square_at(at % STRIDE + 1, at // STRIDE + 1) for at in range(SPARE)), "spare")
PLACES = {name: place for place, name in enumerate(NAMES)}

Tile = str
"""A tile's open sides, in the order NESW."""

LETTERS = "NESW"
LETTER_OF = dict(zip(SIDES, LETTERS, strict=True))
OPPOSITE = {"up": "down", "right": "left", "down": "up", "left": "right"}
STEPS = {side: across + STRIDE * down for side, (across, down) in SIDES.items()}


def bits(places: Iterable[int]) -> int:
    return sum(1 << place for place in set(places))


def places_in(found: int) -> Iterator[int]:
    while found:
        lowest = found & -found
        yield lowest.bit_length() - 1
        found ^= lowest


def offset(origin: int, target: int) -> tuple[int, int]:
    """How far the target lies to the right and down."""
    return target % STRIDE - origin % STRIDE, target // STRIDE - origin // STRIDE


def distance(one: int, other: int) -> int:
    """In squares, as if there were no walls."""
    return sum(map(abs, offset(one, other)))


def tile_with(sides: Iterable[str]) -> Tile:
    letters = {LETTER_OF[side] for side in sides}
    return "".join(letter for letter in LETTERS if letter in letters)


def open_sides(tile: Tile) -> list[str]:
    return [side for side in SIDES if LETTER_OF[side] in tile]


def turned(tile: Tile, quarters: int) -> Tile:
    """The tile after quarter turns clockwise."""
    return "".join(new for at, new in enumerate(LETTERS) if LETTERS[(at - quarters) % 4] in tile)


@cache
def turnings(tile: Tile) -> tuple[Tile, ...]:
    """Each different way that the tile can lie, from the present one clockwise."""
    return tuple(dict.fromkeys(turned(tile, quarters) for quarters in range(4)))


@dataclass(frozen=True, eq=False)
class Entry:
    """A square where the spare can go in."""

    name: str
    direction: str
    squares: tuple[int, ...]
    """The line that slides, from the entry to the square whose tile comes out."""

    @property
    def opposite(self) -> "Entry":
        return GRIDS[len(self.squares)].entries[NAMES[self.squares[-1]]]

    @property
    def line(self) -> str:
        """The letter of the column that slides, or the number of the line."""
        return self.name[0 if self.is_column else 1]

    @property
    def is_column(self) -> bool:
        return self.direction in ("up", "down")


Push = tuple[Entry, int]
"""Where the spare goes in, and its quarter turns before that."""


class Grid:
    """The squares of a maze of one size. Every second column and line slides."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.lines = [tuple(range(at * STRIDE, at * STRIDE + size)) for at in range(size)]
        self.columns = list(zip(*self.lines, strict=True))
        self.squares = tuple(square for line in self.lines for square in line)
        self.places = (*self.squares, SPARE)
        top, bottom = self.lines[0], self.lines[-1]
        self.corners = (top[0], top[-1], bottom[-1], bottom[0])
        self.entries = {
            NAMES[squares[0]]: Entry(NAMES[squares[0]], direction, squares)
            for rows, way in ((self.columns, "down"), (self.lines, "right"))
            for row in rows[1::2]
            for direction, squares in ((way, row), (OPPOSITE[way], row[::-1]))
        }
        self.pushes: tuple[Push, ...] = tuple(
            (entry, quarters) for entry in self.entries.values() for quarters in range(4)
        )

    def neighbour(self, square: int, side: str) -> int | None:
        there = square + STEPS[side]
        return there if there in self.squares and offset(square, there) == SIDES[side] else None

    def entries_through(self, square: int) -> list[Entry]:
        """The pushes that move this square's tile. A fixed one has none."""
        return [entry for entry in self.entries.values() if square in entry.squares]

    def allowed_entries(self, forbidden: str | None) -> list[Entry]:
        return [entry for name, entry in self.entries.items() if name != forbidden]


GRIDS = {size: Grid(size) for size in (3, 5, 7)}
FULL = GRIDS[STRIDE]


def ridden(square: int, entry: Entry) -> int:
    """Where a push leaves a piece. One that is pushed off lands on the tile that went in."""
    line = entry.squares
    return line[(line.index(square) + 1) % len(line)] if square in line else square


def carried(place: int, entry: Entry) -> int:
    """Where a push leaves a tile."""
    if place == SPARE:
        return entry.squares[0]
    return SPARE if place == entry.squares[-1] else ridden(place, entry)
