"""Who can bump whom, on which numbers, and how likely that is."""

from typing import NamedTuple

from ..rules.actions import Movement, Pieces, Team
from ..rules.board import DRAWS, SIX
from .judge import Judge, rivals_of


class Threat(NamedTuple):
    by: int
    square: str
    numbers: tuple[int, ...]
    """The draws that land there at once."""


def reaching(movement: Movement, team: Team, square: str) -> tuple[int, ...]:
    """The draws that can take one of these pieces to a square."""
    targets = movement.targets
    return tuple(draw for draw in DRAWS if any(square in targets[at][draw] for at in team))


def in_the_open(movement: Movement, team: Team) -> list[str]:
    """The squares on which these pieces could be bumped."""
    return [square for square in team if square in movement.board.bumped_to]


def threats(movement: Movement, pieces: Pieces, seat: int) -> list[Threat]:
    """The bumps that the rivals can make on a seat's pieces with one draw."""
    return [
        Threat(rival, square, numbers)
        for square in in_the_open(movement, pieces[seat])
        for rival in rivals_of(pieces, seat)
        if (numbers := reaching(movement, pieces[rival], square))
    ]


def aims(movement: Movement, pieces: Pieces, seat: int) -> list[Threat]:
    """The bumps that a seat can make on its rivals with one draw."""
    return [
        Threat(seat, square, numbers)
        for rival in rivals_of(pieces, seat)
        for square in in_the_open(movement, pieces[rival])
        if (numbers := reaching(movement, pieces[seat], square))
    ]


def stake(judge: Judge, threat: Threat) -> float:
    """The draws that a threatened piece can expect to lose by one draw."""
    return round(judge.bump_cost(threat.square) * len(threat.numbers) / len(DRAWS), 4)


def after_a_six(movement: Movement, team: Team) -> list[Team]:
    """The teams that a 6 can lead to. Nobody is bumped where a 6 lands."""
    return [movement.after((team,), 0, move)[0] for move in movement.moves(team, SIX)]


def chance_in_a_turn(movement: Movement, team: Team, square: str) -> float:
    """The chance that a team which aims for a square lands there in a turn, 6s and all."""
    chances: dict[Team, float] = {}

    def chance(team: Team) -> float:
        if team not in chances:
            hits = len(reaching(movement, team, square))
            # A 6 that moves nothing only repeats the draw. So do 6s that lead round in a ring.
            chances[team] = hits / (len(DRAWS) - 1)
            if onward := [chance(tuple(sorted(later))) for later in after_a_six(movement, team)]:
                chances[team] = (hits + max(onward)) / len(DRAWS)
        return chances[team]

    return chance(team)
