"""Finds the shortest plan to a goal, if nobody else pushes.

The search never branches on walks. It carries every square that the piece could stand on through
each push, and it holds many boards of one depth in the lanes of one maze.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..rules.geometry import PLACES, SPARE, Entry, Push, Tile, bits, places_in, turnings
from ..rules.lanes import LANE, fan, in_lane
from ..rules.maze import Maze

MOST_TURNS = 4


class Turn(NamedTuple):
    entry: Entry
    spare: Tile
    to: int


class Plan(NamedTuple):
    origin: int
    """Which of the piece's possible squares it starts from."""

    turns: list[Turn]


class Front(NamedTuple):
    """Boards that the same number of pushes lead to."""

    maze: Maze
    pieces: int
    """Every square that the piece can stand on. A lane that broke the rules has none."""

    goals: int
    forbidden: int

    @classmethod
    def at(cls, maze: Maze, piece: int, goals: Iterable[int], forbidden: str | None) -> "Front":
        return cls(maze, 1 << piece, bits(goals), 1 << PLACES[forbidden] if forbidden else 0)

    def after(self, pushes: tuple[Push, ...] = ()) -> "Front":
        """The boards after each of these pushes, or of all. The lanes of one push lie together."""
        each = fan(pushes or self.maze.grid.pushes, self.maze.lanes)
        pieces = each.allowed(each.copied(self.pieces), each.copied(self.forbidden))
        goals = each.carry(each.copied(self.goals))
        return Front(self.maze.fanned(each), each.ride(pieces), goals, each.lasts)

    def walked(self) -> "Front":
        return Front(self.maze, self.maze.reach(self.pieces), self.goals, self.forbidden)


def legal_lanes(maze: Maze, forbidden: str | None) -> dict[int, tuple[Entry, Tile]]:
    """Each legal push by its place among all. Those of a symmetric spare are listed once."""
    spares = turnings(maze.tile(SPARE))
    return {
        lane: (entry, spares[quarters])
        for lane, (entry, quarters) in enumerate(maze.grid.pushes)
        if quarters < len(spares) and entry.name != forbidden
    }


def one_turn_plans(start: Front) -> list[Turn]:
    front, spares, plans = start.after(), turnings(start.maze.tile(SPARE)), []
    for hit in places_in(front.maze.reach(front.pieces) & front.goals):
        entry, quarters = start.maze.grid.pushes[hit // LANE]
        if quarters < len(spares):
            plans.append(Turn(entry, spares[quarters], hit % LANE))
    return plans


def shortest_plan(start: Front, most: int = MOST_TURNS) -> Plan | None:
    """A shortest plan that ends a turn on one of the goals, or None if it takes more turns."""
    first = start.after().walked()
    for further in range(most):
        if found := _search(first, further):
            return _plan([(start, start.maze.grid.pushes), *found[0]], *found[1:])
    return None


Trail = list[tuple[Front, Sequence[Push]]]
"""The boards before each push of a search, with the pushes that were tried on them."""


def _search(front: Front, turns: int) -> tuple[Trail, Front, int] | None:
    """A way on to a goal in this many turns: its trail, its last boards, and the goal's bit."""
    if not turns:
        hits = front.pieces & front.goals
        return ([], front, hits.bit_length() - 1) if hits else None
    # One entry at a time, since the first few nearly always hold a plan.
    every = front.maze.grid.pushes
    for at in range(0, len(every), 4):
        pushes = every[at : at + 4]
        if found := _search(front.after(pushes).walked(), turns - 1):
            return [(front, pushes), *found[0]], *found[1:]
    return None


def _plan(trail: Trail, after: Front, to: int) -> Plan:
    """Works back from the goal, to a square for each turn from which the next one succeeds."""
    lane, to = divmod(to, LANE)
    turns: list[Turn] = []
    for before, pushes in reversed(trail):
        maze = Maze(tuple([in_lane(side, lane) for side in after.maze.sides]), after.maze.size)
        index, lane = divmod(lane, before.maze.lanes)
        entry = pushes[index][0]
        turns.insert(0, Turn(entry, maze.tile(entry.squares[0]), to))
        origins = fan(((entry.opposite, 0),), 1).ride(maze.reach(1 << to))
        after, to = before, (origins & in_lane(before.pieces, lane)).bit_length() - 1
    return Plan(to, turns)
