"""Makes puzzles from a seed: it deals mazes until one fits a recipe, and the solver proves it."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from labyrinthus_access.core.chance import pick, shuffled

from ..bots.outlook import front_of, within_a_turn, within_two_turns
from ..bots.solver import Turn, one_turn_plans, shortest_plan
from ..rules.actions import ShiftingRules
from ..rules.geometry import bits
from ..rules.layout import TREASURES
from ..rules.state import State
from ..speech.push_chooser import first_trial
from .reaching import ReachPuzzle

Idea = Callable[[State, Sequence[Turn]], bool]
"""Whether a position needs an idea, given all its plans of one turn."""


def needs_no_turning(start: State, plans: Sequence[Turn]) -> bool:
    return plans[0].spare == start.spare and len({plan.entry for plan in plans}) == 1


def needs_turning(start: State, plans: Sequence[Turn]) -> bool:
    return all(plan.spare != start.spare for plan in plans)


def needs_going_round(start: State, plans: Sequence[Turn]) -> bool:
    """Whether the piece must be pushed off one edge, to land at the other."""
    return all(plan.entry.squares[-1] == start.pieces[start.turn] for plan in plans)


class Recipe(NamedTuple):
    size: int
    par: int
    share: range = range(1001)
    """How many of a thousand ways to push lead to the goal in par, with the best walks."""

    idea: Idea = lambda _start, _plans: True
    assist: str = "look"


LEVELS = {
    1: Recipe(3, 1, range(180, 251), needs_no_turning),
    2: Recipe(3, 1, range(100, 126), needs_turning),
    3: Recipe(5, 1, range(90, 126)),
    4: Recipe(5, 1, range(63), needs_turning),
    5: Recipe(7, 1, range(42), needs_turning),
    6: Recipe(3, 2, range(300)),
    7: Recipe(5, 2, range(30, 80)),
    8: Recipe(7, 2, range(15, 40)),
    9: Recipe(5, 3),
    10: Recipe(7, 3),
}


def puzzle(level: int, seed: int) -> ReachPuzzle:
    return made(LEVELS[level], Random(f"shifting puzzle {level} {seed}"))


def made(recipe: Recipe, rng: Random) -> ReachPuzzle:
    options = {"size": str(recipe.size), "cards": "1", "assist": recipe.assist}
    start, plan = next(
        (start, plan) for start in _positions(recipe, rng) if (plan := _plan(recipe, start))
    )
    return ReachPuzzle(options, start, plan)


def _positions(recipe: Recipe, rng: Random) -> Iterator[State]:
    """Mazes with one piece, and one treasure that is no nearer than par."""
    rules = ShiftingRules(1, 1, recipe.size, children=False)
    while True:
        dealt = rules.apply(rules.start(), rules.deal(rng))[0]
        treasure = pick(TREASURES, rng)
        bare = [tile._replace(treasure=None) for tile in dealt.tiles]
        for piece in shuffled(dealt.grid.squares, rng):
            start = dealt._replace(pieces=(piece,))
            if goals := _far_squares(start, recipe.par):
                goal = pick(goals, rng)
                tiles = (*bare[:goal], bare[goal]._replace(treasure=treasure), *bare[goal + 1 :])
                yield start._replace(tiles=tiles, cards=((treasure,),))


def _far_squares(start: State, par: int) -> list[int]:
    near = bits(start.region(0))
    if par > 1:
        near |= within_a_turn(start, 0, None)
    if par > 2:
        near |= within_two_turns(start)
    return [square for square in start.grid.squares if not near >> square & 1]


def _plan(recipe: Recipe, start: State) -> list[Turn] | None:
    """A plan in par, if the position fits. Short of three turns, Enter must offer a wrong push."""
    front = front_of(start)
    if recipe.par == 1:
        plans = one_turn_plans(front)
        by_enter = any(plan[:2] == first_trial(start) for plan in plans)
        fits = plans and not by_enter and recipe.idea(start, plans)
        return plans[:1] if fits and _share(start, 1) in recipe.share else None
    if recipe.par == 2:
        after_enter = front_of(start.pushed(*first_trial(start))).walked()
        if shortest_plan(after_enter, 1) or _share(start, 2) not in recipe.share:
            return None
    plan = shortest_plan(front, recipe.par)
    return plan.turns if plan else None


def _share(start: State, turns: int) -> int:
    front, pushes = front_of(start), len(start.grid.pushes)
    for _turn in range(turns):
        front = front.after().walked()
    # After the first push, one entry is forbidden, in all four turnings of the spare.
    ways: int = pushes * (pushes - 4) ** (turns - 1)
    return 1000 * (front.pieces & front.goals).bit_count() // ways
