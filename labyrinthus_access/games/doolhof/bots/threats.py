"""Which rivals can land on a piece before its next turn."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..rules.actions import DoolhofRules
from ..rules.state import State
from ..rules.walks import THROWS


class Threat(NamedTuple):
    rival: int
    steps: int
    """The fewest that it takes. More will do too, since a piece stops a move."""

    chance: float
    pays: int
    """The tokens that the rival must first pay, to leave its dots."""

    after: Sequence[int]
    """The pieces that must move away first, from on top of the rival or out of its way."""


def movers(state: State, seat: int) -> list[int]:
    """The rivals that can move before the seat's next turn, in their order."""
    count, able = len(state.pieces), list[int]()
    first = state.turn + (state.turn == seat)
    for place in range(first, first + count):
        rival = place % count
        round_ends = rival == state.starter and place != state.turn
        if rival == seat or (round_ends and state.home_seats):
            break
        piece = state.pieces[rival]
        free = piece.field and (piece.may_pay or not piece.to_miss)
        if free and all(above in able for above in state.above(rival)):
            able.append(rival)
    return able


def threats(rules: DoolhofRules, state: State, seat: int) -> list[Threat]:
    """To the seat's piece where it stands."""
    field, able, found = state.pieces[seat].field, movers(state, seat), []
    for place, rival in enumerate(able):
        start, earlier = state.pieces[rival].field, able[:place]
        # A rival that comes home leaves the board, and so pins nobody.
        if field in (None, start) or field == rules.target(state, rival) != rules.board.goal:
            continue
        stayed = (p._replace(field=None) if s in earlier else p for s, p in enumerate(state.pieces))
        stops = rules.stops(state._replace(pieces=tuple(stayed)), rival)
        route = rules.board.routes(str(start), stops).get(str(field), ())
        known = state.relay_steps or (state.steps if rival == state.turn else None)
        throws = [known] if known else THROWS
        if enough := [throw for throw in throws if 0 < len(route) - 1 <= throw]:
            in_the_way = [s for s in earlier if state.pieces[s].field in route[1:-1]]
            chance, pays = len(enough) / len(throws), state.pieces[rival].to_miss
            after = [*state.above(rival), *in_the_way]
            found.append(Threat(rival, len(route) - 1, chance, pays, after))
    return found


def threats_after(rules: DoolhofRules, state: State, field: str) -> list[Threat]:
    """To the piece that is due to move, if it goes to this field."""
    return threats(rules, rules.moved(state, field)[0], state.turn)


def joint_chance(found: Sequence[Threat]) -> float:
    """That at least one of the rivals gets a throw that is enough."""
    return 1 - math.prod(1 - threat.chance for threat in found)
