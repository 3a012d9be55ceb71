"""The set for a 3D printer.

A loose tile is wider at its foot, and a fixed tile is wider at its top. So the fixed tiles hold the
loose ones down, by their edges or at a crossing by their corners, and let them slide both ways.
Every slope is of 45 degrees, which prints without supports.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from manifold3d import CrossSection, Manifold

from labyrinthus_access.tactile import symbols
from labyrinthus_access.tactile.board_shapes import draw_board
from labyrinthus_access.tactile.model import Look, PrintSet, Square
from labyrinthus_access.tactile.outlines import region
from labyrinthus_access.tactile.sheet import WALL, Point, Shape, box, moved
from labyrinthus_access.tactile.solid_board import DOVETAIL, Cuts, in_sections
from labyrinthus_access.tactile.solid_parts import HOLE, PEG_LENGTH, on_beds, solid_parts
from labyrinthus_access.tactile.solids import OVERLAP, fused, in_relief, prism

from ..rules.geometry import Tile
from ..rules.layout import TREASURES, BoxTile
from . import faces
from .full_size import FIXED, LOOSE, SIZE, SQUARES

PITCH = 54.0
FOOT = 2.0
SLOPE = 2.5
TILE_HEIGHT = FOOT + SLOPE + 1
PLAY = 0.4
ROUNDING = 1.5
"""Of a loose tile's corners, so that one which lies a little off is guided and doesn't catch."""

RIM = 3.0
FLOOR = RIM + 1.5
"""Higher than the rim's braille and arrows, so that tiles pass over them."""

CARD_HEIGHT = 1.8
HOLE_AT = (0.0, -12.0)
WORDS_DOWN = 7.5
LOOK = Look((PITCH, PITCH), braille=True)


def solid_set(printed: PrintSet, *, numbered: bool) -> Iterator[tuple[str, Manifold]]:
    yield from base_sections(printed)
    yield from on_beds("tiles", [loose_tile(t, numbered=numbered) for t in LOOSE], (PITCH, PITCH))
    yield from on_beds("cards", list(map(_card, TREASURES)), faces.CARD)
    yield from solid_parts(printed)


def centre(square: int) -> Point:
    return (square % SIZE + 0.5) * PITCH, (square // SIZE + 0.5) * PITCH


def _rounded(width: float, height: float) -> CrossSection:
    inner = (width - 2 * ROUNDING, height - 2 * ROUNDING)
    return region(box(-inner[0] / 2, -inner[1] / 2, *inner)).offset(ROUNDING)


def _with_hole(body: Manifold) -> Manifold:
    hole = CrossSection.circle(HOLE / 2, 24).translate(HOLE_AT)
    return body - prism(hole, TILE_HEIGHT - PEG_LENGTH - 0.5, 2 * TILE_HEIGHT)


@cache
def _loose_body() -> Manifold:
    foot, top = (_rounded(side, side) for side in (PITCH - 0.1, PITCH - 0.1 - 2 * SLOPE))
    lower = Manifold.batch_hull([prism(foot, 0, FOOT), prism(top, FOOT, FOOT + SLOPE)])
    return _with_hole(lower + prism(top.offset(-0.05), FOOT, TILE_HEIGHT))


@cache
def _fixed_body() -> Manifold:
    # Its corners are sharp, since they alone hold the tiles at the crossings.
    half = PITCH / 2 - PLAY
    foot, top = (region(box(-at, -at, 2 * at, 2 * at)) for at in (half, half + SLOPE))
    upper = Manifold.batch_hull(
        [prism(foot, FOOT, FOOT + SLOPE), prism(top, FOOT + SLOPE, TILE_HEIGHT)]
    )
    return _with_hole(upper + prism(foot, -OVERLAP, FOOT + OVERLAP))


def _faced(body: Manifold, shape: Tile, content: Sequence[Shape]) -> Manifold:
    walls = faces.walls(shape, PITCH - 2 * SLOPE - WALL - 1)
    return in_relief(body, TILE_HEIGHT, walls + moved(content, 0, WORDS_DOWN))


def loose_tile(tile: BoxTile, *, numbered: bool) -> Manifold:
    return _faced(_loose_body(), tile.shape, faces.words(tile, LOOK, numbered=numbered))


def _fixed_tile(square: int) -> Manifold:
    tile = _faced(_fixed_body(), FIXED[square].shape, faces.fixed_content(square, LOOK))
    return tile.translate((*centre(square), FLOOR))


def base_sections(printed: PrintSet) -> Iterator[tuple[str, Manifold]]:
    side = SIZE * PITCH
    left, top, end = -32.0, -26.0, side + 14
    arrows = {
        (at % SIZE, at // SIZE): Square(partial(faces.entry_arrow, at), "patch") for at in SQUARES
    }
    labels = draw_board(replace(printed, squares=arrows), LOOK, range(SIZE), range(SIZE))
    labels += moved(symbols.orientation_mark(), end - 2, top + 2)
    rim = in_relief(prism(region(box(left, top, end - left, end - top)), 0, RIM), RIM, labels)
    field = region(box(0, 0, side, side))
    # At the board's edge no tile needs holding, and an overhang would be in the labels' way.
    fixed = fused(map(_fixed_tile, FIXED)) ^ prism(field.offset(-PLAY / 2), 0, 10 * FLOOR)
    base = fused([rim, prism(field, RIM - OVERLAP, FLOOR), fixed])
    # The cuts run down the lanes, clear of the overhangs.
    lines = [2 * PITCH - SLOPE - 0.5 - DOVETAIL, 5 * PITCH + SLOPE + 0.5]
    cuts = Cuts(lines, [(at + 0.5) * PITCH for at in range(SIZE)])
    return in_sections(base, cuts, cuts)


def _card(treasure: str) -> Manifold:
    plate = prism(_rounded(*faces.CARD), 0, CARD_HEIGHT)
    return in_relief(plate, CARD_HEIGHT, faces.card(treasure))
