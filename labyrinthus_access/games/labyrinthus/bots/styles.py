"""The rivals that have a style. Each says how much it likes a move, by what it cares for most."""

from collections.abc import Callable

from ..rules.actions import Move, Pieces, State, is_out
from .judge import Judge, rivals_of
from .threats import aims, in_the_open, threats

Liking = tuple[float, ...]
Style = Callable[[Judge, Pieces, Pieces, int], Liking]
"""Takes the pieces before and after a move, and the seat that makes it."""

# What the bully would pay, in draws, for each number with which it could bump next time.
AIM_WORTH = 1.0
# What the wary one would pay for each piece that stands where nobody can be bumped.
SHELTER_WORTH = 1.0


def _bumps(before: Pieces, after: Pieces, seat: int) -> bool:
    return any(before[rival] != after[rival] for rival in rivals_of(before, seat))


def _racer(judge: Judge, before: Pieces, after: Pieces, seat: int) -> Liking:
    """It takes the longest stride, and bumps only a piece that stands in its way."""
    return judge.gain(before[seat], after[seat]), not _bumps(before, after, seat)


def _bully(judge: Judge, before: Pieces, after: Pieces, seat: int) -> Liking:
    """It bumps whenever it can, whatever that costs, and otherwise takes aim."""
    numbers = sum(len(aim.numbers) for aim in aims(judge.movement, after, seat))
    lead = judge.lead(after, seat, [seat, *rivals_of(before, seat)])
    return _bumps(before, after, seat), lead + AIM_WORTH * numbers


def _wary(judge: Judge, before: Pieces, after: Pieces, seat: int) -> Liking:
    """It leaves its rivals the fewest numbers to bump it with, whatever that costs."""
    numbers = sum(len(threat.numbers) for threat in threats(judge.movement, after, seat))
    unsheltered = len(in_the_open(judge.movement, after[seat]))
    return -numbers, -judge.draws_left(after[seat]) - SHELTER_WORTH * unsheltered


STYLES: dict[str, Style] = {"racer": _racer, "bully": _bully, "wary": _wary}


def liking(style: Style, judge: Judge, state: State, move: Move) -> Liking:
    """Whatever its style, no bot passes up a win."""
    seat = state.turn
    after = judge.movement.after(state.pieces, seat, move)
    liked = style(judge, state.pieces, after, seat)
    return is_out(after[seat]), *(round(part, 4) for part in liked)
