"""Positions for tests and benchmarks."""

from random import Random

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.games.shifting.bots.solver import Front
from labyrinthus_access.games.shifting.rules.geometry import NAMES, PLACES, SPARE
from labyrinthus_access.games.shifting.rules.maze import Maze

# Before the deal, each loose tile lies as it does in the box. So the tests' own maze has the box's
# treasures: moon at f5, panda at a6, pearl at b6, and zebra on the spare.
PICTURE = """
    ES   EW   ESW  EW   ESW  NS   SW
    NS   NS   NS   NS   NS   NS   NS
    NES  NS   NES  NS   ESW  NS   NSW
    EW   EW   EW   EW   EW   EW   EW
    NES  NS   NEW  NS   NSW  NS   NSW
    NE   NE   NE   NE   NE   NE   NE
    NE   NS   NEW  NS   NEW  NS   NW
    NEW
"""
MAZE = Maze.of(PICTURE.split())


def kit_for(seats=2, **options):
    return GAMES["shifting"].set_up(options, seats)


def known(pieces="a1 g7", cards="drum fish / tiger sofa"):
    """The fields of a state on the tests' own maze."""
    seats = len(pieces.split())
    return {
        "maze": MAZE,
        "tiles": kit_for(seats).rules.start().tiles,
        "pieces": tuple(PLACES[name] for name in pieces.split()),
        "cards": tuple(tuple(stack.split()) for stack in cards.split("/")),
    }


def dealt(seed, seats=2, **options):
    rules = kit_for(seats, **options).rules
    return rules, rules.apply(rules.start(), rules.deal(Random(seed)))[0]


def as_position(maze, pieces, goal, forbidden=None, turn=0):
    """In the format of the analyse command."""
    return {
        "tiles": [list(map(maze.tile, line)) for line in maze.grid.lines],
        "spare": maze.tile(SPARE),
        "pieces": pieces,
        "turn": turn,
        "forbidden": forbidden,
        "goal": goal,
    }


def random_position(seed, size="7"):
    rng, (_rules, state) = Random(seed), dealt(seed, size=size)
    names = [NAMES[place] for place in state.grid.places]
    pieces = rng.choices(names[:-1], k=rng.randint(1, 4))
    forbidden = rng.choice([None, *state.grid.entries])
    return as_position(state.maze, pieces, rng.choice(names), forbidden, rng.randrange(len(pieces)))


def front_of(position):
    maze = Maze.of([*(tile for line in position["tiles"] for tile in line), position["spare"]])
    piece = PLACES[position["pieces"][position["turn"]]]
    return Front.at(maze, piece, [PLACES[position["goal"]]], position["forbidden"])
