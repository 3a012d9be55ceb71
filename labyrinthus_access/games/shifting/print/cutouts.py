"""The parts of a paper set that are cut out."""

from labyrinthus_access.tactile import braille, paper_parts, symbols
from labyrinthus_access.tactile.model import Cutouts, Look
from labyrinthus_access.tactile.order import Order
from labyrinthus_access.tactile.paper_parts import blank
from labyrinthus_access.tactile.sheet import Shape, Text, moved

from ..rules.geometry import NAMES
from ..rules.layout import TREASURES
from . import faces
from .faces import ARROW, CARD, LARGE_CARD, PIECE, TILE
from .full_size import ENTRIES, FIXED, LOOSE, SIZE, piece_shapes

FIXED_TILE = TILE - 1.5
"""Smaller than a loose one, to give the lanes some play."""

RIM_LABEL = (38.0, 14.0)
RIM_MARK = (14.0, 14.0)


def cutouts(order: Order, *, numbered: bool) -> list[Cutouts]:
    look, tile, fixed = Look((TILE, TILE), order.format), (TILE, TILE), (FIXED_TILE, FIXED_TILE)
    loose = [blank(tile) + faces.loose_face(one, look, numbered=numbered) for one in LOOSE]
    # Swell print needs white behind it.
    floor = "patch" if order.format == "swell" else "floor"
    found = [
        Cutouts("board", tile, loose),
        Cutouts("board", tile, [blank(fixed, floor) + _fixed(at, look) for at in FIXED]),
    ]
    if look.braille:
        found.append(Cutouts("pieces", CARD, [blank(CARD) + faces.card(t) for t in TREASURES]))
    if order.format in ("swell", "large-print"):
        cards = [blank(LARGE_CARD) + faces.large_card(treasure) for treasure in TREASURES]
        found.append(Cutouts("pieces", LARGE_CARD, cards, raised=False))
    if order.format == "swell":
        found += _rim()
    return [*found, paper_parts.pieces(piece_shapes(order.players or 0), PIECE)]


def _fixed(square: int, look: Look) -> list[Shape]:
    """Its square's name tells it from the loose tiles, and says where it is glued."""
    place = Text((18.5, 15.2 if look.braille else 17), NAMES[square], anchor=1)
    return [*faces.fixed_face(square, look), place]


def _rim() -> list[Cutouts]:
    """All of the base that a finger meets, as labels to glue round a base of ordinary paper."""
    labels = []
    for at in range(SIZE):
        top, left = NAMES[at], NAMES[at * SIZE]
        letter = moved(symbols.column_letter(top[0], with_braille=True), -3, -3.25)
        number = [
            Text((-11.5, 2.5), left[1], 20, bold=True, anchor=1),
            *braille.line(left[1], -9, -3.25),
        ]
        for name, label, way in ((top, letter, (0, 1)), (left, number, (1, 0))):
            arrow = moved(_arrow(*way), 12, 0) if name in ENTRIES else []
            labels.append(blank(RIM_LABEL) + label + arrow)
    marks = [_arrow(0, -1)] * (SIZE // 2) + [_arrow(-1, 0)] * (SIZE // 2)
    marks.append(moved(symbols.orientation_mark(), symbols.MARK / 2, -symbols.MARK / 2))
    return [
        Cutouts("board", RIM_LABEL, labels),
        Cutouts("board", RIM_MARK, [blank(RIM_MARK) + mark for mark in marks]),
    ]


def _arrow(across: float, down: float) -> list[Shape]:
    reach = ARROW / 2
    return symbols.arrow((-across * reach, -down * reach), (across * reach, down * reach))
