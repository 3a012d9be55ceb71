from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labyrinthus_access.games.shifting.analysis import analyse
from labyrinthus_access.games.shifting.bots.solver import one_turn_plans
from labyrinthus_access.games.shifting.rules.geometry import NAMES
from labyrinthus_access.games.shifting.rules.maze import Maze
from tests.games.shifting import plain
from tests.games.shifting.positions import as_position, front_of, random_position

SHAPES = ["NS", "EW", "NE", "ES", "SW", "NW", "NES", "NESW", "N", "E"]


def check(position, most=3, **how):
    answer = analyse(position)
    turns = answer["turns"]
    assert plain.fewest_turns(position, most, **how) == (turns if turns and turns <= most else None)
    assert turns is None or len(answer["plan"]) == turns
    assert turns is None or plain.plan_works(position, answer["plan"])
    return turns


@pytest.mark.slow
@settings(max_examples=150)
@given(st.integers())
def test_the_solver_agrees_with_a_plain_exhaustive_search(seed):
    position = random_position(seed)
    check(position)
    found = [(turn.entry.name, turn.spare) for turn in one_turn_plans(front_of(position))]
    assert sorted(found) == sorted(plain.one_turn_pushes(position))


@settings(max_examples=15)
@given(st.integers())
def test_carrying_squares_gives_the_same_as_branching_on_every_walk(seed):
    check(random_position(seed), 2, branching=True)


@pytest.mark.slow
@settings(max_examples=25)
@given(st.integers())
def test_any_layout_of_tiles(seed):
    rng = Random(seed)
    maze = Maze.of(rng.choices(SHAPES, k=50))
    check(as_position(maze, [rng.choice(NAMES[:-1])], rng.choice(NAMES)), 2)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "turns"), [(25, 3), (48, 3), (34830, 4)])
def test_long_plans_are_the_shortest(seed, turns):
    assert check(random_position(seed)) == turns


@pytest.mark.slow
def test_past_four_turns_there_is_no_plan():
    shut_in = as_position(Maze.of(["N"] * 50), ["a1"], "g7")
    assert analyse(shut_in) == {"turns": None, "plan": None}
