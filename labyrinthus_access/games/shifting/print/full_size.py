"""The maze that is printed, which is always the one of 7 by 7."""

from ..rules.geometry import FULL
from ..rules.layout import BOXES, homes

SIZE, SQUARES, ENTRIES, CORNERS = FULL.size, FULL.squares, FULL.entries, FULL.corners
FIXED, LOOSE, LOOSE_PLACES = BOXES[SIZE].fixed, BOXES[SIZE].loose, BOXES[SIZE].loose_places


def piece_shapes(players: int) -> list[int]:
    """By seat. A piece has the shape of its home corner."""
    return [CORNERS.index(home) for home in homes(FULL, players)]
