"""A board of hexagonal fields in lines. Even lines sit half a field to the right."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from heapq import heappop, heappush

from labyrinthus_access.core.grid import locate, routes_from, square_at

DIRECTIONS = {
    "up-left": (-1, -1),
    "up-right": (1, -1),
    "right": (2, 0),
    "down-right": (1, 1),
    "down-left": (-1, 1),
    "left": (-2, 0),
}
"""Clockwise, in half fields across and lines down."""

# What a field costs in steps, by its dots: the step, the move that is cut short, and the tokens.
EFFORT = (1, 3, 4)

Route = tuple[str, ...]


def halves(field: str) -> int:
    """How many half fields it lies right of a1."""
    column, line = locate(field)
    return 2 * (column - 1) + (line + 1) % 2


def beside(field: str, direction: str) -> str:
    """The neighbour in a direction, which may lie off the board."""
    across, down = DIRECTIONS[direction]
    return square_at((halves(field) + across) // 2 + 1, locate(field)[1] + down)


def direction_to(field: str, neighbour: str) -> str | None:
    return next((way for way in DIRECTIONS if beside(field, way) == neighbour), None)


def in_reading_order(fields: Iterable[str]) -> list[str]:
    return sorted(fields, key=lambda field: locate(field)[::-1])


class Board:
    def __init__(
        self,
        fields: Collection[str],
        walls: Iterable[Iterable[str]],
        dots: Mapping[str, int],
        goal: str,
        homes: Iterable[str],
    ) -> None:
        self.fields = in_reading_order(fields)
        self.walls = frozenset(map(frozenset, walls))
        self.dots = {field: dots[field] for field in in_reading_order(dots)}
        self.goal = goal
        self.homes = tuple(homes)
        """By seat."""

        self.columns, self.lines = map(max, zip(*map(locate, fields), strict=True))
        self.ways = {
            field: {
                way: there
                for way in DIRECTIONS
                if (there := beside(field, way)) in fields and {field, there} not in self.walls
            }
            for field in self.fields
        }
        """For each field, the neighbours that no hedge parts it from, by direction."""

    @cached_property
    def distances(self) -> dict[str, dict[str, int]]:
        """The fewest steps to the goal and to each home, from every field that has a way."""
        return {end: self.distances_to(end) for end in (self.goal, *self.homes)}

    def distances_to(self, end: str) -> dict[str, int]:
        """The fewest steps to any one field, nearest first."""
        return {field: len(route) - 1 for field, route in self.routes(end).items()}

    def routes(self, start: str, stops: Collection[str] = ()) -> dict[str, Route]:
        """A shortest route to each field, that passes over none of the stops."""
        return routes_from(
            start, lambda at: self.ways[at].values() if at == start or at not in stops else ()
        )

    def fastest(self, start: str, end: str, avoiding: str | None = None) -> Route | None:
        """The route that is shortest once its dots are counted in."""
        frontier: list[tuple[int, Route]] = [(0, (start,))]
        done = {avoiding}
        while frontier:
            cost, route = heappop(frontier)
            if route[-1] == end:
                return route
            if route[-1] not in done:
                done.add(route[-1])
                for there in self.ways[route[-1]].values():
                    heappush(frontier, (cost + EFFORT[self.dots.get(there, 0)], (*route, there)))
        return None

    def effort(self, route: Route) -> int:
        return sum(EFFORT[self.dots.get(field, 0)] for field in route[1:])

    def dots_on(self, route: Route) -> int:
        return sum(self.dots.get(field, 0) for field in route[1:])
