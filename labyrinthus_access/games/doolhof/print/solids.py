"""The set for a 3D printer: a board with a hole in each field, and pieces and tokens that stack."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from manifold3d import CrossSection, Manifold

from labyrinthus_access.core.grid import locate
from labyrinthus_access.tactile import symbols
from labyrinthus_access.tactile.board_shapes import GUTTER, LETTERS, draw_board
from labyrinthus_access.tactile.model import Look, PrintSet, Square
from labyrinthus_access.tactile.outlines import region, united
from labyrinthus_access.tactile.sheet import CLEAR, Dot, Point, Shape, Stroke, box, moved
from labyrinthus_access.tactile.solid_board import DOVETAIL, PLATE, RIM, Cuts, in_sections
from labyrinthus_access.tactile.solid_parts import HOLE, on_beds, solid_parts
from labyrinthus_access.tactile.solids import BED, OVERLAP, in_relief, prism

from ..rules.board import Board, halves
from . import hexagons
from .assembly import TOKENS

WIDTH, HEIGHT = hexagons.cell(34.0)
DOTS_APART = 11.5
"""From the hole, so that a piece leaves them free to be felt."""

TOKEN, TOKEN_HEIGHT = 18.0, 4.0
BOSS = 2.5


def solid_set(printed: PrintSet, board: Board) -> Iterator[tuple[str, Manifold]]:
    yield from board_sections(printed, board)
    yield from solid_parts(printed)
    yield from on_beds("tokens", [token()] * TOKENS, (TOKEN, TOKEN))


def centre(field: str) -> Point:
    return (halves(field) + 1) * WIDTH / 2, (locate(field)[1] - 0.5) * HEIGHT


def _mark(board: Board, field: str) -> list[Shape]:
    """What stands round the hole."""
    if field == board.goal:
        return hexagons.ring(12) + hexagons.ring(21)
    if field in board.homes:
        outline = symbols.piece_outline(board.homes.index(field), 18)
        return [Stroke("symbol", outline, symbols.LINE, closed=True)]
    places = (-DOTS_APART, DOTS_APART)[: board.dots.get(field, 0)]
    return [Dot("pip", (0, y), symbols.PIP) for y in places]


def board_sections(printed: PrintSet, board: Board) -> Iterator[tuple[str, Manifold]]:
    squares, overhang = dict(printed.squares), hexagons.overhang(WIDTH)
    for field in board.fields:
        column, line = locate(field)
        draw = partial(hexagons.draw_field, board, field, _mark(board, field))
        squares[column - 1, line - 1] = Square(draw, None)
    left, top = -GUTTER - CLEAR, -LETTERS - CLEAR - 1 - overhang[1]
    right = board.columns * WIDTH + overhang[0] + RIM + CLEAR
    bottom = board.lines * HEIGHT + overhang[1] + RIM
    solid = replace(printed, squares=squares, overhang=overhang)
    shapes = draw_board(
        solid, Look((WIDTH, HEIGHT), True), range(board.columns), range(board.lines)
    )
    shapes += moved(symbols.orientation_mark(), right - 1, top + 1)
    holes = united(CrossSection.circle(HOLE / 2, 24).translate(centre(f)) for f in board.fields)
    plate = prism(region(box(left, top, right - left, bottom - top)), 0, PLATE)
    whole = in_relief(plate - prism(holes, 1, 2 * PLATE), PLATE, shapes)
    # Cuts and dovetails keep to the lines between the holes and the dots.
    xs = [(at + 0.75) * WIDTH for at in range(board.columns - 1)]
    ys = [(at + 1) * HEIGHT for at in range(board.lines - 1)]
    across, down = _cuts(xs, left, right), _cuts(ys, top, bottom)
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
