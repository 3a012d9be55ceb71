"""Turns the board's data into a board, and refuses data that no game could be played on."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from labyrinthus_access.core.grid import SIDES, locate, routes_from, side_towards
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, one_of, quoted, whole_number

from .board import AREA_KINDS, DRAWS, Area, Board, Level

FORMAT = 1
SIZES = range(2, 27)
LEVELS = range(1, 11)
PIPS = range(1, 6)


@cache
def shipped_board_data() -> dict[str, Any]:
    try:
        return tomllib.loads(Path(__file__).with_name("board.toml").read_text("utf-8-sig"))
    except ValueError as error:
        raise RefusalError(_("The board can't be read: {cause}.", cause=error)) from None


def read_board(data: Mapping[str, Any]) -> Board:
    try:
        board = _Reader(data).board()
    except KeyError as error:
        raise RefusalError(_("The board lacks its {part}.", part=quoted(error.args[0]))) from None
    except (TypeError, AttributeError):
        raise RefusalError(_("The board has a value of the wrong kind.")) from None
    _check_parts(board)
    _check_ways(board)
    return board


class _Reader:
    def __init__(self, data: Mapping[str, Any]) -> None:
        whole_number(data["format"], range(1, FORMAT + 1), "format")
        self._data = data
        self._columns = whole_number(data["columns"], SIZES, "columns")
        self._lines = whole_number(data["lines"], SIZES, "lines")

    def board(self) -> Board:
        data = self._data
        levels = sorted(map(self._level, data["levels"]), key=lambda level: level.number)
        if [level.number for level in levels] != list(range(1, len(levels) + 1)) or not levels:
            raise RefusalError(_("The levels must count up from 1, each once."))
        return Board(
            self._columns,
            self._lines,
            self._square(data["entrance"]),
            self._square(data["main_exit"]),
            self._squares(data["express_exits"]),
            {self._square(at): one_of(side, SIDES, "doors") for at, side in data["doors"].items()},
            frozenset(pair for text in data["corridors"] for pair in self._openings(text)),
            {level.number: level for level in levels},
            tuple(map(self._area, data["areas"])),
        )

    def _square(self, name: str) -> str:
        square = name.strip().lower()
        if re.fullmatch("[a-z][1-9][0-9]?", square):
            column, line = locate(square)
            if column <= self._columns and line <= self._lines:
                return square
        raise RefusalError(_("The board has no square {square}.", square=quoted(name)))

    def _squares(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self._square, names))

    def _openings(self, corridor: str) -> Iterable[frozenset[str]]:
        for one, other in pairwise(self._squares(corridor.split())):
            if side_towards(one, other) is None:
                raise RefusalError(
                    _("A corridor jumps from {one} to {other}.", one=one, other=other)
                )
            yield frozenset((one, other))

    def _level_number(self, part: Mapping[str, Any], key: str) -> int:
        return whole_number(part[key], LEVELS[: len(self._data["levels"]) or 1], key)

    def _level(self, level: Mapping[str, Any]) -> Level:
        return Level(
            self._level_number(level, "level"),
            self._square(level["square"]),
            self._squares(level["opens"]),
            self._level_number(level, "six") if "six" in level else None,
        )

    def _area(self, area: Mapping[str, Any]) -> Area:
        return Area(
            one_of(area["kind"], AREA_KINDS, "kind"),
            {self._square(at): whole_number(n, PIPS, at) for at, n in area["numbers"].items()},
            self._squares(area.get("plain", ())),
            self._level_number(area, "six"),
            self._squares(area.get("six_from", area["numbers"])),
            self._level_number(area, "bumped") if "bumped" in area else None,
        )


def _check_parts(board: Board) -> None:
    uses = Counter(level.square for level in board.levels.values())
    uses.update(square for area in board.areas for square in (*area.numbers, *area.plain))
    uses.update(square for square in board.exits if square not in board.area_at)
    for square, count in uses.items():
        if count > 1:
            raise RefusalError(_("The board uses {square} twice.", square=square))
    opened = [square for level in board.levels.values() for square in level.opens]
    for square in (board.entrance, *opened):
        in_area = square in board.area_at and square in board.pips
        if not in_area and (square == board.entrance or square not in board.exits):
            raise RefusalError(_("The board gives {square} no number.", square=square))
    for area in board.areas:
        for square, number in area.numbers.items():
            if list(area.numbers.values()).count(number) > 1:
                raise RefusalError(
                    _("The area of {square} has the number {n} twice.", square=square, n=number)
                )


def _check_ways(board: Board) -> None:
    def onward(square: str) -> list[str]:
        if square in board.exits:
            return []
        return [target for draw in DRAWS for target in board.targets(square, draw)]

    by_draws = routes_from(board.entrance, onward)
    by_hand = routes_from(board.entrance, board.neighbours)
    for square in board.pips:
        if square not in by_draws or square not in by_hand:
            raise RefusalError(_("No way on the board leads to {square}.", square=square))
        if not any(end in board.exits for end in routes_from(square, onward)):
            raise RefusalError(_("No way on the board leads out from {square}.", square=square))
