"""The board, its key and its rules, as the sheet model takes them."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product

from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _, either, sentence
from labyrinthus_access.narration.sides import side_words
from labyrinthus_access.tactile import paper_parts
from labyrinthus_access.tactile.model import Chapter, Cutouts, Model, PrintSet, Square
from labyrinthus_access.tactile.order import Order

from ..options import SEATS
from ..rules.board import DRAWS, Board
from ..speech.places import Places
from . import embossed, squares
from .assembly import DOMINOES, PIECES_EACH, assembly
from .cutting_list import cutting_list

# A longer seed has no room above the board. The rules still give it.
SEED_DIGITS = 10


def print_set(places: Places, *, reconstructed: bool) -> PrintSet:
    board, walls = places.board, frozenset(squares.walls(places.board))
    return PrintSet(
        title=_("Labyrinthus"),
        caption=_("Labyrinthus, reconstructed") if reconstructed else _caption(board),
        columns=board.columns,
        lines=board.lines,
        least_size=squares.LEAST_SQUARE,
        squares={squares.corner(square): _square(board, square) for square in board.squares},
        walls=walls,
        key=partial(squares.key, board),
        sign_key=partial(embossed.sign_key, board),
        rules=Chapter(_("Rules"), _rules(places, reconstructed=reconstructed)),
        reference=Chapter(
            _("Levels"),
            [joined((sentence(places.region(at)), *places.tell_ways(at))) for at in board.level_at],
        ),
        listing=Chapter(_("Squares"), [_in_words(places, square) for square in board.squares]),
        players=SEATS[-1],
        cutouts=_cutouts,
        assembly=partial(assembly, board),
        cutting_list=cutting_list,
        braille_figures=partial(embossed.figures, board, walls),
        solids=partial(_solids, board),
    )


def _caption(board: Board) -> str:
    if board.seed is None or len(str(board.seed)) > SEED_DIGITS:
        return _("Labyrinthus")
    return _("Labyrinthus, seed {seed}", seed=board.seed)


def _cutouts(order: Order) -> list[Cutouts]:
    pieces = paper_parts.pieces(range(order.players or 0), squares.PIECE, PIECES_EACH)
    return [paper_parts.die(), paper_parts.dominoes(DOMINOES), pieces]


def _solids(board: Board, printed: PrintSet, order: Order) -> Iterable[Model]:
    from .solids import solid_set

    return solid_set(board, printed, order)


def _square(board: Board, square: str) -> Square:
    floor = "special-floor" if board.in_passage(square) else "floor"
    return Square(partial(squares.draw, board, square), floor)


def _rules(places: Places, *, reconstructed: bool) -> list[str]:
    credit = _("A game by Professor Francisco Lima, Brazil, 2018.")
    note = _("This board is a reconstruction from his rulebook.") if reconstructed else ""
    if (seed := places.board.seed) is not None:
        note = _("This maze is not his. It was made at random, from seed {seed}.", seed=seed)
    return [
        _("Up to six players take one to three pieces each. The first with all pieces out wins."),
        _(
            "Take turns, counterclockwise. Throw the die, or draw a domino from one set and put it "
            "back. Count one half of a double."
        ),
        _("If you can move, you must. After a 6, go again."),
        _("A 1 brings a piece onto square 1 of the entrance, and a 6 onto level 1."),
        _("From a level, step onto a square of a path ahead by drawing that square's number."),
        _(
            "On a path, go to the number drawn, or add it to your square's number, or take it "
            "away. On square 3, a 2 reaches square 2, square 5 or square 1."
        ),
        _(
            "Only a 6 reaches the next level, or leads back from a dead end or a chamber. "
            "Only a 1 reaches an exit."
        ),
        _(
            "A piece that you land on is bumped back to its last level, or to square 1 of the "
            "entrance. There it is safe."
        ),
        *_special_rules(places),
        _("Agree first whether an express exit takes out one piece or wins at once."),
        joined((credit, note)),
    ]


def _special_rules(places: Places) -> Iterator[str]:
    board = places.board
    for level, draw in product(board.levels.values(), DRAWS):
        if len(board.targets(level.square, draw)) > 1:
            yield _(
                "On level {level}, a {number} opens more than one way, and you choose.",
                level=level.number,
                number=draw,
            )
    for area in board.areas:
        if area.kind in ("passage", "exit-pathway") and area.bumped and area.six_from:
            fields = {"area": places.area(area), "level": area.six}
            if len(area.six_from) < len(area.numbers):
                fields["numbers"] = either(area.numbers[square] for square in area.six_from)
                six = _("{area}: a 6 on square {numbers} leads to level {level}.", **fields)
            else:
                six = _("{area}: a 6 leads to level {level}.", **fields)
            yield joined((six, _("A bumped piece goes to level {level}.", level=area.bumped)))


def _in_words(places: Places, square: str) -> str:
    sides = ", ".join(side_words(places.board.open_sides(square)))
    return joined((f"{square}: {places.name(square)}.", sides and _("Open {sides}.", sides=sides)))
