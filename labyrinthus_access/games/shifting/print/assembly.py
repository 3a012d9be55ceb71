"""How the printed Shifting Maze is put together, in each format."""

from labyrinthus_access.narration.language import _
from labyrinthus_access.tactile.steps import folding_pieces, piece_shapes, pieces_in_place

from ..options import SEATS
from ..rules.geometry import LETTERS
from .faces import WALLS
from .full_size import FIXED, LOOSE


def assembly(name: str, *, numbered: bool) -> list[str]:
    steps = _solid() if name == "stl" else _embossed() if name in ("brf", "pef") else _paper(name)
    if numbered:
        steps.append(
            _(
                "To copy a game from the computer, give the command tiles in it. It says each "
                "tile's square and number, and how it lies."
            )
        )
    return steps


def _paper(name: str) -> list[str]:
    steps = [
        _(
            "Glue the tiles onto card at least 2 millimetres thick, and the cards and pieces onto "
            "thin card. Cut along the solid lines."
        )
    ]
    if name == "craft":
        count = sum(len(LETTERS) - len(tile.shape) for tile in (*FIXED.values(), *LOOSE))
        steps += [
            _(
                "Cut {count} lengths of string, each of {length} mm. Glue them on the dashed lines "
                "of the tiles.",
                count=count,
                length=round(WALLS),
            ),
            _(
                "Trace the posts, arrows, triangles and home shapes with relief paint. For a "
                "braille reader, dot the braille too. Let it dry overnight."
            ),
        ]
    steps.append(
        _(
            "Glue each of the 16 fixed tiles onto its twin on the board, with the same walls. "
            "The lanes between them guide the loose tiles."
        )
    )
    if name not in ("swell", "svg"):
        steps.append(folding_pieces())
    return [*steps, pieces_in_place(SEATS[-1])]


def _solid() -> list[str]:
    return [
        _(
            "Loose tiles slide in from the ends of the lanes, under the edges of the fixed ones. "
            "First slide the tiles of lines 1, 3, 5 and 7 down their columns, the lowest first. "
            "Then fill lines 2, 4 and 6 from the left, starting with the tile for column G."
        ),
        _("Turn the pieces over. Their pegs go into the tiles' holes, or into another piece."),
        piece_shapes(SEATS[-1]),
    ]


def _embossed() -> list[str]:
    return [
        _(
            "Glue the pages of tiles, cards and pieces onto card. Cut each tile out as a square "
            "of 60 millimetres, and cut the cards and pieces apart."
        ),
        _(
            "For the base, glue the 16 fixed tiles on a board of 44 centimetres, as the map shows. "
            "Leave lanes of 61 millimetres between them."
        ),
    ]
