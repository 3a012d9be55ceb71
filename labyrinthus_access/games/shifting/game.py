"""The Shifting Maze as the interface sees it. The rest of it loads only when it is played."""

from collections.abc import Mapping
from typing import Any

from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.challenges import Challenges
from labyrinthus_access.games.protocol import FOUR_DIRECTIONS, NEXT_PIECE, Command, Game, Kit
from labyrinthus_access.games.teaching import Course
from labyrinthus_access.narration.language import later

from .options import OPTIONS, PRINT_OPTIONS, REFEREE, SEATS
from .rulebook import HOW_TO_PLAY


def set_up(options: Options, seats: int) -> Kit[Any]:
    from . import kit

    return kit.set_up(options, seats)


def analyse(position: Mapping[str, Any]) -> dict[str, Any]:
    from . import analysis

    return analysis.analyse(position)


def _challenges() -> Challenges:
    from .challenges import CHALLENGES

    return CHALLENGES


def _course() -> Course:
    from .tutorial import COURSE

    return COURSE


SHIFTING = Game(
    name="shifting",
    title=later("Shifting Maze"),
    seats=SEATS,
    options=OPTIONS,
    print_options=PRINT_OPTIONS,
    directions=FOUR_DIRECTIONS,
    landmarks=(NEXT_PIECE, Command("goal", ("g",), later("Jump to my goal"))),
    moves=(
        Command("try", (), later("Try a push"), ("preview",)),
        Command("rotate", ("r",), later("Turn the spare"), has_button=True),
        Command("push", (), later("Make a push")),
        Command("walk", (), later("Walk to a square"), ("step",)),
        Command("stay", (), later("End the turn without walking")),
        Command(
            "card",
            ("q",),
            later("In the children's game, choose a goal"),
            private=True,
            needs=("children", "yes"),
            has_button=True,
        ),
    ),
    questions=(
        Command(
            "regions",
            ("a",),
            later("My area and the goal's"),
            ("areas",),
            imagined=True,
            has_button=True,
        ),
        Command("changes", ("y",), later("What changed for me?"), ("changed",), has_button=True),
        Command("line", ("j",), later("Read a line"), ("row",), imagined=True),
        Command("column", ("d",), later("Read a column"), imagined=True),
        Command("spare", ("f5", "c-n"), later("The spare")),
        Command(
            "tiles",
            (),
            later("The numbered tiles, for a table to copy"),
            needs=("size", "7"),
            switches_on=REFEREE.name,
        ),
    ),
    has_draws=False,
    has_secrets=True,
    how_to_play=HOW_TO_PLAY,
    course=_course,
    set_up=set_up,
    analyse=analyse,
    challenges=_challenges,
)
