"""A board for a 3D printer: a thin plate, in sections that fit the bed and join by dovetails."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from manifold3d import CrossSection, Manifold

from . import braille, symbols
from .board_shapes import GUTTER, LETTERS
from .model import Model
from .outlines import region, united
from .sheet import CLEAR, Point, Shape, box, moved
from .solid_parts import HOLE, PEG_LENGTH
from .solids import OVERLAP, fused, in_relief, prism

PLATE = 1.2
SEAT = PEG_LENGTH + 0.2
"""The height on which a piece rests. A collar round its hole makes up what the plate lacks."""

LEFT, TOP = -GUTTER - 2, -LETTERS - 2
RIM = 3.0
DOVETAIL = 5.0
PLAY = 0.15


class Cuts(NamedTuple):
    """Parallel cuts through a board."""

    lines: list[float]
    tails: list[float]
    """Where along each of them the dovetails go."""


def framed(
    title: str, corner: Point, end: Point, name_at: float
) -> tuple[CrossSection, list[Shape]]:
    """A plate's outline, with its corner mark, and with a tab at the top for the game's name."""
    (left, top), (right, bottom) = corner, end
    tab = braille.HEIGHT + CLEAR
    width = braille.width(braille.translate(title)) + 4
    outline = region(box(left, top, right - left, bottom - top))
    outline += region(box(name_at, top - tab, width, tab + 1))
    return outline, [
        *braille.line(title, name_at + 2, top - tab + 2),
        *moved(symbols.orientation_mark(), right - 1, top + 1),
    ]


def board(
    outline: CrossSection,
    shapes: Iterable[Shape],
    seats: Sequence[CrossSection],
    holes: Iterable[Point],
) -> Manifold:
    """The plate with its shapes, and with a raised seat round each hole for a piece."""
    plate = in_relief(prism(outline, 0, PLATE), PLATE, shapes)
    hole = CrossSection.circle(HOLE / 2, 24)
    return fused([plate, prism(united(seats), PLATE - OVERLAP, SEAT)]) - prism(
        united(hole.translate(place) for place in holes), -1, SEAT + 1
    )


def collar(place: Point) -> CrossSection:
    return CrossSection.circle(symbols.COLLAR / 2, 24).translate(place)


def in_sections(
    whole: Manifold, across: Cuts, down: Cuts, ground: float = PLATE
) -> Iterator[Model]:
    left, top, _bottom, right, bottom, height = whole.bounding_box()
    # A section is what lies before its own two cuts and past the two before those.
    before_x = [_before(at, across.tails) for at in across.lines]
    before_y = [_before(at, down.tails, turned=True) for at in down.lines]
    for row, column in product(range(len(before_y) + 1), range(len(before_x) + 1)):
        outline = region(box(left - 1, top - 1, right - left + 2, bottom - top + 2))
        for index, before in ((column, before_x), (row, before_y)):
            if index < len(before):
                outline ^= before[index]
            if index:
                outline -= before[index - 1].offset(PLAY)
        name = f"board-row-{row + 1}-column-{column + 1}"
        yield Model(name, whole ^ prism(outline, -1, height + 1), ground)


def _before(at: float, tails: list[float], *, turned: bool = False) -> CrossSection:
    """All that lies before a cut."""
    far = 10_000.0
    edge: list[Point] = [(-far, -far), (at, -far)]
    for middle in tails:
        edge += [(at, middle - 3), (at + DOVETAIL, middle - 5)]
        edge += [(at + DOVETAIL, middle + 5), (at, middle + 3)]
    edge += [(at, far), (-far, far)]
    return region([(y, x) for x, y in edge] if turned else edge)
