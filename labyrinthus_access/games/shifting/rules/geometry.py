"""The squares of the board, the shapes of tiles, and the twelve ways to push.

A place is a number: the squares count from 0 at a1 along each line, and the spare comes last.
A set of places is an integer with one bit for each.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from labyrinthus_access.core.grid import SIDES, square_at

SIZE = 7
SPARE = SIZE * SIZE
SQUARES = range(SPARE)
NAMES = (*(square_at(at % SIZE + 1, at // SIZE + 1) for at in SQUARES), "spare")
PLACES = {name: place for place, name in enumerate(NAMES)}

Tile = str
"""A tile's open sides, in the order NESW."""

LETTERS = "NESW"
LETTER_OF = dict(zip(SIDES, LETTERS, strict=True))
OPPOSITE = {"up": "down", "right": "left", "down": "up", "left": "right"}
STEPS = {side: across + SIZE * down for side, (across, down) in SIDES.items()}


def bits(places: Iterable[int]) -> int:
    return sum(1 << place for place in set(places))


def places_in(found: int) -> Iterator[int]:
    while found:
        lowest = found & -found
        yield lowest.bit_length() - 1
        found ^= lowest


def offset(origin: int, target: int) -> tuple[int, int]:
    """How far the target lies to the right and down."""
    return target % SIZE - origin % SIZE, target // SIZE - origin // SIZE


def distance(one: int, other: int) -> int:
    """In squares, as if there were no walls."""
    return sum(map(abs, offset(one, other)))


def neighbour(square: int, side: str) -> int | None:
    there = square + STEPS[side]
    return there if there in SQUARES and offset(square, there) == SIDES[side] else None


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
        return ENTRIES[NAMES[self.squares[-1]]]


def _entry(name: str, direction: str) -> Entry:
    return Entry(name, direction, tuple(PLACES[name] + at * STEPS[direction] for at in range(SIZE)))


ENTRIES = {
    entry.name: entry
    for entry in (
        *(_entry(f"{c}{line}", way) for c in "bdf" for line, way in ((1, "down"), (7, "up"))),
        *(
            _entry(f"{c}{line}", way)
            for line in "246"
            for c, way in (("a", "right"), ("g", "left"))
        ),
    )
}


def allowed_entries(forbidden: str | None) -> list[Entry]:
    return [entry for name, entry in ENTRIES.items() if name != forbidden]


def ridden(square: int, entry: Entry) -> int:
    """Where a push leaves a piece. One that is pushed off lands on the tile that went in."""
    line = entry.squares
    return line[(line.index(square) + 1) % SIZE] if square in line else square


def carried(place: int, entry: Entry) -> int:
    """Where a push leaves a tile."""
    if place == SPARE:
        return entry.squares[0]
    return SPARE if place == entry.squares[-1] else ridden(place, entry)
