"""Squares named by column letter and line number, and the ways between them."""

from collections import deque
from collections.abc import Callable, Iterable

SIDES = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def square_at(column: int, line: int) -> str:
    """The name of a square. Columns and lines both count from 1."""
    return f"{chr(ord('a') + column - 1)}{line}"


def locate(square: str) -> tuple[int, int]:
    """The column and the line of a square."""
    return ord(square[0]) - ord("a") + 1, int(square[1:])


def beside(square: str, side: str) -> str:
    """The neighbour on one side, which may lie off the board."""
    column, line = locate(square)
    across, down = SIDES[side]
    return square_at(column + across, line + down)


def side_towards(square: str, neighbour: str) -> str | None:
    return next((side for side in SIDES if beside(square, side) == neighbour), None)


def routes_from(start: str, onward: Callable[[str], Iterable[str]]) -> dict[str, tuple[str, ...]]:
    """A shortest route to each square that can be reached, nearest first, with both its ends."""
    routes: dict[str, tuple[str, ...]] = {start: (start,)}
    frontier = deque([start])
    while frontier:
        here = frontier.popleft()
        for there in onward(here):
            if there not in routes:
                routes[there] = (*routes[here], there)
                frontier.append(there)
    return routes
