"""The ranking behind the guide and the hints, which must not lead into the same block again."""

from functools import lru_cache

from labyrinthus_access.core.rules import all_of, first_of

from ..rules.events import Found, Pushed
from ..rules.geometry import bits
from ..rules.state import State
from .outlook import Prospect, Stop, about_to_win, prospects, stops, within_a_turn

TRIED_ALREADY = 0.2
"""What a plan loses by starting as the one that has just been spoiled."""


def is_sure(view: State, chance: float) -> bool:
    """Whether advice with this chance holds whatever is pushed.

    Only a lone rival's pushes are all tried, and one who is about to win may end the game first.
    """
    rivals = [seat for seat in range(len(view.pieces)) if seat != view.turn]
    return chance == 1 and len(rivals) < 2 and not any(about_to_win(view, r) for r in rivals)


def spoiled_push(view: State) -> Pushed | None:
    """The seat's last push, if it left the goal one turn away and the rivals have undone that."""
    seat, since = view.turn, view.turns_since_walk(view.turn)
    if not 0 < len(since) < len(view.recent):
        return None
    own, left = view.recent[0], view.before([all_of(turn, Pushed)[0] for turn in since])
    was_near = within_a_turn(left, seat, None) & bits(left.goals(seat))
    is_near = within_a_turn(view, seat, view.forbidden) & bits(view.goals(seat))
    return first_of(own, Pushed) if was_near and not (is_near or first_of(own, Found)) else None


@lru_cache(maxsize=2)
def advised_pushes(view: State) -> list[Prospect]:
    """Every push with its walk, the best first."""
    spoiled = spoiled_push(view)

    def worth(prospect: Prospect) -> float:
        again = spoiled and spoiled.at == prospect.turn.entry.name
        doubtful = again and not is_sure(view, prospect.chance)
        return prospect.value - (TRIED_ALREADY if doubtful else 0)

    return sorted(prospects(view, careful=True), key=worth, reverse=True)


def advised_stops(view: State) -> list[Stop]:
    return stops(view, careful=True)
