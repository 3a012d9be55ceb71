"""The base, the tiles, the cards and the rules, as the sheet model takes them."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _, sentence
from labyrinthus_access.tactile import symbols
from labyrinthus_access.tactile.model import Chapter, Cutouts, KeyItem, Look, PrintSet, Square
from labyrinthus_access.tactile.sheet import CUT, WALL, Area, Point, Shape, Stroke, box

from ..options import SEATS
from ..rulebook import CREDIT, SHAPES
from ..rules.geometry import FULL, NAMES
from ..rules.layout import TREASURES, BoxTile
from ..rules.state import State
from ..speech.read_out import laid_tile
from ..speech.shapes import shape_name
from ..speech.treasures import name_of
from ..speech.words import Words
from . import embossed, faces
from .assembly import assembly
from .faces import ARROW, CARD, TILE, WALLS, entry_arrow
from .full_size import CORNERS, FIXED, LOOSE, LOOSE_PLACES, SIZE, SQUARES

FIXED_TILE = TILE - 2
"""Smaller than a loose one, to give the lanes some play."""


def print_set(start: State | None, *, numbered: bool) -> PrintSet:
    """With the start of a game, the set lists how its tiles lie."""
    words = Words(Audience(()), FULL)
    set_up = [laid_tile(words, start, place) for place in LOOSE_PLACES] if start else []

    def solids(printed: PrintSet) -> Iterable[tuple[str, Any]]:
        from .solids import solid_set

        return solid_set(printed, numbered=numbered)

    return PrintSet(
        title=_("Shifting Maze"),
        caption=_("Shifting Maze"),
        columns=SIZE,
        lines=SIZE,
        least_size=(TILE, TILE),
        growth=1.0,
        rim=ARROW + 3,
        squares={(at % SIZE, at // SIZE): _square(at) for at in SQUARES},
        walls=frozenset(),
        key=_key(),
        sign_key=embossed.sign_key(),
        rules=Chapter(_("Rules"), _rules()),
        reference=Chapter(_("Treasures"), _treasures()),
        listing=Chapter(_("Tiles"), [_(SHAPES), *_tiles(numbered=numbered)]),
        set_up=Chapter(_("Set-up"), [_(SHAPES), *set_up]) if set_up else None,
        players=SEATS[-1],
        pieces_each=1,
        cutouts=(
            Cutouts(_("Fixed tiles"), (TILE, TILE), [partial(_fixed, at) for at in FIXED]),
            Cutouts(_("Loose tiles"), (TILE, TILE), [partial(_loose, t, numbered) for t in LOOSE]),
            Cutouts(_("Cards"), CARD, [partial(_card, treasure) for treasure in TREASURES]),
        ),
        assembly=partial(assembly, numbered=numbered),
        braille_figures=lambda _printed, cells: embossed.figures(cells, numbered=numbered),
        solids=solids,
    )


def _square(square: int) -> Square:
    if square not in FIXED:
        return Square(partial(entry_arrow, square), "patch")
    walls = faces.walls(FIXED[square].shape, WALLS)
    return Square(lambda look: walls + faces.fixed_content(square, look), "floor")


def _blank(size: Point, floor: str) -> list[Shape]:
    outline = box(-size[0] / 2, -size[1] / 2, *size)
    return [Area(floor, outline), Stroke("cut", outline, CUT, closed=True)]


def _fixed(square: int, look: Look) -> list[Shape]:
    walls = faces.walls(FIXED[square].shape, WALLS, glued=True)
    return _blank((FIXED_TILE, FIXED_TILE), "floor") + walls + faces.fixed_content(square, look)


def _loose(tile: BoxTile, numbered: bool, look: Look) -> list[Shape]:
    walls = faces.walls(tile.shape, WALLS, glued=True)
    return _blank((TILE, TILE), "patch") + walls + faces.words(tile, look, numbered=numbered)


def _card(treasure: str, _look: Look) -> list[Shape]:
    return _blank(CARD, "patch") + faces.card(treasure)


def _key() -> list[KeyItem]:
    wall: list[Shape] = [Stroke("wall", ((-18, 0), (18, 0)), WALL)]
    posts: list[Shape] = [Stroke("wall", ((x, 0), (x + faces.POST, 0)), WALL) for x in (-18, 14)]
    arrow = symbols.arrow((-4, 0), (4, 0), layer="symbol")
    return [
        KeyItem(lambda _look: wall, _("Thick line"), _("Wall")),
        KeyItem(lambda _look: posts, _("Gap between posts"), _("Open side")),
        KeyItem(lambda _look: arrow, _("Arrow"), _("The spare goes in here")),
        KeyItem(lambda _look: faces.home_mark(0), _("A piece's shape"), _("That piece's home")),
        KeyItem(
            lambda _look: faces.upright_mark(3, -3),
            _("Small triangle"),
            _("Top right of the words"),
        ),
    ]


def _rules() -> list[str]:
    return [
        _(
            "Two to four players each take a piece, and put it on the corner with its shape. Two "
            "players take opposite corners."
        ),
        _(
            "Mix the loose tiles, and fill the lanes with them, turned at random. The one left "
            "over is the spare."
        ),
        _("Deal the cards evenly, face down. Read only your top card: that treasure is your goal."),
        _("The youngest starts, and play goes clockwise. Each turn is a push, then a walk."),
        _(
            "You must push. Turn the spare any way, and slide it in at an arrow. The tile that "
            "comes out is the new spare. The next player may not put it back in there."
        ),
        _("A piece that is pushed off goes onto the tile that just went in."),
        _("Then walk as far as you like along open paths, or stay. Pieces never block."),
        _("If you end your own turn on your goal, lay the card face up, and read the next."),
        _("With all your cards face up, end a turn on your home corner to win."),
        _("Children may read all their cards, seek any of them, and win without going home."),
        _(CREDIT),
    ]


def _treasures() -> list[str]:
    fixed = {tile.treasure: NAMES[square] for square, tile in FIXED.items()}
    return [
        sentence(name_of(card), _("fixed at {square}", square=fixed[card]))
        if card in fixed
        else sentence(name_of(card), _("on a loose tile"))
        for card in TREASURES
    ]


def _tiles(*, numbered: bool) -> list[str]:
    def told(tile: BoxTile, *, home: bool = False) -> str:
        held = [name_of(tile.treasure)] if tile.treasure or home else []
        return ", ".join((shape_name(tile.shape), *held))

    fixed = [f"{NAMES[at]}: {told(tile, home=at in CORNERS)}." for at, tile in FIXED.items()]
    if not numbered:
        counts = _("The loose tiles are 12 straights, 16 corners and 6 branches.")
        return [*fixed, counts]
    return fixed + [_("Tile {number}: {tile}.", number=t.number, tile=told(t)) for t in LOOSE]
