"""The options of the Shifting Maze."""

from labyrinthus_access.core.chance import SEEDS
from labyrinthus_access.games.options import SWITCH, Option
from labyrinthus_access.narration.language import later

SEATS = range(1, 5)

CARDS = Option("cards", later("Cards each"), {"all": later("an even share")}, "all", range(1, 25))
CHILDREN = Option("children", later("The children's game"), SWITCH, "no")
ASSIST = Option(
    "assist",
    later("Assistance"),
    {
        "none": later("facts only"),
        "preview": later("previews of pushes"),
        "guide": later("a guide that ranks pushes"),
    },
    "preview",
    keys=("f4",),
)
OPTIONS = (CARDS, CHILDREN, ASSIST)

NUMBERED = Option("numbered", later("Numbered tiles"), SWITCH, "no")
SEED = Option(
    "seed",
    later("List the set-up of the game with this seed"),
    {"none": later("no list")},
    "none",
    SEEDS,
)
PRINT_OPTIONS = (NUMBERED, SEED)
