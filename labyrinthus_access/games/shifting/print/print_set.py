"""The base, the tiles, the cards and the rules, as the sheet model takes them."""

from collections.abc import Iterable, Sequence
from functools import partial

from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _, sentence, together
from labyrinthus_access.tactile import symbols
from labyrinthus_access.tactile.model import Chapter, KeyItem, Look, Model, PrintSet, Square
from labyrinthus_access.tactile.order import Order
from labyrinthus_access.tactile.sheet import WALL, Shape, Stroke, Text, moved

from ..options import SEATS
from ..rulebook import CREDIT, SHAPES
from ..rules.geometry import FULL, NAMES
from ..rules.layout import TREASURES, BoxTile
from ..rules.state import State
from ..speech.read_out import laid_tile
from ..speech.shapes import shape_name
from ..speech.treasures import name_of
from ..speech.words import Words
from . import embossed, faces, touch_shapes
from .assembly import assembly
from .cutouts import cutouts
from .faces import ARROW, TILE, entry_arrow
from .full_size import CORNERS, FIXED, LOOSE, LOOSE_PLACES, SIZE, SQUARES


def print_set(start: State | None, *, numbered: bool) -> PrintSet:
    """With the start of a game, the set lists how its tiles lie."""
    words = Words(Audience(()), FULL)
    set_up = [laid_tile(words, start, place) for place in LOOSE_PLACES] if start else []

    def solids(printed: PrintSet, order: Order) -> Iterable[Model]:
        from .solids import solid_set

        return solid_set(printed, order, numbered=numbered)

    return PrintSet(
        title=_("Shifting Maze"),
        caption=_("Shifting Maze"),
        columns=SIZE,
        lines=SIZE,
        least_size=(TILE, TILE),
        growth=1.0,
        rim=ARROW + 3,
        is_base=True,
        squares={(at % SIZE, at // SIZE): _square(at) for at in SQUARES},
        walls=frozenset(),
        key=_key,
        sign_key=embossed.sign_key,
        rules=Chapter(_("Rules"), _rules()),
        reference=Chapter(_("Treasures"), _treasures()),
        listing=Chapter(_("Tiles"), [_(SHAPES), *_tiles(numbered=numbered)]),
        set_up=Chapter(_("Set-up"), [_(SHAPES), *set_up]) if set_up else None,
        players=SEATS[-1],
        cutouts=partial(cutouts, numbered=numbered),
        assembly=partial(assembly, numbered=numbered),
        braille_figures=partial(embossed.figures, numbered=numbered),
        solids=solids,
    )


def _square(square: int) -> Square:
    if square not in FIXED:
        return Square(partial(entry_arrow, square), "patch")
    # A fixed tile is glued over it, so it needs no more than its name.
    return Square(lambda _look: [Text((0, 4), NAMES[square], 32, anchor=0.5)], "floor")


def _in_a_row(groups: Sequence[list[Shape]]) -> list[Shape]:
    middle = (len(groups) - 1) / 2
    return [one for at, group in enumerate(groups) for one in moved(group, 22 * (at - middle), 0)]


def _key(look: Look) -> list[KeyItem]:
    wall: list[Shape] = [Stroke("wall", ((-18, 0), (18, 0)), WALL)]
    posts: list[Shape] = [Stroke("wall", ((x, 0), (x + faces.POST, 0)), WALL) for x in (-18, 14)]
    homes = _in_a_row([faces.home_mark(home) for home in range(len(CORNERS))])
    # The key's ring is raised, since it stands for a washer or a hole.
    ring = symbols.ring(symbols.COLLAR) if look.braille else faces.seat_mark()
    items = [
        KeyItem(wall, _("Thick line"), _("Wall")),
        KeyItem(posts, _("Gap between posts"), _("Open side")),
        KeyItem(symbols.arrow((-4, 0), (4, 0)), _("Arrow"), _("The spare goes in here")),
        KeyItem(ring, _("Hole") if look.solid else _("Small ring"), _("A piece stands here")),
        KeyItem(homes, _("A piece's shape"), _("That piece's home")),
    ]
    if look.braille:
        shapes, names = touch_shapes.SHAPES.values(), together(map(name_of, touch_shapes.SHAPES))
        items.append(KeyItem(_in_a_row(list(shapes)), _("Raised shapes"), sentence(names)[:-1]))
    return [
        *items,
        KeyItem(faces.upright_mark(3, -3), _("Small triangle"), _("Top right of the words")),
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
