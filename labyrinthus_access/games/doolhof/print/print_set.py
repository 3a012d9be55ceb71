"""The board, the tokens, the key and the rules, as the sheet model takes them."""

import math
from collections.abc import Iterable
from functools import partial
from itertools import groupby

from labyrinthus_access.core.grid import square_at
from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _
from labyrinthus_access.tactile import paper_parts, symbols
from labyrinthus_access.tactile.model import (
    Chapter,
    Cutouts,
    KeyItem,
    Look,
    Model,
    PrintSet,
    Square,
)
from labyrinthus_access.tactile.order import Order
from labyrinthus_access.tactile.sheet import WALL, Shape, Stroke, moved

from ..rulebook import HOW_TO_PLAY
from ..rules.board import Board
from ..speech.words import directions, dots
from . import embossed, hexagons
from .assembly import assembly, token_count

WIDTH = 27.0
TOKEN = 18.0


def print_set(board: Board) -> PrintSet:
    def solids(printed: PrintSet, order: Order) -> Iterable[Model]:
        from .solids import solid_set

        return solid_set(board, printed, order)

    return PrintSet(
        title=_("Doolhof"),
        caption=_("Doolhof"),
        columns=board.columns,
        lines=board.lines,
        least_size=hexagons.cell(WIDTH),
        growth=1.0,
        overhang=hexagons.overhang(WIDTH),
        squares={
            (column, line): _square(board, square_at(column + 1, line + 1))
            for column in range(board.columns)
            for line in range(board.lines)
        },
        walls=frozenset(),
        key=partial(_key, board),
        sign_key=partial(embossed.sign_key, board),
        rules=Chapter(_("Rules"), [_(rule) for rules in HOW_TO_PLAY.values() for rule in rules]),
        reference=Chapter(
            _("Marked fields"), [_named(board, f) for f in board.fields if _marks(board, f)]
        ),
        listing=Chapter(_("Fields"), [_in_words(board, field) for field in board.fields]),
        players=len(board.homes),
        cutouts=_cutouts,
        assembly=assembly,
        cutting_list=lambda _printed, _tiling: _cutting_list(board),
        braille_figures=partial(embossed.figures, board),
        solids=solids,
    )


def _square(board: Board, field: str) -> Square:
    if field not in board.ways:
        return Square(lambda _look: [], None)
    return Square(
        partial(hexagons.draw_field, board, field, hexagons.paper_mark(board, field)), None
    )


def _cutouts(order: Order) -> list[Cutouts]:
    token = paper_parts.blank((TOKEN, TOKEN), "floor")
    return [
        paper_parts.die(),
        paper_parts.pieces(range(order.players or 0), hexagons.PIECE),
        Cutouts("pieces", (TOKEN, TOKEN), [token] * token_count(order), raised=False),
    ]


def _key(board: Board, look: Look) -> list[KeyItem]:
    hedge: list[Shape] = [Stroke("wall", ((-18, 4), (-6, -4), (6, 4), (18, -4)), WALL)]
    ring = _("Small ring round a hole") if look.solid else _("Small ring")
    homes = [
        shape
        for home in range(len(board.homes))
        for shape in moved(hexagons.home_mark(home), 20 * (home - (len(board.homes) - 1) / 2), 0)
    ]
    dotted = {
        1: KeyItem(hexagons.dots_mark(1), _("One dot"), _("Miss a turn, or pay 1")),
        2: KeyItem(hexagons.dots_mark(2), _("Two dots"), _("Miss 2 turns, or pay 2")),
    }
    return [
        KeyItem(hedge, _("Thick line"), _("Hedge")),
        KeyItem(symbols.ring(symbols.COLLAR), ring, _("Field") if look.solid else _("Plain field")),
        *(item for count, item in dotted.items() if count in board.dots.values()),
        KeyItem(hexagons.goal_mark(), _("Ring around a large dot"), _("The goal")),
        KeyItem(homes, _("A piece's shape"), _("That piece's home")),
    ]


def _marks(board: Board, field: str) -> list[str]:
    marks = [_("the goal")] if field == board.goal else []
    if field in board.homes:
        marks.append(_("home {number}", number=board.homes.index(field) + 1))
    return marks + [dots(count) for at, count in board.dots.items() if at == field]


def _named(board: Board, field: str) -> str:
    return f"{field}: {', '.join(_marks(board, field))}." if _marks(board, field) else f"{field}."


def _in_words(board: Board, field: str) -> str:
    ways = directions(board.ways[field])
    return joined((_named(board, field), ways and _("Ways: {sides}.", sides=ways)))


def _cutting_list(board: Board) -> Chapter:
    trails = sorted(hexagons.hedge_trails(board), key=len, reverse=True)
    lengths = [round(len(trail) * WIDTH / math.sqrt(3)) for trail in trails]
    total = _(
        "The walls take {count} lengths, {total} mm in all.", count=len(trails), total=sum(lengths)
    )
    places = (", ".join(field for field, _sides in groupby(trail)) for trail in trails)
    lines = (
        _("{length} mm: {place}.", length=length, place=_("along {fields}", fields=place))
        for length, place in zip(lengths, places, strict=True)
    )
    return Chapter(_("Cutting list"), [total, *lines])
