"""Labyrinthus as the interface sees it. The rest of it loads only when it is played."""

from collections.abc import Mapping
from typing import Any

from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.board_files import parse_board
from labyrinthus_access.games.challenges import Challenges
from labyrinthus_access.games.protocol import (
    FOUR_DIRECTIONS,
    NEXT_PIECE,
    BoardFile,
    Command,
    Game,
    Kit,
)
from labyrinthus_access.games.teaching import Course
from labyrinthus_access.narration.language import later

from .options import BOARD, OPTIONS, PRINT_OPTIONS, SEATS
from .rulebook import HOW_TO_PLAY


def set_up(options: Options, seats: int) -> Kit[Any]:
    from . import kit

    return kit.set_up(options, seats)


def analyse(position: Mapping[str, Any]) -> dict[str, Any]:
    from . import analysis

    return analysis.analyse(position)


def _board_text(options: Options) -> str:
    from .boards.shipped import chosen_board_text

    return chosen_board_text(options)


def _read_board(text: str) -> dict[str, Any]:
    from .boards.data import read_board

    return parse_board(text, read_board)


def _challenges() -> Challenges:
    from .challenges import CHALLENGES

    return CHALLENGES


def _course() -> Course:
    from .tutorial import COURSE

    return COURSE


LABYRINTHUS = Game(
    name="labyrinthus",
    title=later("Labyrinthus"),
    seats=SEATS,
    options=OPTIONS,
    print_options=PRINT_OPTIONS,
    directions=FOUR_DIRECTIONS,
    landmarks=(
        NEXT_PIECE,
        Command("level", ("j",), later("Jump to the next level")),
        Command("goal", ("g",), later("Jump to the next exit")),
    ),
    how_to_play=HOW_TO_PLAY,
    course=_course,
    practice={"practice": "yes", "pieces": "1"},
    set_up=set_up,
    board_file=BoardFile(_board_text, _read_board, BOARD),
    analyse=analyse,
    challenges=_challenges,
)
