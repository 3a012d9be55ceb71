"""Lays the board out on paper. Squares never shrink past their least size: sheets are added."""

import math
from itertools import accumulate, pairwise, product

from labyrinthus_access.narration.language import _

from . import symbols
from .board_shapes import GUTTER, LETTERS, draw_board
from .heading import HEAD, heading
from .model import Look, PrintSet, Tiling
from .sheet import MARGIN, WALL, Point, Shape, Sheet, moved

JOIN_OUT = 10.0


def corner(printed: PrintSet) -> Point:
    """Where the squares of a sheet start."""
    return MARGIN + printed.rim + GUTTER, HEAD + LETTERS + printed.rim + printed.overhang[1]


def tile(printed: PrintSet, paper: Point, *, packed: bool = False) -> Tiling:
    """The layout with the fewest sheets, upright or lying.

    The lines are shared evenly among the sheets. Packed, the last sheet gets as few as it can, so
    that other things fit below them.
    """
    # The heading of a board's sheet is too wide for a small page that stands upright.
    pages = [page for page in (paper, (paper[1], paper[0])) if page[0] > 270]
    return min((_tile(printed, page, packed) for page in pages), key=lambda tiling: tiling.sheets)


def _tile(printed: PrintSet, page: Point, packed: bool) -> Tiling:
    across, down = (
        side - start - MARGIN - max(printed.rim, over + WALL / 2)
        for side, start, over in zip(page, corner(printed), printed.overhang, strict=True)
    )
    (least_width, least_height), growth = printed.least_size, printed.growth
    width, columns = _split(printed.columns, least_width, growth, across, packed=False)
    height, lines = _split(printed.lines, least_height, growth, down, packed=packed)
    return Tiling(page, (width, height), columns, lines)


def _split(
    count: int, least: float, growth: float, room: float, *, packed: bool
) -> tuple[float, list[range]]:
    most = int(room // least)
    sheets = math.ceil(count / most)
    shares = [math.ceil((count - at) / sheets) for at in range(sheets)]
    if packed:
        shares = [min(most, count - at * most) for at in range(sheets)]
    size = max(least, math.floor(min(room / shares[0], least * growth)))
    return size, [range(*ends) for ends in pairwise(accumulate(shares, initial=0))]


def foot(printed: PrintSet, tiling: Tiling) -> float:
    """How far down the board reaches on its last sheet."""
    below = printed.rim + printed.overhang[1] + WALL / 2
    return corner(printed)[1] + len(tiling.lines[-1]) * tiling.square[1] + below


def board_sheets(printed: PrintSet, tiling: Tiling, form: str) -> list[Sheet]:
    look, (left, top), sheets = Look(tiling.square, form), corner(printed), []
    for number, (lines, columns) in enumerate(product(tiling.lines, tiling.columns), start=1):
        board = draw_board(printed, look, columns, lines) + _joins(printed, look, columns, lines)
        board = moved(board, left - columns.start * look.size[0], top - lines.start * look.size[1])
        alone = tiling.sheets == 1
        title = _("Board") if alone else _("Board {number}", number=number)
        caption = printed.caption if alone else f"{number}. {printed.caption}"
        name = printed.title if alone else f"{printed.title} {number}"
        if form in ("craft", "large-print"):
            name = printed.title if form == "craft" and number == 1 else ""
        shapes = heading(tiling.page, caption, in_braille=name) + board
        sheets.append(Sheet("board" if alone else f"board-{number}", title, tiling.page, shapes))
    return sheets


def _joins(printed: PrintSet, look: Look, columns: range, lines: range) -> list[Shape]:
    """Two marks on each edge that meets another sheet. The paper has no room past the far end."""
    width, height = look.size
    across = (columns.start * width - JOIN_OUT, (columns.stop - 0.25) * width)
    down = (lines.start * height - JOIN_OUT, (lines.stop - 0.25) * height)
    places = [
        *product(across, (y * height for y in (lines.start, lines.stop) if 0 < y < printed.lines)),
        *product(
            (x * width for x in (columns.start, columns.stop) if 0 < x < printed.columns), down
        ),
    ]
    return [shape for place in places for shape in moved(symbols.joining_mark(), *place)]
