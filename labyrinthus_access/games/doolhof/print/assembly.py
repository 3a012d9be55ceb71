"""How the printed Doolhof set is put together, in each format."""

from labyrinthus_access.narration.language import _
from labyrinthus_access.tactile.steps import piece_shapes

TOKENS = 60


def assembly(players: int, name: str) -> list[str]:
    bank = _(
        "Give each player ten tokens, and use a cup as the cashbox. "
        "Write down what a player owes who runs out."
    )
    if name in ("brf", "pef"):
        return [_("Glue the pages of pieces and tokens onto thick card, and cut them apart."), bank]
    if name == "stl":
        return [
            _("Turn the pieces over. Their pegs go into the board's holes, or into another piece."),
            piece_shapes(players),
            _("Glue the die's thin plate under its body, with the pips outward."),
            bank,
        ]
    steps = []
    if name == "craft":
        steps += [
            _("Cut string by the cutting list. Glue it on the hedges' dashed lines, bend by bend."),
            _(
                "Trace the rings, dots, shapes and the corner triangle with relief paint, also on "
                "the pieces and the die. Let it dry overnight."
            ),
        ]
    return [
        *steps,
        _("Glue the pieces and the tokens onto thick card, and cut them out. They stack."),
        piece_shapes(players),
        _("Cut out the die, fold it on the dashed lines, and glue the tabs inside."),
        bank,
    ]
