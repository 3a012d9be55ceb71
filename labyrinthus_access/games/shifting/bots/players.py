"""The computer players. Each gets its own seat's view, so none can see a hidden card."""

from random import Random

from labyrinthus_access.core.rules import Action

from ..rules.actions import push_action, walk_action
from ..rules.geometry import places_in
from ..rules.lanes import in_lane
from ..rules.state import State
from .outlook import front_of, gap, prospects, stops
from .solver import legal_lanes
from .styles import STYLES

EASY_TRIES = 3
# Bots could block one another for ever. After this many rounds with no card turned, a strong one or
# one with a style plays as normal does every other time, at random.
PATIENCE = 4


class ShiftingBots:
    def prepare(self) -> None:
        """These bots need no tables."""

    def choose(self, view: State, level: str, rng: Random) -> Action:
        if level == "strong" and view.walking:
            return walk_action(stops(view)[0].square)
        stalled = view.turns - view.last_find >= PATIENCE * len(view.pieces)
        keeps_on = level not in ("easy", "normal") and not (stalled and rng.random() < 0.5)
        if keeps_on and level in STYLES and (action := STYLES[level](view, rng)):
            return action
        if keeps_on and level == "strong":
            best = prospects(view)[0].turn
            return push_action(best.entry, best.spare)
        if view.walking:
            goals = view.goals(view.turn)
            squares = rng.sample(region := view.region(view.turn), len(region))
            return walk_action(min(squares, key=lambda square: gap(square, goals)))
        pushes, front = legal_lanes(view.maze, view.forbidden), front_of(view).after().walked()

        def nearest(lane: int) -> int:
            goals = list(places_in(in_lane(front.goals, lane)))
            return min(gap(square, goals) for square in places_in(in_lane(front.pieces, lane)))

        tried = rng.sample(list(pushes), EASY_TRIES if level == "easy" else len(pushes))
        return push_action(*pushes[min(tried, key=nearest)])
