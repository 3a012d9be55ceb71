"""Divides a random layout into the rulebook's kinds of area, and numbers their squares."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Any

from labyrinthus_access.core.chance import shuffled

from .data import FORMAT, PIPS
from .layout import COLUMNS, DOORS, LEVELS, LINES, Corridor, Layout, NoRoomError, pick

FURTHER_NUMBERS = {"path": (0, 1, 1, 1, 2, 2), "dead-end": (1, 1, 2)}
FIRST_LEVEL_WITH_AN_EXIT = 3


def board_data(layout: Layout, rng: Random) -> dict[str, Any]:
    """As a board file would give it."""
    return _Divider(layout, rng).data()


class _Divider:
    def __init__(self, layout: Layout, rng: Random) -> None:
        self._layout = layout
        self._rng = rng
        self._number = {square: number for number, square in enumerate(layout.levels, start=1)}
        self._opens: dict[str, dict[str, int]] = {square: {} for square in layout.levels}
        self._six: dict[str, dict[str, int]] = {square: {} for square in layout.levels}
        self._express_exits: list[str] = []
        self._areas: list[dict[str, Any]] = []

    def data(self) -> dict[str, Any]:
        layout = self._layout
        entrance, main_exit = layout.trunk[0], layout.tail[-1]
        self._opens[layout.levels[-1]][main_exit] = 1
        self._entrance()
        self._passage()
        self._exit_pathway()
        self._paths_and_dead_ends(self._express_spurs())
        return {
            "format": FORMAT,
            "columns": COLUMNS,
            "lines": LINES,
            "entrance": entrance,
            "main_exit": main_exit,
            "express_exits": self._express_exits,
            "doors": {square: DOORS[square] for square in (entrance, main_exit)},
            "corridors": [" ".join(corridor) for corridor in layout.corridors],
            "levels": [
                {"level": number, "square": at, "opens": list(self._opens[at]), **self._six[at]}
                for at, number in self._number.items()
            ],
            "areas": sorted(self._areas, key=lambda area: area["six"]),
        }

    def _add(self, kind: str, squares: Corridor, numbers: dict[str, int], **rest: Any) -> None:
        in_order = {square: numbers[square] for square in squares if square in numbers}
        plain = [square for square in squares if square not in numbers]
        self._areas.append({"kind": kind, "numbers": in_order, "plain": plain, **rest})

    def _open(self, level: str, square: str, numbers: dict[str, int]) -> None:
        """Gives a square a number that is new to its area and to the level that opens it."""
        numbers[square] = self._opens[level][square] = pick(self._spare(level, numbers), self._rng)

    def _spare(self, level: str, numbers: dict[str, int]) -> list[int]:
        """From a level, a 1 is kept for an exit."""
        used = [*self._opens[level].values(), *numbers.values()]
        return [number for number in PIPS[1:] if number not in used]

    def _scatter(self, squares: Corridor, numbers: dict[str, int]) -> None:
        """Puts the numbers that an area still lacks on some of its plain squares."""
        plain = shuffled((square for square in squares if square not in numbers), self._rng)
        lacking = shuffled((number for number in PIPS if number not in numbers.values()), self._rng)
        numbers |= zip(plain, lacking, strict=False)

    def _entrance(self) -> None:
        trunk = self._layout.trunk
        squares, numbers = trunk[: trunk.index(self._layout.levels[0])], {trunk[0]: 1}
        self._scatter(squares, numbers)
        self._add("entrance", squares, numbers, six=1)

    def _passage(self) -> None:
        (start, *squares), (gate, end) = self._layout.passage, self._layout.gate
        numbers = {squares[-1]: 1}
        self._open(start, squares[0], numbers)
        self._open(end, gate, numbers)
        self._express_exits.append(squares[-1])
        level = self._number[end]
        self._add("passage", squares, numbers, six=level, six_from=[gate], bumped=level)

    def _stretches(self) -> Iterator[tuple[str, Corridor, str]]:
        """Each level, with the squares from there to a next level, and that level."""
        layout = self._layout
        for way in layout.ways:
            route = [*layout.trunk, *way[1:-1], *layout.tail]
            stops = [at for at, square in enumerate(route) if square in self._number]
            for start, end in pairwise(stops):
                yield route[start], route[start + 1 : end], route[end]

    def _exit_pathway(self) -> None:
        last = self._layout.levels[-1]
        arms = {level: squares for level, squares, end in self._stretches() if end == last}
        numbers: dict[str, int] = {}
        for level, arm in arms.items():
            if arm[0] in numbers:
                raise NoRoomError
            self._open(level, arm[0], numbers)
        squares = list(dict.fromkeys(square for arm in arms.values() for square in arm))
        self._scatter(squares, numbers)
        self._add("exit-pathway", squares, numbers, six=LEVELS, bumped=LEVELS - 1)

    def _express_spurs(self) -> list[Corridor]:
        """Makes the express chamber, and perhaps an exit beside a level. Returns the spurs left."""
        spurs = shuffled(self._layout.spurs, self._rng)
        late = [spur for spur in spurs if self._number[spur[0]] >= FIRST_LEVEL_WITH_AN_EXIT]
        spurs.remove(chamber := pick([spur for spur in late if len(spur) > 2], self._rng))
        (level, *squares), numbers = chamber, {chamber[-1]: 1}
        self._open(level, squares[0], numbers)
        self._express_exits.append(squares[-1])
        back = self._number[level]
        self._add("express-chamber", squares, numbers, six=back, bumped=back)
        if short := [spur for spur in late if len(spur) == 2]:
            spurs.remove(spur := max(short, key=lambda spur: self._number[spur[0]]))
            self._opens[spur[0]][spur[1]] = 1
            self._express_exits.append(spur[1])
        if not spurs:
            raise NoRoomError
        return spurs

    def _paths_and_dead_ends(self, spurs: Sequence[Corridor]) -> None:
        onward: dict[str, dict[str, Corridor]] = {level: {} for level in self._number}
        for level, squares, end in self._stretches():
            if self._number[end] < LEVELS:
                onward[level][end] = squares
                self._six[level].setdefault("six", self._number[end])
        for level, *squares in spurs:
            onward[level][level] = squares
        for level, ends in onward.items():
            self._branches(level, {end: squares for end, squares in ends.items() if squares})

    def _branches(self, level: str, ends: dict[str, Corridor]) -> None:
        """The paths and the dead end of one level, each by the level that its 6 leads to."""
        numbered: dict[str, dict[str, int]] = {end: {} for end in ends}
        paths = [end for end in ends if end != level]
        for end, squares in ends.items():
            if end in paths[1:]:
                # At the fork one number opens both ways, and the player chooses.
                (shared,) = numbered[paths[0]].values()
                numbered[end][squares[0]] = self._opens[level][squares[0]] = shared
            else:
                self._open(level, squares[-1 if end == level else 0], numbered[end])
        for end, squares in reversed(ends.items()):
            kind, numbers = "path" if end in paths else "dead-end", numbered[end]
            plain = shuffled((square for square in squares if square not in numbers), self._rng)
            for square in plain[: pick(FURTHER_NUMBERS[kind], self._rng)]:
                if self._spare(level, numbers):
                    self._open(level, square, numbers)
            self._add(kind, squares, numbers, six=self._number[end], bumped=self._number[level])
