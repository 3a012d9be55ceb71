"""What is printed on a square, and the key to it.

The pips and the label keep to the left of a square. The right is free for the pieces, so that a
finger can read a square that is taken.
"""

import math
from collections.abc import Iterator

from labyrinthus_access.core.grid import SIDES, locate
from labyrinthus_access.narration.language import _, in_context
from labyrinthus_access.tactile import braille, symbols
from labyrinthus_access.tactile.model import Corner, KeyItem, Look, Wall
from labyrinthus_access.tactile.sheet import (
    CLEAR,
    WALL,
    Area,
    Braille,
    Point,
    Shape,
    Stroke,
    Text,
    centred_box,
    moved,
)

from ..rules.board import Board

LEAST_SQUARE = (48.0, 34.0)
PIECE = 14.0
CONTENT = -8.2
"""Where the middle of the pips and the label lies."""

SEATS_AT = (14.2, 8.8)
"""In 3D: how far the holes lie to the right, and a pair of them above and below the middle."""

FACES_APART = symbols.FACE + CLEAR
ROUGH = (39.0, 25.0)


def corner(square: str) -> Corner:
    column, line = locate(square)
    return column - 1, line - 1


def walls(board: Board) -> Iterator[Wall]:
    for square in board.squares:
        x, y = corner(square)
        edges = {
            "up": ((x, y), (x + 1, y)),
            "down": ((x, y + 1), (x + 1, y + 1)),
            "left": ((x, y), (x, y + 1)),
            "right": ((x + 1, y), (x + 1, y + 1)),
        }
        yield from (edge for side, edge in edges.items() if board.has_wall(square, side))


def level_sign(number: int) -> str:
    return in_context("braille map", "l{level}", level=number)


def _side(board: Board, square: str) -> int:
    """A square with a door at its right is mirrored, so that no piece stands on the arrow."""
    return -1 if board.doors.get(square) == "right" else 1


def seats(board: Board, square: str) -> list[Point]:
    """The holes of a square in 3D. Further pieces stack."""
    if square not in board.stands:
        return []
    x, y = _side(board, square) * SEATS_AT[0], SEATS_AT[1]
    return [(x, 0)] if square in board.bumped_to else [(x, -y), (x, y)]


def draw(board: Board, square: str, look: Look) -> list[Shape]:
    side, is_rough = _side(board, square), board.in_passage(square)
    if square in board.express_exits:
        content = _express_exit()
    elif square == board.main_exit:
        content = _main_exit(side)
    elif level := board.level_at.get(square):
        content = moved(_level(level.number, look), CONTENT, 0)
    else:
        content = moved(_pips(board.pips.get(square, 0)), side * CONTENT, 0)
    if door := board.doors.get(square):
        content += _door(door, look, inward=square == board.entrance)
    if is_rough:
        holes = seats(board, square) if look.solid else []
        content += symbols.grains(ROUGH, lambda at: _is_free(at, board, square, holes))
    return content


def _is_free(at: Point, board: Board, square: str, holes: list[Point]) -> bool:
    """Whether a grain there leaves clear space round the square's symbols."""
    if square in board.exits:
        discs = [((x * FACES_APART / 2, 3.5), symbols.FACE) for x in (-1, 1)]
        discs.append(((0, -10.5), symbols.PIP))
    else:
        discs = [(hole, symbols.COLLAR) for hole in holes]
        if square in board.pips and at[0] < CONTENT + 5 + symbols.PIP + CLEAR:
            return False
    return all(
        math.dist(at, middle) >= (size + symbols.GRAIN) / 2 + CLEAR for middle, size in discs
    )


def _patch(width: float, height: float) -> list[Shape]:
    return [Area("patch", centred_box(width, height))]


def _pips(number: int) -> list[Shape]:
    return _patch(19, 19) + symbols.pips(number) if number else []


def _level(number: int, look: Look) -> list[Shape]:
    name, patch = in_context("screen", "L{level}", level=number), _patch(25.5, 29.5)
    if not look.braille:
        label = Text((0, -4), name, 32, bold=True, anchor=0.5)
        return [*patch, label, *moved(symbols.pips(6, lying=True), 0, 5.5)]
    cells = braille.spelled(level_sign(number))
    return [
        *patch,
        Braille((-braille.width(cells) / 2, -12.5), cells, name),
        *moved(symbols.pips(6, lying=True), 0, 2.6),
        Text((0, 14.1), name, bold=True, anchor=0.5),
    ]


def _express_exit() -> list[Shape]:
    faces = (moved(symbols.face(), x * FACES_APART / 2, 3.5) for x in (-1, 1))
    return [*moved(symbols.pips(1), 0, -10.5), *(shape for face in faces for shape in face)]


def _main_exit(side: int = 1) -> list[Shape]:
    return moved(symbols.pips(1), side * CONTENT, 0) + moved(symbols.face(), side * 8, 0)


def _door(side: str, look: Look, *, inward: bool) -> list[Shape]:
    """An arrow in the gap of the outer wall. At the top or bottom it lies in line with the pip."""
    across, down = SIDES[side]
    edge = look.size[0 if across else 1] / 2
    ends = [
        (across * reach if across else CONTENT, down * reach)
        for reach in (edge + WALL / 2, edge + WALL / 2 - 9)
    ]
    return symbols.arrow(*(ends if inward else reversed(ends)))


def key(board: Board, look: Look) -> list[KeyItem]:
    rough = [Area("special-floor", centred_box(34, 16)), *symbols.grains((32, 16))]
    items = [
        KeyItem([Stroke("wall", ((-18, 0), (18, 0)), WALL)], _("Thick line"), _("Wall")),
        KeyItem(symbols.arrow((-4.5, 0), (4.5, 0)), _("Arrow"), _("Way in or out")),
        KeyItem(symbols.pips(3), _("Three pips"), _("Square number 3")),
        KeyItem(_level(4, look), _("Six pips and L4"), _("Level 4")),
    ]
    if any(map(board.in_passage, board.squares)):
        items.append(KeyItem(rough, _("Rough floor"), _("Special Passage")))
    if board.express_exits:
        items.append(KeyItem(_express_exit(), _("Two smiling faces"), _("Express exit")))
    items.append(KeyItem(_main_exit(), _("One smiling face"), _("Main exit")))
    if look.solid:
        ring = symbols.ring(symbols.COLLAR)
        items.append(KeyItem(ring, _("Small ring round a hole"), _("A piece stands here")))
    return items
