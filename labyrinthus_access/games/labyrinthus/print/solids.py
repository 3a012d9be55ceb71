"""The set for a 3D printer: a board with holes beside the pips, pieces, a die and dominoes."""

from collections.abc import Iterator, Sequence

from labyrinthus_access.tactile import solid_board, solid_parts
from labyrinthus_access.tactile.board_shapes import draw_board
from labyrinthus_access.tactile.fit_test import fit_test
from labyrinthus_access.tactile.model import Look, Model, PrintSet
from labyrinthus_access.tactile.order import Order
from labyrinthus_access.tactile.solid_board import DOVETAIL, LEFT, RIM, TOP, Cuts, in_sections
from labyrinthus_access.tactile.solids import BED, WALL

from ..rules.board import Board
from .assembly import DOMINOES, PIECES_EACH
from .squares import PIECE, corner, seats

WIDTH, HEIGHT = 50.0, 38.0
NAME_TAB = 10.0


def solid_set(board: Board, printed: PrintSet, order: Order) -> Iterator[Model]:
    yield fit_test(PIECE)
    if order.has("board"):
        yield from board_sections(board, printed)
    if order.has("pieces"):
        yield from solid_parts.pieces(range(order.players or 0), PIECE, PIECES_EACH)
        yield solid_parts.die()
        yield from solid_parts.dominoes(DOMINOES)


def board_sections(board: Board, printed: PrintSet) -> Iterator[Model]:
    end = board.columns * WIDTH + RIM, board.lines * HEIGHT + RIM
    outline, shapes = solid_board.framed(printed.title, (LEFT, TOP - 2), end, LEFT)
    look = Look((WIDTH, HEIGHT), "stl")
    shapes += draw_board(printed, look, range(board.columns), range(board.lines))
    holes = [
        ((corner(square)[0] + 0.5) * WIDTH + x, (corner(square)[1] + 0.5) * HEIGHT + y)
        for square in board.stands
        for x, y in seats(board, square)
    ]
    whole = solid_board.board(outline, shapes, list(map(solid_board.collar, holes)), holes)
    across, down = (
        _cuts(board.columns, WIDTH, -LEFT),
        _cuts(board.lines, HEIGHT, NAME_TAB + 2 - TOP),
    )
    # A cut runs just past its wall, so as not to split that.
    past = WALL / 2 + 0.3
    return in_sections(
        whole,
        Cuts([cut * WIDTH + past for cut in across], _tails(board.lines, down, HEIGHT)),
        Cuts([cut * HEIGHT + past for cut in down], _tails(board.columns, across, WIDTH)),
    )


def _cuts(count: int, size: float, lead: float) -> list[int]:
    """The grid lines to cut along, so that each section fits the bed with its dovetails."""
    room = BED - WALL - DOVETAIL
    return list(range(int((room - lead) // size), count, int(room // size)))


def _tails(count: int, cuts: Sequence[int], size: float) -> list[float]:
    """Where dovetails go: on the grid lines, since no symbol is there, but not on another cut."""
    return [line * size for line in range(count) if line not in cuts]
