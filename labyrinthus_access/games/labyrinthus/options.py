"""The options of Labyrinthus."""

from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.assistance import RACE_ASSIST
from labyrinthus_access.games.options import BOARD_SEED, SWITCH, Option
from labyrinthus_access.narration.dice import DICE as DICE_LABELS
from labyrinthus_access.narration.language import later
from labyrinthus_access.narration.refusal import whole_number

from .rules.actions import Variant
from .rules.board import WAITING, Board

SEATS = range(1, 7)

ASSIST = RACE_ASSIST
PIECES = Option(
    "pieces",
    later("Pieces each"),
    {"1": later("one, a quick game"), "2": later("two"), "3": later("three, a long game")},
    "2",
)
BOARD = Option(
    "board",
    later("Board"),
    {"rulebook": later("the one of the rulebook"), "random": later("a new one, at random")},
    "rulebook",
)
DICE = Option("dice", later("Draw with"), DICE_LABELS, "die", rare=True)
BUMP = Option(
    "bump",
    later("A bump sends back"),
    {"occupants": later("the piece that was there"), "everyone": later("both pieces")},
    "occupants",
    rare=True,
)
EXPRESS = Option(
    "express",
    later("An express exit"),
    {"piece": later("takes that piece out"), "wins": later("wins at once")},
    "piece",
    rare=True,
)
FIRST_SIX = Option(
    "first-six",
    later("Entering with a 6"),
    {"level": later("goes to level 1"), "entrance": later("goes to square 1 of the entrance")},
    "level",
    rare=True,
)
PRACTICE = Option("practice", later("Work out each move yourself"), SWITCH, "no", rare=True)
OPTIONS = (PIECES, BOARD, ASSIST, DICE, BUMP, EXPRESS, FIRST_SIX, PRACTICE)
PRINT_OPTIONS = (BOARD._replace(values={"rulebook": BOARD.values["rulebook"]}), BOARD_SEED)
HEAD_START = "head-start"
"""The level on which all pieces begin. Only the journey sets it, and it is saved with the game."""


def read_start(options: Options, board: Board) -> str:
    if HEAD_START not in options:
        return WAITING
    levels = range(1, len(board.levels) + 1)
    return board.levels[whole_number(options[HEAD_START], levels, HEAD_START)].square


def read_variant(options: Options) -> Variant:
    return Variant(BUMP.read(options), EXPRESS.read(options), FIRST_SIX.read(options))
