"""The set for a 3D printer.

A loose tile is wider at its foot, and a fixed tile is wider at its top. So the fixed tiles hold the
loose ones down, by their edges or at a crossing by their corners, and let them slide both ways.
Every slope is of 45 degrees, which prints without supports.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from manifold3d import CrossSection, Manifold

from labyrinthus_access.tactile import solid_parts
from labyrinthus_access.tactile.board_shapes import draw_board
from labyrinthus_access.tactile.fit_test import fit_test
from labyrinthus_access.tactile.model import Look, Model, PrintSet, Square
from labyrinthus_access.tactile.order import Order
from labyrinthus_access.tactile.outlines import region, united
from labyrinthus_access.tactile.sheet import Point, box, centred_box
from labyrinthus_access.tactile.solid_board import DOVETAIL, Cuts, framed, in_sections
from labyrinthus_access.tactile.solid_parts import HOLE, PEG_LENGTH, on_beds
from labyrinthus_access.tactile.solids import OVERLAP, fused, in_relief, prism

from ..rules.layout import TREASURES, BoxTile
from . import faces
from .full_size import FIXED, LOOSE, SIZE, SQUARES, piece_shapes

PITCH = 50.0
FOOT = 1.0
SLOPE = 2.0
TILE_HEIGHT = FOOT + SLOPE + 0.4
PLAY = 0.4
ROUNDING = 1.0
"""Of a loose tile's corners, so that one which lies a little off is guided and doesn't catch."""

RIM = 1.0
FLOOR = RIM + 1.2
"""Higher than the rim's braille and arrows, so that tiles pass over them."""

WINDOW = 40.0
"""The floor is open under each loose tile, which slides on the ledges that are left."""

CARD_HEIGHT = 1.0
LOOK = Look((PITCH, PITCH), "stl")


def solid_set(printed: PrintSet, order: Order, *, numbered: bool) -> Iterator[Model]:
    yield fit_test(faces.PIECE, _bit_of_lane())
    if order.has("board"):
        yield from base_sections(printed)
        tiles = [loose_tile(tile, numbered=numbered) for tile in LOOSE]
        yield from on_beds("tiles", tiles, (PITCH, PITCH), TILE_HEIGHT)
    if order.has("pieces"):
        yield from on_beds("cards", list(map(_card, TREASURES)), faces.CARD, CARD_HEIGHT)
        yield from solid_parts.pieces(piece_shapes(order.players or 0), faces.PIECE)


def _bit_of_lane() -> list[Manifold]:
    """A slice through a lane with the edges of two fixed tiles, and one through a loose tile."""
    strip = region(box(-PITCH / 2 - 6, 2, PITCH + 12, 10))
    sides = (_fixed_body().translate((side * PITCH, 0, RIM)) for side in (-1, 1))
    within = prism(strip, 0, 10 * FLOOR)
    return [fused([prism(strip, 0, RIM), *sides]) ^ within, _loose_body() ^ within]


def centre(square: int) -> Point:
    return (square % SIZE + 0.5) * PITCH, (square // SIZE + 0.5) * PITCH


def _rounded(width: float, height: float) -> CrossSection:
    return region(centred_box(width - 2 * ROUNDING, height - 2 * ROUNDING)).offset(ROUNDING)


def _with_hole(body: Manifold) -> Manifold:
    hole = CrossSection.circle(HOLE / 2, 24).translate(faces.SEAT)
    return body - prism(hole, TILE_HEIGHT - PEG_LENGTH - 0.2, 2 * TILE_HEIGHT)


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


def loose_tile(tile: BoxTile, *, numbered: bool) -> Manifold:
    return in_relief(_loose_body(), TILE_HEIGHT, faces.loose_face(tile, LOOK, numbered=numbered))


def _fixed_tile(square: int) -> Manifold:
    tile = in_relief(_fixed_body(), TILE_HEIGHT, faces.fixed_face(square, LOOK))
    return tile.translate((*centre(square), FLOOR))


def base_sections(printed: PrintSet) -> Iterator[Model]:
    side = SIZE * PITCH
    # The cuts run down the lanes, clear of the overhangs.
    lines = [2 * PITCH - SLOPE - 0.5 - DOVETAIL, 5 * PITCH + SLOPE + 0.5]
    outline, labels = framed(printed.title, (-34.5, -24.5), (side + 13, side + 13), 2 * PITCH)
    arrows = {
        (at % SIZE, at // SIZE): Square(partial(faces.entry_arrow, at), "patch") for at in SQUARES
    }
    labels += draw_board(replace(printed, squares=arrows), LOOK, range(SIZE), range(SIZE))
    field, windows = region(box(0, 0, side, side)), _windows(lines)
    rim = in_relief(prism(outline - windows, 0, RIM), RIM, labels)
    # At the board's edge no tile needs holding, and an overhang would be in the labels' way.
    fixed = fused(map(_fixed_tile, FIXED)) ^ prism(field.offset(-PLAY / 2), 0, 10 * FLOOR)
    base = fused([rim, prism(field - windows, RIM - OVERLAP, FLOOR), fixed])
    cuts = Cuts(lines, [(at + 0.5) * PITCH for at in range(SIZE)])
    return in_sections(base, cuts, cuts, FLOOR + TILE_HEIGHT)


def _windows(cuts: list[float]) -> CrossSection:
    """They leave floor along each cut, for its dovetails."""
    window = region(centred_box(WINDOW, WINDOW))
    found = united(window.translate(centre(at)) for at in SQUARES if at not in FIXED)
    for at in cuts:
        found -= region(box(at - 4, 0, DOVETAIL + 8, SIZE * PITCH))
        found -= region(box(0, at - 4, SIZE * PITCH, DOVETAIL + 8))
    return found


def _card(treasure: str) -> Manifold:
    plate = prism(_rounded(*faces.CARD), 0, CARD_HEIGHT)
    return in_relief(plate, CARD_HEIGHT, faces.card(treasure))
