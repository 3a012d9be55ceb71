"""How the printed Labyrinthus set is put together, in each format."""

from labyrinthus_access.narration.language import _
from labyrinthus_access.tactile import steps
from labyrinthus_access.tactile.model import Step
from labyrinthus_access.tactile.order import EMBOSSED, Order

from ..rules.board import DRAWS, Board

PIECES_EACH = 3
DOMINOES = ([(n, n) for n in DRAWS], [(0, n) for n in DRAWS])


def assembly(board: Board, order: Order) -> list[Step]:
    shapes = range(order.players or 0)
    count = len(shapes) * PIECES_EACH
    if order.format in EMBOSSED:
        cutting = steps.embossed_piece_steps(count)
        return [steps.embossed_board_step(), *cutting, steps.number_cards_step()]
    if order.format == "stl":
        return [*steps.solid_piece_steps(shapes), steps.solid_die_step()]
    return [
        *(_craft(board) if order.format == "craft" else []),
        *steps.paper_piece_steps(shapes, count),
        Step(_("A piece stands beside the pips, so that they can still be read."), "pieces"),
        Step(_("Glue the dominoes onto card, and cut them apart."), "pieces", 8, [_("thin card")]),
        steps.paper_die_step(),
    ]


def _craft(board: Board) -> list[Step]:
    walls = _(
        "Cut string or strips of card by the cutting list. Glue them on the walls' dashed lines."
    )
    paint = _(
        "Put a drop of relief paint on each pip. Trace the faces, the arrows and the corner "
        "triangle."
    )
    rough = _(
        "Glue fine sandpaper on the dotted floor of the Special Passage. Leave its pips and "
        "faces clear."
    )
    parts = _("Put a drop of relief paint on each pip of the die and the dominoes.")
    has_passage = any(map(board.in_passage, board.squares))
    return [
        Step(walls, "board", 35, [_("string")]),
        *([Step(rough, "board", 8, [_("fine sandpaper")])] if has_passage else []),
        Step(paint, "board", 20, [_("relief paint")]),
        Step(parts, "pieces", 8, [_("relief paint")]),
    ]
