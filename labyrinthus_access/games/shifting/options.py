"""The options of the Shifting Maze."""

from labyrinthus_access.core.chance import SEEDS
from labyrinthus_access.games.assistance import ASSIST
from labyrinthus_access.games.options import SWITCH, Option
from labyrinthus_access.narration.language import later

SEATS = range(1, 5)

SIZE = Option("size", later("Size of the maze"), {"7": later("7 by 7"), "5": later("5 by 5")}, "7")
PUZZLE_SIZE = "3"
"""It is too small for a game, so the option leaves it out."""

CARDS = Option("cards", later("Cards each"), {"all": later("an even share")}, "all", range(1, 25))
CHILDREN = Option("children", later("The children's game"), SWITCH, "no")
REFEREE = Option("referee", later("Say each move for a printed set"), SWITCH, "no", typed=True)
OPTIONS = (SIZE, CARDS, CHILDREN, ASSIST, REFEREE)

NUMBERED = Option("numbered", later("Numbered tiles"), SWITCH, "no")
SEED = Option(
    "seed",
    later("List the set-up of the game with this seed"),
    {"none": later("no list")},
    "none",
    SEEDS,
)
PRINT_OPTIONS = (NUMBERED, SEED)
