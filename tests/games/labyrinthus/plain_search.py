"""A second opinion on the puzzles. It knows only the rules, and solves three pieces exactly."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from tests.games.labyrinthus.positions import kit_for

MOVEMENT = kit_for(1, 1).rules.movement

# Against more rivals a quick game counts for more: each draw discounts a finish by this rate.
HURRY = {0: 0.0, 1: 0.0, 2: 1 / 24, 3: 1 / 12}
TEAMS = list(combinations_with_replacement(sorted(MOVEMENT.targets), 3))
INDEX = {team: number for number, team in enumerate(TEAMS)}


@cache
def _moves():
    """The teams that each team can become, and where those of each of its draws start."""
    starts, results = [], []
    for team in TEAMS:
        for draw in range(1, 7):
            afters = [MOVEMENT.after((team,), 0, move)[0] for move in MOVEMENT.moves(team, draw)]
            starts.append(len(results))
            results += [INDEX[tuple(sorted(after))] for after in afters or [team]]
    return np.array(starts), np.array(results)


@cache
def draws_to_go(hurry=0.0):
    """For every three squares, by repeating the plain equation until nothing changes."""
    starts, results = _moves()
    left, change = np.zeros(len(TEAMS)), 1.0
    while change > 1e-3:
        best = 1 + np.minimum.reduceat(left[results], starts).reshape(-1, 6)
        new = -np.log(np.exp(-hurry * best).mean(axis=1)) / hurry if hurry else best.mean(axis=1)
        new[INDEX["out", "out", "out"]] = 0
        left, change = new, abs(new - left).max()
    return dict(zip(TEAMS, left, strict=True))


def _lead(pieces, seat):
    table = draws_to_go(HURRY[len(pieces) - 1])
    to_go = [table[tuple(sorted((*team, "out", "out")[:3]))] for team in pieces]
    own = to_go.pop(seat)
    return (-12 * np.logaddexp.reduce([-draws / 12 for draws in to_go]) if to_go else 0) - own


def _after_a_draw(pieces, seat):
    """The solver's mean lead once a seat has drawn, and has made its own best move."""
    leads = []
    for draw in range(1, 7):
        replies = [
            MOVEMENT.after(pieces, seat, move) for move in MOVEMENT.moves(pieces[seat], draw)
        ]
        leads.append(_lead(max(replies or [pieces], key=lambda reply: _lead(reply, seat)), 0))
    return sum(leads) / 6


def worths(pieces, draw):
    """Each move of the first seat, with its worth in draws."""
    found = {}
    for move in MOVEMENT.moves(pieces[0], draw):
        after = MOVEMENT.after(pieces, 0, move)
        lead, next_to_draw = _lead(after, 0), [0] if draw == 6 else range(1, len(pieces))
        found[move] = lead + sum(_after_a_draw(after, seat) - lead for seat in next_to_draw)
    return found
