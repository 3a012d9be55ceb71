"""Each shape of tile as a short spoken name, as one braille cell, and as sounds."""

from labyrinthus_access.narration.cues import Earcon
from labyrinthus_access.narration.language import _, later

from ..rules.geometry import Tile, open_sides

# Sideways comes first in a corner's name, because "up-right" would be heard as "upright".
SHAPE_NAMES = {
    "NS": later("vertical"),
    "EW": later("across"),
    "NE": later("right-up"),
    "ES": later("right-down"),
    "SW": later("left-down"),
    "NW": later("left-up"),
    "NEW": later("branch up"),
    "NES": later("branch right"),
    "ESW": later("branch down"),
    "NSW": later("branch left"),
}
_DOTS = {"up": (1, 4), "right": (5,), "down": (3, 6), "left": (2,)}
_PANS = {"right": 0.9, "left": -0.9}


def shape_name(tile: Tile) -> str:
    return _(SHAPE_NAMES[tile])


def shape_sign(tile: Tile) -> str:
    """A braille cell that has dots where the tile is open."""
    return chr(0x2800 + sum(1 << dot - 1 for side in open_sides(tile) for dot in _DOTS[side]))


def side_sounds(sides: list[str]) -> tuple[Earcon, ...]:
    return tuple(Earcon(f"open-{side}", _PANS.get(side, 0)) for side in sides)
