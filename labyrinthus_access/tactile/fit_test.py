"""One small model with every fit of a 3D set, to print before any filament is spent on the rest."""

from collections.abc import Iterable

from manifold3d import Manifold

from . import braille
from .model import Model
from .outlines import region
from .sheet import Braille, box
from .solid_board import Cuts, board, collar, in_sections
from .solid_parts import GAP, piece
from .solids import fused


def fit_test(piece_size: float, more: Iterable[Manifold] = ()) -> Model:
    """Two bits of board with a dovetail, a hole and some braille, and two pieces to stack."""
    hole, cells = (9.0, 9.0), Braille((28, 5.75), braille.FULL * 2)
    plate = board(region(box(0, 0, 42, 18)), [cells], [collar(hole)], [hole])
    halves = [half.solid for half in in_sections(plate, Cuts([19], [9]), Cuts([], []))]
    rows = [[*halves, piece(0, piece_size), piece(1, piece_size)], list(more)]
    placed, top = [], 0.0
    for row in filter(None, rows):
        left = 0.0
        for part in row:
            x, y, z, right, _bottom, _height = part.bounding_box()
            placed.append(part.translate((left - x, top - y, -z)))
            left += right - x + GAP
        top = max(part.bounding_box()[4] for part in placed) + GAP
    return Model("fit-test", fused(placed))
