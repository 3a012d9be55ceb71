"""The options of Doolhof."""

from labyrinthus_access.games.assistance import RACE_ASSIST as ASSIST
from labyrinthus_access.games.options import BOARD_SEED, Option
from labyrinthus_access.narration.dice import DICE as DICE_LABELS
from labyrinthus_access.narration.language import later

SEATS = range(2, 7)

_SHIPPED = {"full": later("the full one"), "small": later("a small one, for learning")}
BOARD = Option(
    "board", later("Board"), _SHIPPED | {"random": later("a new one, at random")}, "full"
)
RACE = Option(
    "race",
    later("Race"),
    {"luck": later("luck, with a throw each turn"), "relay": later("relay, with the same steps")},
    "luck",
)
STEPS = Option(
    "steps",
    later("Steps in a relay race"),
    {"throw": later("thrown once")},
    "throw",
    range(1, 7),
    needs=("race", "relay"),
)
DICE = Option(
    "dice",
    later("Throw with"),
    {name: DICE_LABELS[name] for name in ("die", "own")},
    "die",
    rare=True,
)
OPTIONS = (BOARD, ASSIST, RACE, STEPS, DICE)
PRINT_OPTIONS = (BOARD._replace(values=_SHIPPED), BOARD_SEED)
