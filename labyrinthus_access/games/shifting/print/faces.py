"""The faces of the printed tiles and cards, each drawn around (0, 0)."""

from labyrinthus_access.core.grid import SIDES
from labyrinthus_access.narration.language import in_context
from labyrinthus_access.tactile import braille, symbols
from labyrinthus_access.tactile.font import text_width
from labyrinthus_access.tactile.model import Look
from labyrinthus_access.tactile.sheet import (
    CLEAR,
    LARGE_PRINT,
    PLAYERS,
    WALL,
    Area,
    Shape,
    Stroke,
    Text,
    moved,
)

from ..rules.geometry import NAMES, Tile, open_sides
from ..rules.layout import BoxTile
from ..speech.treasures import name_of
from .full_size import CORNERS, ENTRIES, FIXED

TILE = 46.0
"""The side of a loose tile of paper."""

WALLS = 40.0
"""The side of the square that a paper tile's walls run along."""

POST = 4.0
WORDS = 31.0
"""The side of the square that a tile's words keep within: five braille cells."""

UPRIGHT_MARK = 6.0
HOME = 15.0
CARD = (58.0, 40.0)

ARROW = 8.0
ARROW_GAPS = {"down": 14.5, "right": 20.5, "up": 3.0, "left": 3.0}
"""From the board's edge, by the way that it points. At the top and left, the label lies between."""


def walls(tile: Tile, side_length: float, *, glued: bool = False) -> list[Shape]:
    """A line along each closed side. An open side keeps a short post at both ends."""
    half, shapes = side_length / 2, list[Shape]()
    for side, (across, down) in SIDES.items():
        is_open = side in open_sides(tile)
        for span in ((-half, POST - half), (half - POST, half)) if is_open else ((-half, half),):
            ends = tuple((across * half + down * at, down * half + across * at) for at in span)
            shapes.append(Stroke("wall", ends, WALL))
            if glued and not is_open:
                shapes.append(Stroke("glue", ends, 0.5))
    return shapes


def upright_mark(right: float, top: float) -> list[Shape]:
    return moved(symbols.orientation_mark(UPRIGHT_MARK), right, top)


def home_mark(player: int) -> list[Shape]:
    outline = symbols.piece_outline(player, HOME)
    return [Area(PLAYERS[player], outline), Stroke("symbol", outline, symbols.LINE, closed=True)]


def words(tile: BoxTile, look: Look, *, numbered: bool) -> list[Shape]:
    """The treasure's name and the tile's number."""
    half, shapes = WORDS / 2, list[Shape]()
    name = name_of(tile.treasure) if tile.treasure else ""
    number = str(tile.number) if numbered and tile.number else ""
    if look.braille:
        left = -braille.width(braille.FULL * 5) / 2
        shapes += braille.dots(braille.translate(name), left, -6)
        shapes += braille.dots(braille.translate(number), left, -6 + braille.LINE_PITCH)
        texts = [Text((left, -10.5), name), Text((half, 9.5), number, anchor=1)]
    else:
        texts = [Text((0, 2), name, 26, True, 0.5), Text((0, 13), number, 22, anchor=0.5)]
    shapes += [text for text in texts if text.text]
    return shapes + upright_mark(half, -half) if shapes else []


def fixed_content(square: int, look: Look) -> list[Shape]:
    if square in CORNERS:
        return home_mark(CORNERS.index(square))
    return words(FIXED[square], look, numbered=False)


def card_place(treasure: str) -> str:
    """Where to look for it, since a hand can't take in the board at a glance."""
    squares = (NAMES[square] for square, tile in FIXED.items() if tile.treasure == treasure)
    return next(squares, None) or in_context("on a card, a treasure on a loose tile", "loose")


def card(treasure: str) -> list[Shape]:
    right, top = CARD[0] / 2 - 4, 4 - CARD[1] / 2
    name, place = name_of(treasure), card_place(treasure)
    cells = braille.translate(place)
    # Where its own braille leaves it no room, the place's print goes up a line.
    crowded = braille.width(cells) + CLEAR + text_width(place, LARGE_PRINT) > 2 * right
    return [
        Text((-right, top + 8.5), name, 30, bold=True),
        *braille.dots(braille.translate(name), -right, -1),
        *braille.dots(cells, -right, -1 + braille.LINE_PITCH),
        Text((right, 14.5 - crowded * braille.LINE_PITCH), place, anchor=1),
        *upright_mark(right, top),
    ]


def entry_arrow(square: int, look: Look) -> list[Shape]:
    """The arrow beside a square where the spare can be pushed in."""
    entry = ENTRIES.get(NAMES[square])
    if entry is None:
        return []
    (across, down), tip = SIDES[entry.direction], look.size[0] / 2 + ARROW_GAPS[entry.direction]
    tail, point = ((-across * reach, -down * reach) for reach in (tip + ARROW, tip))
    return symbols.arrow(tail, point, layer="symbol")
