"""How the printed Doolhof set is put together, in each format."""

from labyrinthus_access.narration.language import _
from labyrinthus_access.tactile import steps
from labyrinthus_access.tactile.model import Step
from labyrinthus_access.tactile.order import EMBOSSED, Order

TOKENS_EACH = 10


def token_count(order: Order) -> int:
    return TOKENS_EACH * (order.players or 0)


def assembly(order: Order) -> list[Step]:
    shapes = range(order.players or 0)
    cashbox = _(
        "Give each player ten tokens, and use a cup as the cashbox. "
        "Write down what a player owes who runs out."
    )
    bank = Step(cashbox, "pieces", 0, [_("a cup")])
    if order.format in EMBOSSED:
        cutting = steps.embossed_piece_steps(len(shapes))
        return [steps.embossed_board_step(), *cutting, steps.number_cards_step(), bank]
    if order.format == "stl":
        return [*steps.solid_piece_steps(shapes), steps.solid_die_step(), bank]
    tokens = _("Glue the tokens onto craft foam, and cut them apart. Buttons do as well.")
    return [
        *(_craft() if order.format == "craft" else []),
        *steps.paper_piece_steps(shapes, len(shapes)),
        Step(tokens, "pieces", 2 + token_count(order) / 10),
        steps.paper_die_step(),
        bank,
    ]


def _craft() -> list[Step]:
    hedges = _("Cut string by the cutting list. Glue it on the hedges' dashed lines, bend by bend.")
    paint = _("Trace the rings, dots, shapes and the corner triangle with relief paint.")
    die = _("Put a drop of relief paint on each pip of the die.")
    return [
        Step(hedges, "board", 60, [_("string")]),
        Step(paint, "board", 25, [_("relief paint")]),
        Step(die, "pieces", 2, [_("relief paint")]),
    ]
