"""The board: its levels, areas and walls, and where each draw leads."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from labyrinthus_access.core.grid import SIDES, beside, square_at

WAITING = "waiting"
OUT = "out"
DRAWS = range(1, 7)
SIX = 6
AREA_KINDS = ("entrance", "path", "dead-end", "passage", "express-chamber", "exit-pathway")


@dataclass(frozen=True)
class Level:
    number: int
    square: str
    opens: tuple[str, ...]
    six: int | None


@dataclass(frozen=True, eq=False)
class Area:
    kind: str
    numbers: Mapping[str, int]
    plain: tuple[str, ...]
    six: int
    six_from: tuple[str, ...]
    bumped: int | None


@dataclass(frozen=True, eq=False)
class Board:
    columns: int
    lines: int
    entrance: str
    main_exit: str
    express_exits: tuple[str, ...]
    doors: Mapping[str, str]
    openings: frozenset[frozenset[str]]
    levels: Mapping[int, Level]
    areas: tuple[Area, ...]
    seed: int | None = None
    """That of a random maze."""

    @cached_property
    def squares(self) -> tuple[str, ...]:
        return tuple(
            square_at(column, line)
            for line in range(1, self.lines + 1)
            for column in range(1, self.columns + 1)
        )

    @cached_property
    def exits(self) -> tuple[str, ...]:
        return (*self.express_exits, self.main_exit)

    @cached_property
    def level_at(self) -> dict[str, Level]:
        return {level.square: level for level in self.levels.values()}

    @cached_property
    def area_at(self) -> dict[str, Area]:
        return {square: area for area in self.areas for square in (*area.numbers, *area.plain)}

    @cached_property
    def pips(self) -> dict[str, int]:
        numbered = {square: n for area in self.areas for square, n in area.numbers.items()}
        return numbered | dict.fromkeys(self.level_at, SIX) | dict.fromkeys(self.exits, 1)

    @cached_property
    def stands(self) -> tuple[str, ...]:
        """The squares on which a piece can stay."""
        return tuple(square for square in self.pips if square not in self.exits)

    @cached_property
    def bumped_to(self) -> dict[str, str]:
        """For each square that holds one piece only: where a bumped piece goes."""
        return {
            square: self.levels[area.bumped].square if area.bumped else self.entrance
            for area in self.areas
            for square in area.numbers
            if square != self.entrance and square not in self.exits
        }

    def in_passage(self, square: str) -> bool:
        return square in self.area_at and self.area_at[square].kind == "passage"

    def open_sides(self, square: str) -> list[str]:
        return [side for side in SIDES if {square, beside(square, side)} in self.openings]

    def has_wall(self, square: str, side: str) -> bool:
        return side not in self.open_sides(square) and self.doors.get(square) != side

    def neighbours(self, square: str) -> list[str]:
        return [beside(square, side) for side in self.open_sides(square)]

    def targets(self, square: str, draw: int) -> tuple[str, ...]:
        """Where a piece on this square may go with this draw."""
        if level := self.level_at.get(square):
            if draw == SIX:
                return (self.levels[level.six].square,) if level.six else ()
            return tuple(target for target in level.opens if self.pips[target] == draw)
        area = self.area_at[square]
        if draw == SIX:
            return (self.levels[area.six].square,) if square in area.six_from else ()
        here = area.numbers[square]
        return tuple(
            target
            for target, number in area.numbers.items()
            if target != square
            and (number == draw or (abs(number - here) == draw and target not in self.exits))
        )
