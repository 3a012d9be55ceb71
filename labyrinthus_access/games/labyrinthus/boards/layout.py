"""Lays the corridors and levels of a random maze, so that they fill the board.

One way runs from the entrance to the main exit. A second leaves it at a level and joins it again,
at a later level or in the Exit Pathway. The Special Passage links two levels, and spurs off the
levels take up the squares that are left.
"""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from random import Random
from typing import NamedTuple, TypeVar

from labyrinthus_access.core.chance import below, shuffled
from labyrinthus_access.core.grid import SIDES, beside, square_at

T = TypeVar("T")
Corridor = list[str]

# The size of the rulebook's board, so that a maze prints on as many sheets.
COLUMNS, LINES = 5, 11
LEVELS = 10
SQUARES = [square_at(column + 1, line + 1) for line in range(LINES) for column in range(COLUMNS)]
DOORS = {
    square_at(column, line + 1): side
    for column, side in ((1, "left"), (COLUMNS, "right"))
    for line in range(LINES)
}
AROUND = {square: [beside(square, side) for side in SIDES] for square in SQUARES}
NEAR = {square: [at for at in around if at in AROUND] for square, around in AROUND.items()}

# Lengths, in squares.
ENTRANCE = 5
MAIN_WAY = range(25, 35)
SECOND_WAY = range(4, 13)
TO_THE_GATE = range(2, 5)
SPURS = (1, 2, 3, 4, 4)
# The shortest Exit Pathway, the last level and the exit.
ENDING = 7

LEAST_SPURS = 3
# How often a corridor turns to where it has least room.
HUGGING = 0.7
LINK_TRIES = 16
FITTINGS = 5


class Layout(NamedTuple):
    """Corridors that meet both hold the square where they do."""

    trunk: Corridor
    """From the entrance to the fork."""

    ways: tuple[Corridor, Corridor]
    """From the fork to where they join."""

    tail: Corridor
    """From there to the main exit."""

    passage: Corridor
    """From a level to an express exit."""

    gate: Corridor
    """From a square of the passage to a later level."""

    spurs: list[Corridor]
    """Each from another level."""

    levels: list[str]

    @property
    def routes(self) -> list[Corridor]:
        return [self.trunk, *self.ways, self.tail]

    @property
    def corridors(self) -> list[Corridor]:
        return [*self.routes, self.passage, self.gate, *self.spurs]


class NoRoomError(Exception):
    """The corridors so far leave no room for the rest."""


def pick(items: Sequence[T], rng: Random) -> T:
    if not items:
        raise NoRoomError
    return items[below(len(items), rng)]


def random_layout(rng: Random) -> Layout:
    while True:
        with suppress(NoRoomError):
            routes = _Digger(rng).routes()
            for _ in range(FITTINGS):
                with suppress(NoRoomError):
                    return _Digger(rng).layout(*map(list, routes))


class _Digger:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._free = set(SQUARES)
        self._levels: dict[str, None] = {}

    def routes(self) -> list[Corridor]:
        """The trunk, the two ways and the tail."""
        walk = self._wander(pick(list(DOORS), self._rng), MAIN_WAY[-1])
        ends = [count for count in MAIN_WAY if count <= len(walk) and walk[count - 1] in DOORS]
        self._take(main := walk[: pick(ends, self._rng)])
        second = self._link(main[ENTRANCE:-ENDING], main[:-3], SECOND_WAY)
        fork, join = main.index(second[0]), main.index(second[-1])
        ways = shuffled((main[fork : join + 1], second), self._rng)
        return [main[: fork + 1], *ways, main[join:]]

    def layout(self, trunk: Corridor, one: Corridor, other: Corridor, tail: Corridor) -> Layout:
        """Fits the rest around the routes."""
        ways = one, other
        self._take((*trunk, *one, *other, *tail))
        sites = self._sites(trunk, ways, tail)
        passage, gate = self._passage(sites)
        layout = Layout(trunk, ways, tail, passage, gate, self._spurs(sites), [])
        if len(layout.spurs) < LEAST_SPURS:
            raise NoRoomError
        for corridor in (*layout.routes, passage, *layout.spurs):
            self._bend(corridor)
        if self._free:
            raise NoRoomError
        self._add_levels(layout.routes, sites)
        in_order = dict.fromkeys([*trunk, *one[:-1], *other, *tail])
        return layout._replace(levels=[at for at in in_order if at in self._levels])

    def _take(self, squares: Iterable[str]) -> None:
        self._free.difference_update(squares)

    def _wander(self, start: str, most: int) -> Corridor:
        """Over free squares. It mostly keeps to the walls, so that it leaves few scraps."""
        walk, free = [start], self._free - {start}
        while len(walk) <= most and (onward := [at for at in NEAR[walk[-1]] if at in free]):
            if len(onward) > 1:
                onward = shuffled(onward, self._rng)
                if self._rng.random() < HUGGING:
                    onward.sort(key=lambda at: len(free.intersection(NEAR[at])) or len(SIDES))
            walk.append(onward[0])
            free.remove(walk[-1])
        return walk

    def _link(self, starts: Sequence[str], order: Sequence[str], lengths: range) -> Corridor:
        """A corridor from one of the starts to a square that comes well after it in the order."""
        for start in shuffled(starts, self._rng)[:LINK_TRIES]:
            walk, later = self._wander(start, lengths[-1]), order[order.index(start) + 4 :]
            links = [
                [*walk[: count + 1], end]
                for count in range(lengths[0], len(walk))
                for end in NEAR[walk[count]]
                if end in later
            ]
            if links:
                self._take(link := pick(links, self._rng))
                return link
        raise NoRoomError

    def _sites(self, trunk: Corridor, ways: Sequence[Corridor], tail: Corridor) -> list[str]:
        """Places the levels that the routes need, and returns where levels may be, in order."""
        first = trunk.index(pick(trunk[ENTRANCE : ENTRANCE + 2], self._rng))
        self._levels |= dict.fromkeys((trunk[first], trunk[-1], tail[-2]))
        # A path begins each way, so that a player can be given the choice.
        one, other = (way[2:-1] for way in ways)
        if len(tail) > ENDING:
            # A path is named after its level, so only one of the two ways may end with a path.
            self._levels |= dict.fromkeys((tail[0], one[-1]))
            return [*trunk[first:], *one, *other, *tail[: 1 - ENDING]]
        self._levels |= dict.fromkeys(pick(way[-4:], self._rng) for way in (one, other))
        return [*trunk[first:], *one, *other]

    def _passage(self, sites: Sequence[str]) -> tuple[Corridor, Corridor]:
        *passage, level = self._link(sites[1:], sites, TO_THE_GATE)
        gate, beyond = [passage[-1], level], self._wander(passage[-1], 2)[1:]
        if not beyond:
            raise NoRoomError
        self._take(beyond)
        self._levels |= dict.fromkeys((passage[0], level))
        return passage + beyond, gate

    def _spurs(self, sites: Sequence[str]) -> list[Corridor]:
        spurs = []
        for site in sorted(shuffled(sites, self._rng), key=lambda site: site not in self._levels):
            has_room = site in self._levels or len(self._levels) < LEVELS
            if has_room and len(spur := self._wander(site, pick(SPURS, self._rng))) > 1:
                spurs.append(spur)
                self._take(spur)
                self._levels[site] = None
        return spurs

    def _bend(self, corridor: Corridor) -> None:
        """Leads it round any two free squares that lie alongside."""
        for at, (here, there) in enumerate(pairwise(corridor), start=1):
            if here in self._levels and (there in self._levels or there == corridor[-1]):
                continue
            for bend in zip(AROUND[here], AROUND[there], strict=True):
                if bend[0] in self._free and bend[1] in self._free:
                    corridor[at:at] = bend
                    self._take(bend)
                    return self._bend(corridor)
        return None

    def _add_levels(self, routes: Sequence[Corridor], sites: Collection[str]) -> None:
        """Each goes as far from the others as it can."""
        while len(self._levels) < LEVELS:
            gaps = {
                site: min(abs(at - to) for to, level in enumerate(route) if level in self._levels)
                for route in routes
                for at, site in enumerate(route)
                if site in sites and site not in self._levels
            }
            widest = [site for site in gaps if gaps[site] == max(gaps.values())]
            self._levels[pick(widest, self._rng)] = None
