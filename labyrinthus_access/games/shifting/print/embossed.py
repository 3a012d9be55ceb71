"""The base, tiles, cards and pieces in braille cells, for a set made on an embosser alone."""

from collections.abc import Iterator

from labyrinthus_access.narration.language import _, in_context
from labyrinthus_access.tactile.braille import BLANK, FULL, lone_letter, translate
from labyrinthus_access.tactile.embosser import Page, cut_out_pages

from ..rules.geometry import NAMES, SPARE, Tile
from ..rules.layout import TREASURES
from ..speech.shapes import SHAPE_NAMES, shape_name, shape_sign
from ..speech.treasures import name_of
from .faces import card_place
from .full_size import CORNERS, FIXED, LOOSE, SIZE

# Nine cells by six lines come out nearly square, at 54 by 57 mm, so that a tile can be turned.
INSIDE = 7
LINES = 4
LANE = "⠂"
MAP_PITCH = 3


def sign_key() -> list[str]:
    return [
        _("On the map, each square is one cell. Its dots show where a fixed tile is open."),
        *(f"{shape_sign(tile)} {shape_name(tile)}" for tile in SHAPE_NAMES),
        f"{LANE} " + _("a place for a loose tile"),
        _("On a tile, a wall is a line of full cells. A home has the number of its piece."),
    ]


def figures(cells: int, *, numbered: bool) -> Iterator[tuple[str, Page]]:
    yield _("Map"), _map()
    fixed = [
        _tile(
            tile.shape,
            _piece(CORNERS.index(at)) if at in CORNERS else name_of(tile.treasure),
            NAMES[at],
        )
        for at, tile in FIXED.items()
    ]
    loose = [
        _tile(t.shape, name_of(t.treasure) if t.treasure else "", str(t.number) * numbered)
        for t in LOOSE
    ]
    cards = [_label(name_of(card), card_place(card)) for card in TREASURES]
    pieces = [_label(_piece(player)) for player in range(len(CORNERS))]
    yield from cut_out_pages(_("Fixed tiles"), fixed, cells)
    yield from cut_out_pages(_("Loose tiles"), loose, cells)
    yield from cut_out_pages(_("Cards"), cards, cells)
    yield from cut_out_pages(_("Pieces"), pieces, cells)


def _piece(player: int) -> str:
    return in_context("braille map", "p{number}", number=player + 1)


def _map() -> Page:
    def row(start: str, signs: list[str]) -> str:
        return "".join(sign.rjust(MAP_PITCH, BLANK) for sign in (start, *signs))

    page = [row("", [lone_letter(NAMES[at][0]) for at in range(SIZE)])]
    for start in range(0, SPARE, SIZE):
        squares = range(start, start + SIZE)
        signs = [shape_sign(FIXED[at].shape) if at in FIXED else LANE for at in squares]
        page += ["", row(translate(NAMES[start][1]), signs)]
    return page


def _tile(shape: Tile, *texts: str) -> list[str]:
    def edge(side: str) -> str:
        return FULL + (BLANK if side in shape else FULL) * INSIDE + FULL

    left, right = (BLANK if side in shape else FULL for side in "WE")
    inside = ["", *texts, ""][:LINES]
    rows = [left + (BLANK + translate(text)).ljust(INSIDE, BLANK) + right for text in inside]
    return [edge("N"), *rows, edge("S")]


def _label(*texts: str) -> list[str]:
    """The line over the words tells which way is up."""
    return ["⠤" * (INSIDE + 1), *map(translate, texts), ""]
