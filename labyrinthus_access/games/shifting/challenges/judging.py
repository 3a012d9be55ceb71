"""Rates every way to play one turn, by how many turns the goal is then expected to take."""

from typing import NamedTuple

from ..bots.outlook import about_to_win, front_of, stops_by_lane, threats
from ..bots.solver import Turn, legal_lanes
from ..rules.state import State

AS_GOOD = 0.25
"""The chances come from a sample of pushes, so a smaller difference counts as none."""

OPEN_WIN = 3.0
"""In turns, what it costs to let the next player win."""


class Rating(NamedTuple):
    finds: bool
    chance: float
    """How often the goal is in reach next turn."""

    open_win: float
    """How likely the next player is then to have a push that wins."""

    @property
    def turns(self) -> float:
        """A goal that is missed both now and next turn is taken to need one more."""
        return (1 if self.finds else 3 - self.chance) + OPEN_WIN * self.open_win


class Judgement:
    def __init__(self, view: State) -> None:
        """For the view of a seat that is about to push."""
        pushes = legal_lanes(view.maze, view.forbidden)
        self.rival = (view.turn + 1) % len(view.pieces)
        pressing = self.rival != view.turn and about_to_win(view, self.rival)
        open_wins = threats(view, pushes)[0].shares if pressing else {}
        stops, wins = stops_by_lane(view, front_of(view).after()), about_to_win(view, view.turn)
        self.ratings = {
            Turn(*push, stop.square): Rating(
                stop.finds, stop.chance, 0 if stop.finds and wins else open_wins.get(lane, 0)
            )
            for lane, push in pushes.items()
            for stop in stops[lane]
        }
        self.best = min(self.ratings, key=lambda turn: self.ratings[turn].turns)

    def cost(self, turn: Turn) -> float:
        more = self.ratings[turn].turns - self.ratings[self.best].turns
        return more if more > AS_GOOD + 1e-9 else 0

    def matters(self) -> bool:
        return any(map(self.cost, self.ratings))

    def lets_rival_win(self, turn: Turn) -> bool:
        """Whether that is what makes this turn worse than the best."""
        more = self.ratings[turn].open_win - self.ratings[self.best].open_win
        return OPEN_WIN * more > AS_GOOD
