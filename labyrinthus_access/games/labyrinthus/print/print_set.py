"""The board, its key and its rules, as the sheet model takes them."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

from labyrinthus_access.core.grid import SIDES, locate
from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _, either, in_context, sentence
from labyrinthus_access.narration.sides import side_words
from labyrinthus_access.tactile import symbols
from labyrinthus_access.tactile.embosser import walled_maps
from labyrinthus_access.tactile.model import Chapter, KeyItem, Look, PrintSet, Square, Wall
from labyrinthus_access.tactile.sheet import CLEAR, WALL, Area, Shape, Stroke, box, moved
from labyrinthus_access.tactile.steps import cutting_list

from ..options import SEATS
from ..rules.board import DRAWS, Board
from ..speech.places import Places
from .assembly import assembly

LEAST_SQUARE = (46.0, 28.0)
# A longer seed has no room above the board. The rules still give it.
SEED_DIGITS = 10


def print_set(places: Places, *, reconstructed: bool) -> PrintSet:
    board = places.board
    return PrintSet(
        title=_("Labyrinthus"),
        caption=_("Labyrinthus, reconstructed") if reconstructed else _caption(board),
        columns=board.columns,
        lines=board.lines,
        least_size=LEAST_SQUARE,
        squares={_corner(square): _square(board, square) for square in board.squares},
        walls=frozenset(_walls(board)),
        key=_key(),
        sign_key=(
            _(
                "On the map, a wall is a line of full cells. "
                "Columns have letters, and lines numbers."
            ),
            _("A number stands for that many pips. A blank square is plain path."),
            _("The letter l with a number is that level. It counts as 6."),
            _("The letter s marks the Special Passage."),
            _("The letter x is an express exit, and e is the main exit. Both count as 1."),
            _("The entrance starts at {square}.", square=board.entrance),
        ),
        rules=Chapter(_("Rules"), _rules(places, reconstructed=reconstructed)),
        reference=Chapter(
            _("Levels"),
            [joined((sentence(places.region(at)), *places.tell_ways(at))) for at in board.level_at],
        ),
        listing=Chapter(_("Squares"), [_in_words(places, square) for square in board.squares]),
        players=SEATS[-1],
        pieces_each=3,
        assembly=assembly,
        cutting_list=cutting_list,
        braille_figures=walled_maps,
        solids=_solids,
        die=True,
        dominoes=([(n, n) for n in DRAWS], [(0, n) for n in DRAWS]),
    )


def _caption(board: Board) -> str:
    if board.seed is None or len(str(board.seed)) > SEED_DIGITS:
        return _("Labyrinthus")
    return _("Labyrinthus, seed {seed}", seed=board.seed)


def _solids(printed: PrintSet) -> list[tuple[str, Any]]:
    from labyrinthus_access.tactile.solid_board import board_sections
    from labyrinthus_access.tactile.solid_parts import solid_parts

    return [*board_sections(printed), *solid_parts(printed)]


def _corner(square: str) -> tuple[int, int]:
    column, line = locate(square)
    return column - 1, line - 1


def _walls(board: Board) -> Iterator[Wall]:
    for square in board.squares:
        x, y = _corner(square)
        edges = {
            "up": ((x, y), (x + 1, y)),
            "down": ((x, y + 1), (x + 1, y + 1)),
            "left": ((x, y), (x, y + 1)),
            "right": ((x + 1, y), (x + 1, y + 1)),
        }
        yield from (edge for side, edge in edges.items() if board.has_wall(square, side))


def _square(board: Board, square: str) -> Square:
    special = board.in_passage(square)
    if square in board.exits:
        main = square == board.main_exit
        sign = in_context("braille map", "e") if main else in_context("braille map", "x")
    elif level := board.level_at.get(square):
        sign = _level_sign(level.number)
    else:
        sign = special * in_context("braille map", "s") + str(board.pips.get(square, ""))
    holds = 0 if square not in board.stands else 1 if square in board.bumped_to else 3
    return Square(
        partial(_draw, board, square), "special-floor" if special else "floor", sign, holds
    )


def _level_sign(number: int) -> str:
    return in_context("braille map", "l{level}", level=number)


def _draw(board: Board, square: str, look: Look) -> list[Shape]:
    special = board.in_passage(square)
    if square in board.exits:
        content = _exit(1 if square == board.main_exit else 2)
        if special:
            content = moved(content, 0, -3.5) + moved(symbols.zigzag(33, upright=False), 0, 7.5)
    elif level := board.level_at.get(square):
        content = _level(level.number, look)
    else:
        content = _pips(board.pips.get(square, 0)) + special * _zigzags()
    content = moved(content, 0, -look.lift)
    if side := board.doors.get(square):
        content += _door(side, look, inward=square == board.entrance)
    return content


def _patch(width: float, height: float) -> list[Shape]:
    return [Area("patch", box(-width / 2, -height / 2, width, height))]


def _pips(number: int) -> list[Shape]:
    return _patch(19, 19) + symbols.pips(number) if number else []


def _level(number: int, look: Look) -> list[Shape]:
    name = in_context("screen", "L{level}", level=number)
    label = symbols.label(name, 4.2, with_braille=look.braille, sign=_level_sign(number))
    return moved(_patch(14.5, 21.5) + symbols.pips(6), 12.9, 0) + label


def _exit(faces: int) -> list[Shape]:
    pitch = symbols.FACE + CLEAR
    width = symbols.PIP + faces * pitch
    shapes = _patch(width + 4, 15) + moved(symbols.pips(1), (symbols.PIP - width) / 2, 0)
    for face in range(faces):
        shapes += moved(symbols.face(), (width - symbols.FACE) / 2 - face * pitch, 0)
    return shapes


def _zigzags() -> list[Shape]:
    return [shape for x in (-15, 15) for shape in moved(symbols.zigzag(18, upright=True), x, 0)]


def _door(side: str, look: Look, *, inward: bool) -> list[Shape]:
    """An arrow through the gap in the outer wall."""
    across, down = SIDES[side]
    edge = look.size[0 if across else 1] / 2
    outside, inside = (edge + 4, edge - 8) if across else (edge + 2, edge - 5)
    ends = [(across * reach, down * reach) for reach in (outside, inside)]
    return symbols.arrow(*(ends if inward else reversed(ends)))


def _key() -> list[KeyItem]:
    special = [Area("special-floor", box(-20, -11, 40, 22)), *_zigzags()]
    return [
        KeyItem(
            lambda _look: [Stroke("wall", ((-18, 0), (18, 0)), WALL)], _("Thick line"), _("Wall")
        ),
        KeyItem(lambda _look: symbols.arrow((-6, 0), (6, 0)), _("Arrow"), _("Way in or out")),
        KeyItem(lambda _look: _pips(3), _("Three pips"), _("Square number 3")),
        KeyItem(partial(_level, 4), _("Six pips and L4"), _("Level 4")),
        KeyItem(lambda _look: special, _("Zigzags"), _("Special Passage")),
        KeyItem(lambda _look: _exit(2), _("Two smiling faces"), _("Express exit")),
        KeyItem(lambda _look: _exit(1), _("One smiling face"), _("Main exit")),
    ]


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
