"""Reads typed pushes, shapes and squares, and refuses a move with its reason."""

from labyrinthus_access.core.grid import SIDES
from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _, either
from labyrinthus_access.narration.refusal import RefusalError, did_you_mean, folded, quoted
from labyrinthus_access.narration.sides import SIDE_WORDS

from ..rules.geometry import (
    LETTER_OF,
    NAMES,
    PLACES,
    SPARE,
    Entry,
    Tile,
    tile_with,
    turnings,
)
from ..rules.layout import TREASURES
from ..rules.state import State
from .shapes import SHAPE_NAMES, shape_name
from .sight import parting
from .treasures import name_of, the
from .words import Words


def _split(text: str) -> list[str]:
    return folded(text).replace("-", " ").replace(",", " ").split()


def read_side(word: str) -> str | None:
    return next(
        (side for side in SIDES if folded(word) in (side, folded(_(SIDE_WORDS[side])))), None
    )


def read_letters(text: str) -> Tile | None:
    """A tile from its open sides as the letters N, E, S and W, in any order."""
    letters = text.strip().upper()
    tile = tile_with(side for side in SIDES if LETTER_OF[side] in letters)
    return tile if tile and len(tile) == len(letters) else None


def read_shape(text: str, spare: Tile) -> Tile:
    """One of the ways that the spare can lie: by its name, its open sides, or their letters."""
    words = _split(text)
    names = {tile: (_split(name), _split(_(name))) for tile, name in SHAPE_NAMES.items()}
    sides = [side for word in words if (side := read_side(word))]
    tile = next((tile for tile, known in names.items() if words in known), None) or (
        tile_with(sides) if len(sides) == len(words) else read_letters("".join(words))
    )
    if tile is None or tile not in turnings(spare):
        raise RefusalError(
            _(
                "The spare can't lie as {text}. It can be {shapes}.",
                text=quoted(text),
                shapes=either(map(shape_name, turnings(spare))),
            )
        )
    return tile


def read_push(text: str, view: State, words: Words) -> tuple[Entry, Tile | None]:
    """Such as "d1", "column d down" or "2 left", and then a way for the spare to lie, if any."""
    fillers = ("column", "line", folded(_("column")), folded(_("line")))
    first, *rest = [word for word in _split(text) if word not in fillers] or [""]
    entry = view.grid.entries.get(first)
    if entry is None and rest:
        way = read_side(rest.pop(0))
        named = (e for e in view.grid.entries.values() if e.direction == way)
        entry = next((e for e in named if first == e.line), None)
    if entry is None:
        fault = _("There is no push {text}.", text=quoted(text))
        advice = _("Name one and its direction, such as b down or 2 left.")
        raise RefusalError(joined((fault, words.what_slides(), advice)))
    if entry.name == view.forbidden:
        raise RefusalError(
            _("You can't push {push}: that would take back the last push.", push=words.push(entry))
        )
    return entry, read_shape(" ".join(rest), view.spare) if rest else None


def read_treasure(text: str) -> str | None:
    said = _split(text)
    known = ((card, (card, name_of(card), the(card))) for card in TREASURES)
    return next((card for card, names in known if said in map(_split, names)), None)


def read_square(text: str, view: State, seat: int) -> int:
    """A square by its name, by the treasure on it, or as the seat's home."""
    name = "".join(_split(text))
    if treasure := read_treasure(text):
        if treasure not in view.treasures:
            raise RefusalError(_("No tile of this maze holds {treasure}.", treasure=the(treasure)))
        if (place := view.place_of(treasure)) == SPARE:
            raise RefusalError(_("The spare holds {treasure}.", treasure=the(treasure)))
        return place
    if name in ("home", folded(name_of(None))):
        return view.home(seat)
    if PLACES.get(name) not in view.grid.squares:
        fault = _("There is no square {text}.", text=quoted(text))
        advice = _("Name one from a1 to {last}, or a treasure.", last=NAMES[view.grid.squares[-1]])
        names = [folded(name_of(card)) for card in view.treasures if len(name) > len("a10")]
        raise RefusalError(did_you_mean(fault, text, names, advice))
    return PLACES[name]


def check_walk(view: State, target: int, words: Words) -> None:
    start = view.pieces[view.turn]
    if target not in view.maze.region(start):
        wall = words.wall(*parting(view, start, target).walls[0])
        raise RefusalError(_("No path leads to {to}: {wall}.", to=words.square(target), wall=wall))
