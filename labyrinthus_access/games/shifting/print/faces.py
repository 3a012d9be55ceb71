"""The faces of the printed tiles and cards, each drawn around (0, 0)."""

from labyrinthus_access.core.grid import SIDES
from labyrinthus_access.narration.language import in_context
from labyrinthus_access.tactile import braille, symbols
from labyrinthus_access.tactile.model import Look
from labyrinthus_access.tactile.sheet import PLAYERS, WALL, Area, Shape, Stroke, Text, moved

from ..rules.geometry import NAMES, Tile, open_sides
from ..rules.layout import BoxTile
from ..speech.treasures import name_of
from . import touch_shapes
from .full_size import CORNERS, ENTRIES, FIXED

TILE = 48.0
"""The side of a loose tile of paper."""

WALLS = 43.0
"""The side of the square that a tile's walls run along."""

POST = 4.0
INSIDE = 17.0
"""How far from a tile's middle its raised content reaches."""

SEAT = (7.2, -8.3)
"""Where a piece stands on a tile, clear of all that a finger reads."""

PIECE = 13.0
UPRIGHT_MARK = 6.0
HOME = 15.0
CARD = (48.0, 48.0)
LARGE_CARD = (64.0, 60.0)

ARROW = 8.0
ARROW_GAPS = {"down": 14.5, "right": 24.5, "up": 3.0, "left": 3.0}
"""From the board's edge, by the way that it points. At the top and left, the label lies between."""


def walls(tile: Tile) -> list[Shape]:
    """A line along each closed side. An open side keeps a short post at both ends."""
    half, shapes = WALLS / 2, list[Shape]()
    for side, (across, down) in SIDES.items():
        is_open = side in open_sides(tile)
        for span in ((-half, POST - half), (half - POST, half)) if is_open else ((-half, half),):
            ends = tuple((across * half + down * at, down * half + across * at) for at in span)
            shapes.append(Stroke("wall", ends, WALL))
            if not is_open:
                shapes.append(Stroke("glue", ends, 0.5))
    return shapes


def upright_mark(right: float, top: float) -> list[Shape]:
    return moved(symbols.orientation_mark(UPRIGHT_MARK), right, top)


def home_mark(player: int) -> list[Shape]:
    return [Area(PLAYERS[player], symbols.piece_outline(player, HOME))]


def _picture(treasure: str, size: float) -> list[Shape]:
    # The typeface is read only by the formats that draw.
    from .pictures import picture

    return picture(treasure, size)


def _emblem(treasure: str, look: Look) -> list[Shape]:
    """A raised shape where the treasure has one, and else its picture."""
    if look.braille and treasure in touch_shapes.SHAPES:
        return touch_shapes.SHAPES[treasure]
    return _picture(treasure, touch_shapes.SIZE + 1)


def seat_mark() -> list[Shape]:
    """On paper, it marks the place of the washer that holds a piece."""
    return symbols.ring(symbols.COLLAR, "border", 0.4)


def content(tile: BoxTile, look: Look, number: str = "") -> list[Shape]:
    """The treasure and the tile's number."""
    name = name_of(tile.treasure) if tile.treasure else ""
    shapes = moved(seat_mark(), *SEAT)
    if tile.treasure:
        shapes += moved(_emblem(tile.treasure, look), -10, -10)
    if look.braille:
        shapes += braille.line(name, -INSIDE, 0.3) + braille.line(number, -INSIDE, 10.3)
        left, anchor = (INSIDE + 1.7, 1) if number else (-INSIDE, 0)
        texts = [Text((left, 15.2), name, anchor=anchor), Text((3.5, -14.3), number, anchor=0.5)]
    else:
        texts = [Text((0, 7.5), name, 28, True, 0.5), Text((0, 16.8), number, 22, anchor=0.5)]
    shapes += [text for text in texts if text.text]
    return shapes + (upright_mark(INSIDE, -INSIDE) if name or number else [])


def fixed_face(square: int, look: Look) -> list[Shape]:
    shapes = walls(FIXED[square].shape) + content(FIXED[square], look)
    if square in CORNERS:
        shapes += moved(home_mark(CORNERS.index(square)), -6, 8)
    return shapes


def loose_face(tile: BoxTile, look: Look, *, numbered: bool) -> list[Shape]:
    return walls(tile.shape) + content(tile, look, str(tile.number) if numbered else "")


def card_place(treasure: str) -> str:
    """Where to look for it, since a hand can't take in the board at a glance."""
    squares = (NAMES[square] for square, tile in FIXED.items() if tile.treasure == treasure)
    return next(squares, None) or in_context("on a card, a treasure on a loose tile", "loose")


def card(treasure: str) -> list[Shape]:
    edge, name, place = CARD[0] / 2 - 3, name_of(treasure), card_place(treasure)
    shape = touch_shapes.SHAPES.get(treasure, [])
    return [
        *moved(shape, 7 - edge, 7 - edge),
        *moved(_picture(treasure, 14), 4.5 if shape else 7 - edge, 7 - edge),
        Text((-edge, -0.4), name, bold=True),
        Text((edge + 1, -0.4), place, anchor=1),
        *braille.line(name, -edge, 3.5),
        *braille.line(place, -edge, 3.5 + braille.LINE_PITCH),
        *upright_mark(edge, -edge),
    ]


def large_card(treasure: str) -> list[Shape]:
    """For low vision."""
    return [
        *moved(_picture(treasure, 28), 0, -12.5),
        Text((0, 14.5), name_of(treasure), 40, bold=True, anchor=0.5),
        Text((0, 26), card_place(treasure), 26, anchor=0.5),
    ]


def entry_arrow(square: int, look: Look) -> list[Shape]:
    """The arrow beside a square where the spare can be pushed in."""
    entry = ENTRIES.get(NAMES[square])
    if entry is None:
        return []
    (across, down), tip = SIDES[entry.direction], look.size[0] / 2 + ARROW_GAPS[entry.direction]
    tail, point = ((-across * reach, -down * reach) for reach in (tip + ARROW, tip))
    return symbols.arrow(tail, point)
