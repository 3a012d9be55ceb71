"""Pieces, a die, dominoes and test strips to cut out."""

from collections.abc import Iterable, Sequence

from labyrinthus_access.narration.language import _

from . import braille, symbols
from .model import Cutouts
from .sheet import (
    CUT,
    PLAYERS,
    WALL,
    Area,
    Braille,
    Point,
    Shape,
    Stroke,
    Text,
    box,
    centred_box,
    moved,
)

DIE = 24.0
DOMINO = (24.0, 52.0)
STRIP = (112.0, 17.0)
TAB = 6.0
# A cross that folds into a cube whose opposite faces add up to seven.
NET = {(1, 0): 1, (0, 1): 2, (1, 1): 3, (2, 1): 5, (3, 1): 4, (1, 2): 6}


def blank(size: Point, floor: str = "patch") -> list[Shape]:
    outline = centred_box(*size)
    return [Area(floor, outline), Stroke("cut", outline, CUT, closed=True)]


def pieces(shapes: Iterable[int], size: float, each: int = 1) -> Cutouts:
    """A piece is cut along its own outline, so fingers know it without any raised ink."""
    outlines = ((shape, symbols.piece_outline(shape, size)) for shape in shapes)
    faces: list[list[Shape]] = [
        [Area(PLAYERS[shape], outline), Stroke("cut", outline, CUT, closed=True)]
        for shape, outline in outlines
        for _piece in range(each)
    ]
    return Cutouts("pieces", (size + 8, size + 10), faces, raised=False)


def die() -> Cutouts:
    faces = {place: box(place[0] * DIE, place[1] * DIE, DIE, DIE) for place in NET}
    sides = {
        (place, side): (face[side], face[(side + 1) % 4])
        for place, face in faces.items()
        for side in range(4)
    }
    # One tab for each of the seven edges that are glued. A side runs clockwise from its corner.
    glued = {((column, 1), side) for column in (0, 2, 3) for side in (0, 2)} | {((3, 1), 1)}
    shapes: list[Shape] = []
    for name, edge in sides.items():
        if name in glued:
            shapes += [Stroke("fold", edge, CUT), Stroke("cut", _tab(edge), CUT)]
        elif edge[::-1] not in sides.values():
            shapes.append(Stroke("cut", edge, CUT))
        elif edge < edge[::-1]:
            shapes.append(Stroke("fold", edge, CUT))
    for (column, row), number in NET.items():
        shapes += moved(symbols.pips(number), (column + 0.5) * DIE, (row + 0.5) * DIE)
    width, height = 4 * DIE + TAB, 3 * DIE
    return Cutouts("pieces", (width, height + 2), [moved(shapes, -width / 2, -height / 2)])


def _tab(edge: tuple[Point, Point]) -> tuple[Point, ...]:
    (x1, y1), (x2, y2) = edge
    along, down = (x2 - x1) * TAB / DIE, (y2 - y1) * TAB / DIE
    first, second = (x1 + along + down, y1 + down - along), (x2 - along + down, y2 - down - along)
    return edge[0], first, second, edge[1]


def domino(numbers: tuple[int, int]) -> list[Shape]:
    width, height = DOMINO
    shapes = [*blank(DOMINO), Stroke("symbol", ((3 - width / 2, 0), (width / 2 - 3, 0)), 1.2)]
    for half, number in zip((-1, 1), numbers, strict=True):
        shapes += moved(symbols.pips(number), 0, half * height / 4)
    return shapes


def dominoes(sets: Sequence[Sequence[tuple[int, int]]]) -> Cutouts:
    return Cutouts("pieces", DOMINO, [domino(pair) for one_set in sets for pair in one_set])


def heat_strips() -> Cutouts:
    """Dots grow in the fuser, so the heat is found on a strip before any sheet is spent."""
    width, height = STRIP
    sample = [
        *blank(STRIP),
        Braille(
            (-51, -braille.HEIGHT / 2), braille.FULL * 3 + braille.BLANK + braille.spelled("a")
        ),
        Stroke("wall", ((-15, 0), (12, 0)), WALL),
        Text((18, 2.3), _("Test strip"), bold=True),
    ]
    strips = [shape for at in (-1, 0, 1) for shape in moved(sample, 0, at * height)]
    return Cutouts("strips", (width, 3 * height), [strips])
