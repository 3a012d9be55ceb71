"""The turns of a played game, as one seat saw them."""

from collections.abc import Sequence
from typing import NamedTuple

from labyrinthus_access.core.match import Step
from labyrinthus_access.core.rules import first_of
from labyrinthus_access.games.protocol import Kit

from ..bots.solver import Turn
from ..rules.events import Found
from ..rules.state import State
from .maze_puzzle import turns_in


class PastTurn(NamedTuple):
    view: State
    """The reviewed seat's, before the push."""

    turn: Turn
    found: str | None


def past_turns(kit: Kit[State], steps: Sequence[Step[State]], seat: int) -> list[PastTurn]:
    turns = []
    pushes = [step for step in steps if step.action[0] == "push"]
    walks = [step for step in steps if step.action[0] == "walk"]
    for push, walk in zip(pushes, walks, strict=False):
        view = kit.rules.view(push.before, seat)._replace(aim=None)
        found = first_of(walk.events, Found)
        (turn,) = turns_in(view, (push.action, walk.action))
        turns.append(PastTurn(view, turn, found.treasure if found else None))
    return turns
