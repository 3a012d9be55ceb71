"""Pieces, a die and dominoes for a 3D printer. Nothing overhangs by more than 45 degrees."""

from collections.abc import Iterable, Iterator, Sequence

from manifold3d import Manifold

from . import paper_parts, symbols
from .model import Model
from .outlines import region
from .sheet import Point, centred_box
from .solids import BED, OVERLAP, fused, in_relief, prism

PIECE_HEIGHT = 12.0
PEG, PEG_LENGTH = 4.6, 2.8
HOLE = PEG + 0.4
DIE = 28.0
LID = 4.0
DOMINO_HEIGHT = 2.4
GAP = 6.0
BED_GAP = 2.0


def pieces(shapes: Iterable[int], size: float, each: int = 1) -> Iterator[Model]:
    for shape in shapes:
        yield Model(f"pieces-{shape + 1}", _row([piece(shape, size)] * each, size + GAP + 3))


def dominoes(sets: Sequence[Sequence[tuple[int, int]]]) -> Iterator[Model]:
    for number, pairs in enumerate(sets, start=1):
        row = _row(list(map(_domino, pairs)), paper_parts.DOMINO[0] + 3)
        yield Model(f"dominoes-{number}", row, DOMINO_HEIGHT)


def on_beds(
    name: str, parts: Sequence[Manifold], size: Point, ground: float | None = None
) -> Iterator[Model]:
    """Parts of one size, as many to a model as the bed holds."""
    across, down = (int((BED + BED_GAP) // (side + BED_GAP)) for side in size)
    for number, first in enumerate(range(0, len(parts), across * down), start=1):
        placed = (
            part.translate(
                (at % across * (size[0] + BED_GAP), at // across * (size[1] + BED_GAP), 0)
            )
            for at, part in enumerate(parts[first : first + across * down])
        )
        yield Model(f"{name}-{number}", fused(placed), ground)


def _row(solids: Sequence[Manifold], pitch: float) -> Manifold:
    return fused(solid.translate((at * pitch, 0, 0)) for at, solid in enumerate(solids))


def piece(shape: int, size: float) -> Manifold:
    """It prints peg upward. In play the peg is down, and the socket takes another piece."""
    body = prism(region(symbols.piece_outline(shape, size)), 0, PIECE_HEIGHT)
    peg = Manifold.cylinder(PEG_LENGTH + OVERLAP, PEG / 2, PEG / 2 - 0.15, 24)
    # A pointed roof lets the socket print without support.
    shaft = Manifold.cylinder(PEG_LENGTH + 1.5, HOLE / 2, HOLE / 2, 24).translate((0, 0, -1))
    socket = Manifold.batch_hull(
        [shaft, Manifold.cube((0.01,) * 3, True).translate((0, 0, PEG_LENGTH + 0.5 + 0.7 * HOLE))]
    )
    return body + peg.translate((0, 0, PIECE_HEIGHT - OVERLAP)) - socket


def _die_face(number: int) -> Manifold:
    """Pips on the top of a cube around the origin. They are cones, which print on a side too."""
    cone = Manifold.cylinder(1.3 + OVERLAP, 2.4 + OVERLAP * 1.1, 0.97, 24)
    spread = 1.3 if number < 6 else 1.0
    places = symbols.PIP_PLACES[number]
    return fused(cone.translate((x * spread, y * spread, DIE / 2 - OVERLAP)) for x, y in places)


def die() -> Model:
    """The face that would lie on the bed is a plate of its own, so that all pips are raised."""
    turns = {
        6: (0, 0, 0),
        1: (180, 0, 0),
        2: (90, 0, 0),
        5: (-90, 0, 0),
        3: (0, 90, 0),
        4: (0, -90, 0),
    }
    faces = (_die_face(number).rotate(turn) for number, turn in turns.items())
    corner = Manifold.sphere(2.0, 4)
    reach = DIE / 2 - 2.0
    signs = (-reach, reach)
    cube = Manifold.batch_hull(
        [corner.translate((x, y, z)) for x in signs for y in signs for z in signs]
    )
    body, lid = fused([cube, *faces]).split_by_plane((0, 0, 1), LID - DIE / 2)
    lid = lid.rotate((180, 0, 0)).translate((DIE + GAP, 0, LID - DIE / 2))
    return Model("die", body.translate((0, 0, DIE / 2 - LID)) + lid)


def _domino(numbers: tuple[int, int]) -> Manifold:
    width, height = paper_parts.DOMINO
    outline = region(centred_box(width - 4, height - 4)).offset(2)
    return in_relief(prism(outline, 0, DOMINO_HEIGHT), DOMINO_HEIGHT, paper_parts.domino(numbers))
