"""What is in the box: the fixed and the loose tiles, the treasures, and the homes."""

from typing import NamedTuple

from .geometry import PLACES, SPARE, Tile

TREASURES = (
    *("apple", "cake", "cloud", "comet", "drum", "fish", "frog", "honey"),
    *("horse", "igloo", "koala", "lemon", "moon", "panda", "pearl", "piano"),
    *("pizza", "radio", "robot", "scarf", "sofa", "tiger", "tulip", "zebra"),
)
"""Their names in saved games. The first half lie on fixed tiles, in reading order."""

_FIXED_LINES = {
    1: "ES ESW ESW SW",
    3: "NES NES ESW NSW",
    5: "NES NEW NSW NSW",
    7: "NE NEW NEW NW",
}
CORNERS = tuple(PLACES[name] for name in ("a1", "g1", "g7", "a7"))


class BoxTile(NamedTuple):
    shape: Tile
    treasure: str | None = None
    number: int | None = None
    """What a loose tile is called in saved games, and on a printed set with numbered tiles."""


def _box() -> tuple[dict[int, BoxTile], tuple[BoxTile, ...]]:
    treasures = iter(TREASURES)
    shapes = {
        PLACES[f"{column}{line}"]: shape
        for line, names in _FIXED_LINES.items()
        for column, shape in zip("aceg", names.split(), strict=True)
    }
    fixed = {
        at: BoxTile(shape, None if at in CORNERS else next(treasures))
        for at, shape in shapes.items()
    }
    kinds = [("NS", False)] * 12 + [("NE", False)] * 10 + [("NE", True)] * 6 + [("NEW", True)] * 6
    loose = tuple(
        BoxTile(shape, next(treasures) if holds else None, number)
        for number, (shape, holds) in enumerate(kinds, start=1)
    )
    return fixed, loose


FIXED, LOOSE = _box()
LOOSE_PLACES = tuple(place for place in range(SPARE + 1) if place not in FIXED)


def homes(seats: int) -> tuple[int, ...]:
    """Clockwise from a1, except that two players take opposite corners."""
    return CORNERS[::2] if seats == 2 else CORNERS[:seats]
