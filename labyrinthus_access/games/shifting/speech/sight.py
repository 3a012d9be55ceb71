"""What an eye takes from the board: the goal, what connects, and where two areas nearly meet."""

from itertools import product
from typing import NamedTuple

from labyrinthus_access.core.grid import SIDES, routes_from

from ..bots.outlook import gap
from ..rules.geometry import NAMES, OPPOSITE, PLACES, SPARE, distance, open_sides
from ..rules.maze import Maze
from ..rules.state import State


class Goal(NamedTuple):
    place: int
    treasure: str | None
    """None for the player's home."""

    gap: int
    """From the nearest of the squares that it was looked for from."""


class Parting(NamedTuple):
    """Where a piece's area and its goal's come closest."""

    mine: int
    theirs: int
    step: int
    """The square beside the first, towards the second."""

    walls: list[tuple[int, str]]
    """The squares and sides that close the first step."""


def goal_from(view: State, seat: int, squares: list[int]) -> Goal | None:
    """The seat's goal, unless it is hidden. Of several, the one nearest to these squares."""
    goals = (
        Goal(place, view.tiles[place].treasure, gap(place, squares) if place != SPARE else SPARE)
        for place in view.goals(seat)
    )
    return min(goals, key=lambda goal: goal.gap, default=None)


def goal_of(view: State, seat: int) -> Goal | None:
    return goal_from(view, seat, view.region(seat))


def routes(maze: Maze, start: int) -> dict[int, tuple[str, ...]]:
    """A shortest walk to each square in reach, the nearest first."""

    def onward(name: str) -> list[str]:
        return [NAMES[there] for there in maze.ways_out(PLACES[name]).values()]

    return {PLACES[name]: route for name, route in routes_from(NAMES[start], onward).items()}


def walls_between(view: State, square: int, side: str) -> list[tuple[int, str]]:
    sides = ((square, side), (view.grid.neighbour(square, side), OPPOSITE[side]))
    return [
        (at, way)
        for at, way in sides
        if at is not None and way not in open_sides(view.maze.tile(at))
    ]


def parting(view: State, start: int, goal: int) -> Parting:
    """For two squares that are not connected. Of equal places, the one nearest to the goal."""
    pairs = product(view.maze.region(start), view.maze.region(goal))
    mine, theirs = min(pairs, key=lambda pair: (distance(*pair), distance(pair[0], goal)))
    side, step = next(
        (side, step)
        for side in SIDES
        if (step := view.grid.neighbour(mine, side)) is not None
        and distance(step, theirs) < distance(mine, theirs)
    )
    return Parting(mine, theirs, step, walls_between(view, mine, side))
