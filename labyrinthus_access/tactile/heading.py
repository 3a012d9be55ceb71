"""What every sheet has at its top: a title, the game's name, the ruler and the corner mark."""

from . import braille, symbols
from .font import text_width
from .sheet import CLEAR, LARGE_PRINT, MARGIN, Point, Shape, Text, moved

HEAD = MARGIN + 7.7 + braille.HEIGHT + CLEAR + 1
"""Where a sheet's content can start."""


def heading(page: Point, title: str, *, game: str = "", in_braille: str = "") -> list[Shape]:
    right = page[0] - MARGIN
    end = right - symbols.MARK - CLEAR - 1
    shapes = [
        Text((MARGIN, MARGIN + 4.9), title, bold=True),
        *moved(symbols.ruler(), end - symbols.RULER, MARGIN + 6.9),
        *moved(symbols.orientation_mark(), right, MARGIN),
        *braille.line(in_braille, MARGIN + 1, MARGIN + 7.7),
    ]
    left = MARGIN
    if in_braille:
        left += braille.width(braille.translate(in_braille)) + 2 * CLEAR
    if game and left + text_width(game, LARGE_PRINT) <= end:
        shapes.append(Text((left, MARGIN + 13.2), game))
    return shapes
