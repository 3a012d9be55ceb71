"""The set for a 3D printer: a board with a hole in each field, and pieces and tokens that stack."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from manifold3d import CrossSection, Manifold

from labyrinthus_access.core.grid import locate
from labyrinthus_access.tactile import solid_board, solid_parts, symbols
from labyrinthus_access.tactile.board_shapes import draw_board
from labyrinthus_access.tactile.fit_test import fit_test
from labyrinthus_access.tactile.model import Look, Model, PrintSet, Square
from labyrinthus_access.tactile.order import Order
from labyrinthus_access.tactile.outlines import region
from labyrinthus_access.tactile.sheet import Dot, Point, Shape
from labyrinthus_access.tactile.solid_board import DOVETAIL, LEFT, RIM, TOP, Cuts, in_sections
from labyrinthus_access.tactile.solids import BED, OVERLAP

from ..rules.board import Board, halves
from . import hexagons
from .assembly import token_count

WIDTH, HEIGHT = hexagons.cell(32.0)
PIECE = 14.0
HOME = 17.0
GOAL_DOT, GOAL_RING = 12.0, 21.0
DOTS_APART = 11.0
"""From the hole, so that a piece leaves them free to be felt."""

TOKEN, TOKEN_HEIGHT = 16.0, 2.4
BOSS = 2.0


def solid_set(board: Board, printed: PrintSet, order: Order) -> Iterator[Model]:
    yield fit_test(PIECE, [token(), token()])
    if order.has("board"):
        yield from board_sections(board, printed)
    if order.has("pieces"):
        yield from solid_parts.pieces(range(order.players or 0), PIECE)
        yield solid_parts.die()
        yield from solid_parts.on_beds("tokens", [token()] * token_count(order), (TOKEN, TOKEN))


def centre(field: str) -> Point:
    return (halves(field) + 1) * WIDTH / 2, (locate(field)[1] - 0.5) * HEIGHT


def _seat(board: Board, field: str) -> CrossSection:
    """What the hole is in: the field's own mark, as on paper."""
    if field == board.goal:
        return CrossSection.circle(GOAL_DOT / 2, 32).translate(centre(field))
    if field in board.homes:
        outline = symbols.piece_outline(board.homes.index(field), HOME)
        return region(outline).translate(centre(field))
    return solid_board.collar(centre(field))


def _beside_seat(board: Board, field: str) -> list[Shape]:
    if field == board.goal:
        return symbols.ring(GOAL_RING)
    places = (-DOTS_APART, DOTS_APART)[: board.dots.get(field, 0)]
    return [Dot("pip", (0, y), symbols.PIP) for y in places]


def board_sections(board: Board, printed: PrintSet) -> Iterator[Model]:
    squares, overhang = dict(printed.squares), hexagons.overhang(WIDTH)
    for field in board.fields:
        column, line = locate(field)
        draw = partial(hexagons.draw_field, board, field, _beside_seat(board, field))
        squares[column - 1, line - 1] = Square(draw, None)
    right = board.columns * WIDTH + overhang[0] + RIM
    bottom = board.lines * HEIGHT + overhang[1] + RIM
    corner = LEFT, TOP - overhang[1]
    outline, shapes = solid_board.framed(printed.title, corner, (right, bottom), LEFT)
    solid = replace(printed, squares=squares, overhang=overhang)
    look = Look((WIDTH, HEIGHT), "stl")
    shapes += draw_board(solid, look, range(board.columns), range(board.lines))
    seats = [_seat(board, field) for field in board.fields]
    whole = solid_board.board(outline, shapes, seats, map(centre, board.fields))
    # Cuts and dovetails keep to the lines between the holes and the dots.
    xs = [(at + 0.75) * WIDTH for at in range(board.columns - 1)]
    ys = [(at + 1) * HEIGHT for at in range(board.lines - 1)]
    across, down = _cuts(xs, LEFT, right), _cuts(ys, outline.bounds()[1], bottom)
    return in_sections(
        whole,
        Cuts(across, [y for y in (0, *ys) if y not in down]),
        Cuts(down, [x for x in (-WIDTH / 4, *xs) if x not in across]),
    )


def _cuts(places: list[float], start: float, end: float) -> list[float]:
    cuts = [start]
    while end - cuts[-1] > BED:
        cuts.append(max(at for at in places if at + DOVETAIL - cuts[-1] <= BED))
    return cuts[1:]


def token() -> Manifold:
    """A disc with a cone on top, which fits the hollow under the next."""
    disc = Manifold.cylinder(TOKEN_HEIGHT, TOKEN / 2, TOKEN / 2, 40)
    boss = Manifold.cylinder(BOSS + OVERLAP - 0.7, BOSS + OVERLAP, 0.7, 24)
    hollow = Manifold.cylinder(BOSS + 0.6 + OVERLAP, BOSS + 0.5 + OVERLAP, 0, 24)
    return (
        disc + boss.translate((0, 0, TOKEN_HEIGHT - OVERLAP)) - hollow.translate((0, 0, -OVERLAP))
    )
