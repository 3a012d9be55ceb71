"""How the printed Shifting Maze is put together, in each format."""

from labyrinthus_access.narration.language import _, together
from labyrinthus_access.tactile import steps
from labyrinthus_access.tactile.model import Step
from labyrinthus_access.tactile.order import EMBOSSED, Order

from ..rules.geometry import LETTERS
from ..speech.treasures import name_of
from .faces import WALLS
from .full_size import FIXED, LOOSE, piece_shapes
from .touch_shapes import SHAPES


def assembly(order: Order, *, numbered: bool) -> list[Step]:
    shapes = piece_shapes(order.players or 0)
    if order.format in EMBOSSED:
        found = [*_embossed(), _holding_tiles(), *steps.embossed_piece_steps(len(shapes))]
    elif order.format == "stl":
        found = [_filling_lanes(), *steps.solid_piece_steps(shapes), _short_game()]
    else:
        found = [*_paper(order), *steps.paper_piece_steps(shapes, len(shapes)), *_cards(order)]
    if numbered:
        copying = _(
            "To copy a game from the computer, give the command tiles in it. It says each "
            "tile's square and number, and how it lies."
        )
        found.append(Step(copying, "board"))
    return found


def _paper(order: Order) -> list[Step]:
    cutting = _("Glue the tiles onto card of 2 millimetres, and cut along the solid lines.")
    found = [Step(cutting, "board", 30, [_("card of 2 millimetres"), _("a craft knife")])]
    if order.format == "craft":
        count = sum(len(LETTERS) - len(tile.shape) for tile in (*FIXED.values(), *LOOSE))
        walls = _(
            "Cut {count} lengths of string, each of {length} mm. Glue them on the dashed lines "
            "of the tiles.",
            count=count,
            length=round(WALLS),
        )
        paint = _(
            "Trace the posts, arrows, triangles, homes and the key's treasure shapes with "
            "relief paint."
        )
        found += [
            Step(walls, "board", count / 2.5, [_("string")]),
            Step(paint, "board", 30, [_("relief paint")]),
        ]
    if order.format == "swell":
        rim = _(
            "The base is on ordinary paper, since tiles cover it. Cut out the raised letters, "
            "numbers, arrows and the large triangle, and glue them over their print on the base."
        )
        found.append(Step(rim, "board", 12))
    washers = _(
        "Glue a washer on the ring of each tile. It holds a piece, and shows where that stands."
    )
    fixing = _(
        "Glue each of the 16 fixed tiles onto the square of the base that it names. The lanes "
        "between them guide the loose tiles."
    )
    count = len(FIXED) + len(LOOSE)
    needs = [_("{count} steel washers of 9 millimetres", count=count)]
    return [*found, _holding_tiles(), Step(washers, "board", 8, needs), Step(fixing, "board", 8)]


def _holding_tiles() -> Step:
    text = _(
        "Stick 2 centimetres of magnetic tape under each tile. A loose tile then slides on the "
        "base, and stays under an exploring hand."
    )
    return Step(text, "board", 8, [_("a metre of self-adhesive magnetic tape")])


def _cards(order: Order) -> list[Step]:
    cutting = _("Glue the cards onto thin card, and cut them apart.")
    found = [Step(cutting, "pieces", 10, [_("thin card")])]
    if order.format == "craft":
        paint = _("Trace the cards' triangles and treasure shapes with relief paint.")
        found.append(Step(paint, "pieces", 8, [_("relief paint")]))
    if order.format == "swell":
        large = _(
            "The large cards are for a player with low vision. Deal that player's share from "
            "them, and have someone who doesn't play take the same treasures out of the "
            "raised deck."
        )
        found.append(Step(large, "pieces", 8))
    return found if order.format == "large-print" else [*found, _short_game()]


def _short_game() -> Step:
    text = _(
        "For children who can't read yet, deal only the cards with a raised shape: {treasures}. "
        "Their tiles have the same shapes.",
        treasures=together(map(name_of, SHAPES)),
    )
    return Step(text, "pieces")


def _filling_lanes() -> Step:
    text = _(
        "Loose tiles slide in from the ends of the lanes, under the edges of the fixed ones. "
        "First slide the tiles of lines 1, 3, 5 and 7 down their columns, the lowest first. "
        "Then fill lines 2, 4 and 6 from the left, starting with the tile for column G."
    )
    return Step(text, "board", 5)


def _embossed() -> list[Step]:
    cutting = _(
        "Glue the pages of tiles onto card. Cut through the corner marks, on the dot that is "
        "nearer to the tile. That gives squares of 60 millimetres."
    )
    base = _(
        "For the base, glue the 16 fixed tiles on a board of 44 centimetres, as the map shows. "
        "Leave lanes of 61 millimetres between them."
    )
    needs = [_("card of 2 millimetres"), _("a craft knife"), _("glue")]
    return [
        Step(cutting, "board", 35, needs),
        Step(base, "board", 15, [_("a magnetic whiteboard")]),
    ]
