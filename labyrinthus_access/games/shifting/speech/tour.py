"""A tour of the printed set, which leads the hand over the base, the tiles and the cards."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, sentence

from ..rules.geometry import FULL, PLACES
from ..rules.layout import BOXES
from .shapes import shape_name
from .treasures import name_of
from .words import Words


def tour(words: Words) -> list[Message]:
    full, fixed = Words(words.audience, FULL), BOXES[FULL.size].fixed

    def stop(square: str, text: str) -> Message:
        return Message(text, earcons=(full.sound_at("cursor", PLACES[square]),))

    def fixed_tiles(line: int) -> str:
        return joined(
            sentence(
                _("{goal} at {square}", goal=name_of(tile.treasure), square=words.square(square)),
                shape_name(tile.shape),
            )
            for square, tile in fixed.items()
            if square in FULL.lines[line - 1]
        )

    corner = words.audience.column_and_line("a1")
    other = _("This tour is of the printed set, which is 7 by 7. The maze in play is smaller.")
    return [
        *([] if words.grid is FULL else [Message(other)]),
        Message(
            _(
                "Lay the base down with the large triangle at the top right. The column letters "
                "run along the top, and the line numbers down the left."
            )
        ),
        stop(
            "a1",
            _(
                "Find the tile in the top left corner, at {square}. Its thick raised lines are "
                "walls. It is open to the right and downward. Its shape shows whose home it is.",
                square=corner,
            ),
        ),
        stop(
            "b1",
            _(
                "Right of it is the first lane, where loose tiles slide. By its letter is an "
                "arrow. The spare goes in at any of the twelve arrows around the board."
            ),
        ),
        stop(
            "c1",
            _(
                "Go right again, to a tile with a treasure. Its name is in braille and print. "
                "Tiles get turned, so a small triangle marks the top right of the words. A piece "
                "stands on the ring below that, or in 3D in the hole."
            ),
        ),
        *(
            stop(
                f"a{line}",
                _("Fixed in line {number}. {tiles}", number=line, tiles=fixed_tiles(line)),
            )
            for line in range(1, FULL.size + 1, 2)
        ),
        Message(
            _(
                "Take two loose tiles and lay them side by side. A path joins them only where "
                "both are open. The posts at the corners are not walls."
            )
        ),
        Message(
            _(
                "Take a card. It names a treasure, and its square if that is fixed. Eight "
                "treasures also have a raised shape, which is the same on their card and tile. "
                "That is the end of the tour."
            )
        ),
    ]
