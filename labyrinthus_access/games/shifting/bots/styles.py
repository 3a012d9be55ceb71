"""The journey's rivals. Each takes a treasure when it can, and differs in what it does besides."""

from collections.abc import Callable
from random import Random

from labyrinthus_access.core.chance import shuffled
from labyrinthus_access.core.rules import Action

from ..rules.actions import push_action, walk_action
from ..rules.state import State
from .outlook import Stop, front_of, gap, stops, stops_by_lane, threats
from .solver import legal_lanes


def _for_itself(view: State, rng: Random, worth: Callable[[Stop], tuple[float, ...]]) -> Action:
    """Makes for the square that is worth most, whatever that opens for the others."""
    if view.walking:
        return walk_action(max(stops(view), key=worth).square)
    pushes = legal_lanes(view.maze, view.forbidden)
    ranked = stops_by_lane(view, front_of(view).after())
    lane = max(shuffled(pushes, rng), key=lambda lane: max(map(worth, ranked[lane])))
    return push_action(*pushes[lane])


def racer(view: State, rng: Random) -> Action:
    """Takes the best chance of its own goal, and never blocks."""
    return _for_itself(view, rng, lambda stop: (stop.value,))


def bully(view: State, rng: Random) -> Action | None:
    """Stops a win, slides its rivals' pieces, and leaves them little room. It walks as any bot."""
    if view.walking:
        return None
    pushes, seat = legal_lanes(view.maze, view.forbidden), view.turn
    winning = [threat for threat in threats(view, pushes) if threat.wins]
    rivals = [rival for rival in range(len(view.pieces)) if rival != seat]

    def spite(lane: int) -> tuple[float, ...]:
        after = view.pushed(*pushes[lane])
        away = min(gap(square, after.goals(seat)) for square in after.region(seat))
        return (
            not away,
            -sum(threat.shares[lane] for threat in winning),
            sum(after.pieces[rival] != view.pieces[rival] for rival in rivals),
            -sum(len(after.region(rival)) for rival in rivals),
            -away,
        )

    return push_action(*pushes[max(shuffled(pushes, rng), key=spite)])


def wary(view: State, rng: Random) -> Action:
    """Ends its turn on a fixed tile, where no push can move it."""

    def safety(stop: Stop) -> tuple[float, ...]:
        return stop.finds, not view.grid.entries_through(stop.square), stop.value

    return _for_itself(view, rng, safety)


STYLES: dict[str, Callable[[State, Random], Action | None]] = {
    "racer": racer,
    "bully": bully,
    "wary": wary,
}
