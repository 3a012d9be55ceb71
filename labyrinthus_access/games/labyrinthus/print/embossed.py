"""The board and the pieces in braille cells, large enough to play on."""

import math
from collections.abc import Iterator
from functools import partial

from labyrinthus_access.core.grid import square_at
from labyrinthus_access.narration.language import _, in_context
from labyrinthus_access.tactile import embosser
from labyrinthus_access.tactile.braille import BLANK, FULL, lone_letter, spelled
from labyrinthus_access.tactile.embosser import NUMBERS, Page
from labyrinthus_access.tactile.model import BrailleFigure, Wall
from labyrinthus_access.tactile.order import Order

from ..options import SEATS
from ..rules.board import Board
from .assembly import PIECES_EACH
from .squares import level_sign

WIDTH, HEIGHT = 6, 3
"""The cells and the lines inside a square. Its sign takes the first line, and pieces the rest."""


def sign_key(board: Board) -> list[str]:
    told = [
        _("On the map, a wall is a line of full cells. Columns have letters, and lines numbers."),
        _("A number stands for that many pips. A blank square is plain path."),
        _("The letter l with a number is that level. It counts as 6."),
    ]
    if any(map(board.in_passage, board.squares)):
        told.append(_("The letter s marks the Special Passage."))
    if board.express_exits:
        told.append(_("The letter x is an express exit. It counts as 1."))
    return [
        *told,
        _("The letter e is the main exit. It counts as 1."),
        _("The entrance starts at {square}.", square=board.entrance),
        embosser.piece_meanings(SEATS[-1]),
        embosser.cut_mark_meaning(),
    ]


def figures(board: Board, walls: frozenset[Wall], order: Order) -> list[BrailleFigure]:
    return [
        BrailleFigure(_("Map"), "board", partial(_maps, board, walls)),
        embosser.piece_figure(range(order.players or 0), PIECES_EACH),
        embosser.number_figure(),
    ]


def sign(board: Board, square: str) -> str:
    """A square's content in at most four braille cells."""
    if square == board.main_exit:
        return lone_letter(in_context("braille map", "e"))
    if square in board.exits:
        return lone_letter(in_context("braille map", "x"))
    if level := board.level_at.get(square):
        return spelled(level_sign(level.number))
    passage = lone_letter(in_context("braille map", "s")) if board.in_passage(square) else ""
    return passage + spelled(str(board.pips.get(square, "")))


def _shares(count: int, most: int) -> list[range]:
    each = math.ceil(count / math.ceil(count / most))
    return [range(start, min(start + each, count)) for start in range(0, count, each)]


def _maps(board: Board, walls: frozenset[Wall], cells: int, room: int) -> Iterator[Page]:
    for lines in _shares(board.lines, (room - 2) // (HEIGHT + 1)):
        for columns in _shares(board.columns, (cells - NUMBERS - 1) // (WIDTH + 1)):
            yield _map(board, walls, columns, lines)


def _map(board: Board, walls: frozenset[Wall], columns: range, lines: range) -> Page:
    corners = {corner for wall in walls for corner in wall}

    def row(start: str, uprights: list[bool], fills: list[str]) -> str:
        cells = (FULL if up else BLANK for up in uprights)
        parts = (
            up + fill.ljust(WIDTH, BLANK) for up, fill in zip(cells, [*fills, ""], strict=True)
        )
        return (start.ljust(NUMBERS, BLANK) + "".join(parts)).rstrip(BLANK)

    edges = range(columns.start, columns.stop + 1)
    letters = [BLANK + lone_letter(square_at(x + 1, 1)[0]) for x in columns]
    page = [row("", [False] * len(edges), letters)]
    for y in range(lines.start, lines.stop + 1):
        across = [FULL * WIDTH if ((x, y), (x + 1, y)) in walls else "" for x in columns]
        page.append(row("", [(x, y) in corners for x in edges], across))
        if y in lines:
            uprights = [((x, y), (x, y + 1)) in walls for x in edges]
            signs = [BLANK + sign(board, square_at(x + 1, y + 1)) for x in columns]
            page.append(row(spelled(str(y + 1)), uprights, signs))
            page += [row("", uprights, [""] * len(columns))] * (HEIGHT - 1)
    return page
