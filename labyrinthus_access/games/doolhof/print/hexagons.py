"""The printed fields: their hexagons, their hedges, and the marks that fingers count."""

import math
from collections.abc import Iterator

from labyrinthus_access.tactile import symbols
from labyrinthus_access.tactile.model import Look
from labyrinthus_access.tactile.sheet import PLAYERS, WALL, Area, Dot, Point, Shape, Stroke, moved

from ..rules.board import DIRECTIONS, Board, halves

GOAL_RING = 16.0
HOME = 13.0
PIECE = 18.0
# The corners of a hexagon, clockwise from the upper left, in half fields across and thirds of a
# line down. Side n, in the order of DIRECTIONS, runs from corner n to the next.
CORNERS = ((-1, -1), (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1))

Corner = tuple[int, int]


def cell(width: float) -> Point:
    """The room that a field takes: its width, and the distance between lines."""
    return width, width * math.sqrt(3) / 2


def overhang(width: float) -> Point:
    return width / 2, cell(width)[1] / 6


def goal_mark() -> list[Shape]:
    return [*symbols.ring(GOAL_RING), Dot("symbol", (0, 0), 7.0)]


def dots_mark(count: int) -> list[Shape]:
    return [Dot("pip", (7.0 * (at - (count - 1) / 2), 0), symbols.PIP) for at in range(count)]


def home_mark(player: int) -> list[Shape]:
    return [Area(PLAYERS[player], symbols.piece_outline(player, HOME))]


def paper_mark(board: Board, field: str) -> list[Shape]:
    if field == board.goal:
        return goal_mark()
    if field in board.homes:
        return home_mark(board.homes.index(field))
    return dots_mark(board.dots[field]) if field in board.dots else symbols.ring(symbols.COLLAR)


def hedged_sides(board: Board, field: str) -> list[tuple[Corner, Corner]]:
    sides = zip(DIRECTIONS, CORNERS, CORNERS[1:] + CORNERS[:1], strict=True)
    return [(start, end) for way, start, end in sides if way not in board.ways[field]]


def draw_field(board: Board, field: str, mark: list[Shape], look: Look) -> list[Shape]:
    """Around the middle of its place in a square grid."""
    width, height = look.size

    def placed(*corners: Corner) -> tuple[Point, ...]:
        return tuple((x * width / 2, y * height / 3) for x, y in corners)

    floor = "goal-floor" if field == board.goal else "floor"
    shapes = [
        Area(floor, placed(*CORNERS)),
        Stroke("border", placed(*CORNERS), 0.3, closed=True),
        *mark,
    ]
    for side in hedged_sides(board, field):
        # Two fields draw the hedge between them from the same end, so that its dashes coincide.
        ends = placed(*sorted(side))
        shapes += [Stroke("wall", ends, WALL), Stroke("glue", ends, 0.5)]
    return moved(shapes, halves(field) % 2 * width / 2, 0)


def hedge_trails(board: Board) -> Iterator[list[str]]:
    """The hedges as unbroken lengths. Each side of one is named by a field that it borders."""
    onward: dict[Corner, dict[Corner, str]] = {}
    for field in board.fields:
        x, y = halves(field), 3 * int(field[1:])
        for (x1, y1), (x2, y2) in hedged_sides(board, field):
            start, end = (x + x1, y + y1), (x + x2, y + y2)
            onward.setdefault(start, {}).setdefault(end, field)
            onward.setdefault(end, {}).setdefault(start, field)
    # A length that starts where an odd number of sides meet leaves the fewest pieces.
    while corners := [corner for corner, ends in onward.items() if ends]:
        here, trail = max(corners, key=lambda corner: len(onward[corner]) % 2), []
        while onward[here]:
            there, field = onward[here].popitem()
            del onward[there][here]
            trail.append(field)
            here = there
        yield trail
