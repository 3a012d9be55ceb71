"""How the printed Labyrinthus set is put together, in each format."""

from labyrinthus_access.narration.language import _
from labyrinthus_access.tactile.steps import folding_pieces, piece_shapes, pieces_in_place

from ..options import SEATS


def assembly(name: str) -> list[str]:
    if name in ("brf", "pef"):
        return []
    if name == "stl":
        return [
            _("Turn the pieces over. Their pegs go into the board's holes, or into another piece."),
            piece_shapes(SEATS[-1]),
            _("Glue the die's thin plate under its body, with the pips outward."),
        ]
    steps = []
    if name == "craft":
        steps += [
            _(
                "Cut string or strips of card by the cutting list. Glue them on the walls' dashed "
                "lines."
            ),
            _(
                "Put a drop of relief paint on each pip, also on the die and the dominoes. Trace "
                "the faces, arrows, zigzags and the corner triangle. For a braille reader, dot "
                "the braille too. Let it dry overnight."
            ),
        ]
    if name in ("swell", "svg"):
        steps.append(_("Glue the pieces and the dominoes onto card, and cut them out."))
    else:
        steps += [
            _("Glue the pieces and the dominoes onto thin card, and cut along the solid lines."),
            folding_pieces(),
        ]
    return [
        *steps,
        pieces_in_place(SEATS[-1]),
        _("Cut out the die, fold it on the dashed lines, and glue the tabs inside."),
    ]
