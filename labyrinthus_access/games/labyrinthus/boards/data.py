"""Turns a board's data into a board, and refuses data that no game could be played on."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any

from labyrinthus_access.core.chance import SEEDS
from labyrinthus_access.core.grid import SIDES, beside, locate, side_towards
from labyrinthus_access.games.board_files import BoardFaultError, Node, Place
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import one_of, quoted, whole_number

from ..rules.board import AREA_KINDS, Area, Board, Level
from .checks import between, faults

FORMAT = 1
SIZES = range(2, 27)
MOST_LEVELS = 10
# The bots solve every pair of squares, so their time grows with the square of this.
MOST_NUMBERS = 70
PIPS = range(1, 6)
BOARD_KEYS = (
    *("format", "columns", "lines", "entrance", "main_exit", "express_exits"),
    *("doors", "corridors", "levels", "areas"),
)


def read_board(data: Mapping[str, Any]) -> Board:
    reader = _Reader(Node(data))
    board = reader.board()
    if len(board.pips) > MOST_NUMBERS:
        cause = _("A board can have at most {count} numbered squares.", count=MOST_NUMBERS)
        raise BoardFaultError(cause, ("areas",))
    for square, cause in faults(board):
        raise BoardFaultError(cause, reader.defined[square])
    return board


def unchecked_board(data: Mapping[str, Any]) -> Board:
    """Quicker, for data whose walls and draws are known to agree."""
    return _Reader(Node(data)).board()


class _Reader:
    def __init__(self, root: Node) -> None:
        root.check_format(FORMAT)
        self._parts = parts = root.table(BOARD_KEYS, ("seed",))
        self._columns = parts["columns"].read(whole_number, SIZES)
        self._lines = parts["lines"].read(whole_number, SIZES)
        self._level_numbers = range(1, len(parts["levels"].items()) + 1)
        if not 1 <= len(self._level_numbers) <= MOST_LEVELS:
            raise parts["levels"].fault(_("A board has 1 to {count} levels.", count=MOST_LEVELS))
        self.defined: dict[str, Place] = {}
        """Where each opening, and each square that means something, is given."""

    def board(self) -> Board:
        parts = self._parts
        levels: dict[int, Level] = {}
        for node in parts["levels"].items():
            level = self._level(node)
            if levels.setdefault(level.number, level) is not level:
                raise node.fault(_("There are two levels {n}.", n=level.number))
        areas = tuple(map(self._area, parts["areas"].items()))
        numbers = {square: n for area in areas for square, n in area.numbers.items()}
        exits = [
            self._exit(node, numbers)
            for node in (parts["main_exit"], *parts["express_exits"].items())
        ]
        self._check_numbered([parts["entrance"]], numbers.keys() - exits)
        for node in parts["levels"].items():
            self._check_numbered(node.entries()["opens"].items(), [*numbers, *exits])
        return Board(
            self._columns,
            self._lines,
            self._square(parts["entrance"]),
            exits[0],
            tuple(exits[1:]),
            dict(self._doors(parts["doors"], (self._square(parts["entrance"]), exits[0]))),
            frozenset(pair for node in parts["corridors"].items() for pair in self._openings(node)),
            dict(sorted(levels.items())),
            areas,
            parts["seed"].read(whole_number, SEEDS) if "seed" in parts else None,
        )

    def _square(self, node: Node, name: str | None = None) -> str:
        name = node.typed(str) if name is None else name
        if not self._on_board(name):
            raise node.fault(_("The board has no square {square}.", square=quoted(name)))
        return name

    def _on_board(self, name: str) -> bool:
        if not re.fullmatch("[a-z][1-9][0-9]?", name):
            return False
        column, line = locate(name)
        return column <= self._columns and line <= self._lines

    def _define(self, node: Node, name: str | None = None) -> str:
        square = self._square(node, name)
        if self.defined.setdefault(square, node.place) != node.place:
            raise node.fault(_("The board uses {square} twice.", square=square))
        return square

    def _exit(self, node: Node, numbers: Mapping[str, int]) -> str:
        square = self._square(node)
        if numbers.get(square, 1) != 1:
            raise node.fault(_("The exit {square} must have the number 1.", square=square))
        return square if square in numbers else self._define(node)

    def _check_numbered(self, nodes: list[Node], numbered: Iterable[str]) -> None:
        for node in nodes:
            if self._square(node) not in numbered:
                raise node.fault(
                    _("{square} is not a numbered square of an area.", square=node.value)
                )

    def _doors(self, doors: Node, needed: tuple[str, str]) -> Iterator[tuple[str, str]]:
        for name, node in doors.entries().items():
            square, side = self._square(node, name), node.read(one_of, SIDES)
            if square not in needed or self._on_board(beside(square, side)):
                raise node.fault(
                    _(
                        "The outer wall is broken at {square}. Only the entrance and the main "
                        "exit have a door, on the board's edge.",
                        square=square,
                    )
                )
            yield square, side
        for square in needed:
            if square not in doors.value:
                raise doors.fault(_("{square} needs a door.", square=square))

    def _openings(self, corridor: Node) -> Iterator[frozenset[str]]:
        names = corridor.typed(str).replace(",", " ").split()
        for one, other in pairwise([self._square(corridor, name) for name in names]):
            if side_towards(one, other) is None:
                cause = _(
                    "A corridor jumps from {one} to {other}, which don't touch.",
                    one=one,
                    other=other,
                )
                raise corridor.fault(cause)
            self.defined[between((one, other))] = corridor.place
            yield frozenset((one, other))

    def _level_number(self, node: Node | None) -> int | None:
        return node.read(whole_number, self._level_numbers) if node else None

    def _level(self, node: Node) -> Level:
        level = node.table(("level", "square", "opens"), ("six",))
        return Level(
            level["level"].read(whole_number, self._level_numbers),
            self._define(level["square"]),
            tuple(dict.fromkeys(map(self._square, level["opens"].items()))),
            self._level_number(level.get("six")),
        )

    def _area(self, node: Node) -> Area:
        area = node.table(("kind", "numbers", "six"), ("plain", "six_from", "bumped"))
        numbers: dict[str, int] = {}
        for name, entry in area["numbers"].entries().items():
            number = entry.read(whole_number, PIPS)
            if number in numbers.values():
                raise entry.fault(
                    _(
                        "The area of {square} has the number {n} twice.",
                        square=quoted(name),
                        n=number,
                    )
                )
            numbers[self._define(entry, name)] = number
        if not numbers:
            raise area["numbers"].fault(_("An area needs a numbered square."))
        six_from = area["six_from"].items() if "six_from" in area else None
        self._check_numbered(six_from or [], numbers)
        return Area(
            area["kind"].read(one_of, AREA_KINDS),
            numbers,
            tuple(map(self._define, area["plain"].items())) if "plain" in area else (),
            area["six"].read(whole_number, self._level_numbers),
            tuple(numbers if six_from is None else map(self._square, six_from)),
            self._level_number(area.get("bumped")),
        )
