"""Exact values by dynamic programming: draws left alone, and the chance to win a duel.

A piece never returns to an earlier part of the maze, so the positions fall into small blocks
that can be solved one after another, from the exits back to the entrance.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, groupby, product

from labyrinthus_access.core.grid import routes_from

from ..rules.actions import Movement, Team, is_out
from ..rules.board import DRAWS, OUT, SIX

TOLERANCE = 1e-7
# How many of the draws hand the turn over.
PASSES = SIX - 1.0


def _blocks(movement: Movement, positions: Iterable[Team]) -> Iterator[list[Team]]:
    """The possible positions in groups. Moves lead within a group or to an earlier one."""
    bumped_to = movement.board.bumped_to

    def onward(square: str) -> list[str]:
        ways = movement.targets.get(square, {}).values()
        return [bumped_to.get(square, square), *(target for way in ways for target in way)]

    ahead = {square: len(routes_from(square, onward)) for square in movement.targets}

    def stage(position: Team) -> list[int]:
        return sorted(ahead[square] for square in position)

    possible = (
        position
        for position in positions
        if not any(square in bumped_to and position.count(square) > 1 for square in position)
    )
    for _, block in groupby(sorted(possible, key=stage), key=stage):
        yield list(block)


def solve_alone(movement: Movement, size: int, tolerance: float = TOLERANCE) -> dict[Team, float]:
    """The mean number of draws that each sorted team needs, with best choices and no opponent."""
    left = {(OUT,) * size: 0.0}
    teams = combinations_with_replacement(sorted(movement.targets), size)
    for block in _blocks(movement, (team for team in teams if not is_out(team))):
        rows = [(team, ways_alone(movement, team)) for team in block]
        left.update(dict.fromkeys(block, 0.0))
        change = 1.0
        while change > tolerance:
            change = 0.0
            for team, ways in rows:
                # Draws that move nothing only repeat the position, so they divide out.
                total = float(len(DRAWS))
                for way in ways:
                    total += left[way[0]] if len(way) == 1 else min([left[after] for after in way])
                value = total / len(ways)
                change += abs(value - left[team])
                left[team] = value
    return left


def ways_alone(movement: Movement, team: Team) -> list[list[Team]]:
    """For each draw that can move a piece, the teams that it can lead to."""
    return [
        [tuple(sorted(movement.after((team,), 0, move)[0])) for move in moves]
        for draw in DRAWS
        if (moves := movement.moves(team, draw))
    ]


def solve_duel(movement: Movement) -> dict[Team, float]:
    """The chance that the player about to draw wins, by (that player's square, the other's)."""
    squares = [square for square in movement.targets if square != OUT]
    index = {pair: number for number, pair in enumerate(product(movement.targets, repeat=2))}
    wins = [0.0 if theirs == OUT else 0.5 for _, theirs in index]
    for block in _blocks(movement, product(squares, repeat=2)):
        rows = [_duel_row(movement, index, mine, theirs) for mine, theirs in block]
        change = 1.0
        while change > TOLERANCE:
            change = 0.0
            for here, again, sole, several, share in rows:
                total = PASSES if again is None else PASSES + wins[again]
                for after in sole:
                    total -= wins[after]
                for way in several:
                    total -= min([wins[after] for after in way])
                value = total / share
                change += abs(value - wins[here])
                wins[here] = value
    return dict(zip(index, wins, strict=True))


def _duel_row(
    movement: Movement, index: dict[Team, int], mine: str, theirs: str
) -> tuple[int, int | None, list[int], list[list[int]], int]:
    """One position's equation: the draws 1 to 5 hand the turn over, and a 6 keeps it."""
    pieces = ((mine,), (theirs,))
    sole, several = [], []
    for draw in range(1, SIX):
        afters = [movement.after(pieces, 0, (mine, to)) for to in movement.targets[mine][draw]]
        way = [index[other[0], own[0]] for own, other in afters] or [index[theirs, mine]]
        if len(way) == 1:
            sole.append(way[0])
        else:
            several.append(way)
    # A 6 has one target at most, and nobody is bumped there.
    again = next((index[to, theirs] for to in movement.targets[mine][SIX]), None)
    return index[mine, theirs], again, sole, several, SIX - (again is None)
