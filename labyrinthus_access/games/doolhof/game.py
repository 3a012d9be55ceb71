"""Doolhof as the interface sees it. The rest of it loads only when it is played."""

from collections.abc import Mapping
from typing import Any

from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.board_files import parse_board
from labyrinthus_access.games.challenges import Challenges
from labyrinthus_access.games.protocol import NEXT_PIECE, BoardFile, Command, Game, Kit
from labyrinthus_access.games.teaching import Course
from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.language import later

from .options import BOARD, OPTIONS, PRINT_OPTIONS, SEATS
from .rulebook import HOW_TO_PLAY

# The left hand's edge of the keyboard goes left, and the right hand's arrows go right.
DIRECTIONS = (
    Command("up-left", ("q", "home"), later("One field up and left"), ("ul",)),
    Command("left", ("a", "left"), later("One field left")),
    Command("down-left", ("z", "end"), later("One field down and left"), ("dl",)),
    Command("up-right", ("up",), later("One field up and right"), ("ur",)),
    Command("right", ("right",), later("One field right")),
    Command("down-right", ("down",), later("One field down and right"), ("dr",)),
)


def set_up(options: Options, seats: int) -> Kit[Any]:
    from . import kit

    return kit.set_up(options, seats)


def analyse(position: Mapping[str, Any]) -> dict[str, Any]:
    from . import analysis

    return analysis.analyse(position)


def _board_text(options: Options) -> str:
    from .boards.data import board_data, board_text
    from .boards.shipped import chosen_board

    return board_text(board_data(chosen_board(options)))


def _read_board(text: str) -> dict[str, Any]:
    from .boards.data import read_board

    return parse_board(text, read_board)


def _course() -> Course:
    from .tutorial import COURSE

    return COURSE


def _challenges() -> Challenges:
    from .challenges import CHALLENGES

    return CHALLENGES


DOOLHOF = Game(
    name="doolhof",
    title=later("Doolhof"),
    seats=SEATS,
    options=OPTIONS,
    print_options=PRINT_OPTIONS,
    board_file=BoardFile(_board_text, _read_board, BOARD),
    directions=DIRECTIONS,
    landmarks=(
        NEXT_PIECE,
        Command("goal", ("g",), later("Jump to the goal, then to my home")),
        Command("dots", (), later("Jump to the next dots")),
    ),
    moves=(
        Command("step", ("j",), later("Make the move by hand")),
        Command("to", (), later("End the move on a field")),
        Command("pay", (), later("Pay to leave the dots")),
        Command("wait", (), later("Wait on the dots")),
    ),
    questions=(
        Command("fork", ("y",), later("The next fork"), imagined=True, has_button=True),
        Command(
            "ahead", ("f5", "c-n"), later("Who is in the way?"), imagined=True, has_button=True
        ),
        Command("tokens", ("$",), later("The tokens"), ("cashbox",)),
    ),
    how_to_draw=Wording(
        keys=later("Space throws."),
        lines=later("Enter throws."),
        switch=later("Press to throw."),
        buttons=later("Press Throw."),
    ),
    drawing=later("Throw"),
    explore_advice=later(
        "{up-left}, {left} and {down-left} go leftward. Up, Right and Down go rightward. "
        "Escape leaves."
    ),
    how_to_play=HOW_TO_PLAY,
    course=_course,
    set_up=set_up,
    analyse=analyse,
    challenges=_challenges,
)
