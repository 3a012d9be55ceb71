"""Doolhof's stages of the journey."""

from collections.abc import Callable

from labyrinthus_access.games.challenges import Stage
from labyrinthus_access.narration.language import later

from ..boards.data import read_board
from ..boards.shipped import shipped_board
from ..rules.actions import DoolhofRules
from ..rules.state import State
from .errand import Errand
from .scene import staged
from .shelter import Shelter

BOARDS = {
    # A straight path to the goal, with one side path.
    "path": {
        "fields": "a1-g1 d2 e3 e4 f5 f6",
        "walls": ["d2 e1"],
        "homes": "a1 f6",
        "goal": "g1",
    },
    # A ring, whose short side has dots.
    "ring": {
        "fields": "a1-g1 b2 e2 c3-e3 e4 f5 f6 g7 g8 h9 h10",
        "walls": ["b2 c1", "e2 e1"],
        "dots": {"c1": 1, "d1": 1},
        "homes": "a1 h10",
        "goal": "g1",
    },
}


def _position(name: str, fields: str, *, returning: bool) -> tuple[DoolhofRules, State]:
    board = read_board(BOARDS[name]) if name in BOARDS else shipped_board(name)
    return staged(board, [(field, returning) for field in fields.split()])


def _route(board: str, fields: str, *throws: int, home: bool = False) -> Callable[[], Errand]:
    return lambda: Errand(*_position(board, fields, returning=home), throws, pin=False)


def _pin(board: str, fields: str, *throws: int) -> Callable[[], Errand]:
    return lambda: Errand(*_position(board, fields, returning=False), throws, pin=True)


def _shelter(board: str, fields: str, throw: int) -> Callable[[], Shelter]:
    return lambda: Shelter(*_position(board, fields, returning=False), throw)


STAGES = (
    Stage(
        later("Steps to the goal"),
        later(
            "Your throw says how many steps you walk. You hear each place where you can stop, and "
            "how many steps it is from the goal. Choose the goal, or the place nearest to it."
        ),
        (
            _route("path", "e1 f6", 2),
            _route("path", "c1 f6", 2, 2),
            _route("small", "d3 f8", 3, 2, home=True),
        ),
    ),
    Stage(
        later("Goal and home"),
        later(
            "Race to the goal, and then back home. On dots, pay to go on. "
            "This rival often walks the wrong way, so just keep getting nearer."
        ),
        options={"board": "small", "assist": "preview"},
    ),
    Stage(
        later("Round the dots"),
        later(
            "Dots stop you, and the rest of your throw is lost. So a longer way can be faster. "
            "Use {fork} to hear the steps and the dots of each way."
        ),
        (
            _route("ring", "b1 h10", 1, 6),
            _route("small", "d5 e1", 3, 2, 5),
            _route("full", "e7 b12", 3, 5, 6, home=True),
        ),
    ),
    Stage(
        later("The long race"),
        later(
            "This rival takes the fastest way, and never minds you. Use {way} to hear that way. "
            "Land on the rival when you can, and it misses a turn."
        ),
        options={"board": "full", "assist": "preview"},
    ),
    Stage(
        later("Out of reach"),
        later(
            "A rival that lands on you pins you, and you miss a turn. You are safe behind dots, "
            "far away, or on top. Use {danger} to hear who can pin you after a move."
        ),
        (
            _shelter("small", "d5 e2", 5),
            _shelter("small", "c6 c8", 5),
            _shelter("full", "h9 g10 f4", 5),
        ),
    ),
    Stage(
        later("Three steps each"),
        later(
            "Every move is three steps, so you know what can come. This rival pins you whenever "
            "it can, even by walking back. Use {danger} before you choose."
        ),
        options={"board": "small", "race": "relay", "steps": "3", "assist": "preview"},
    ),
    Stage(
        later("Land on a rival"),
        later(
            "A piece stops your move, so a pin needs no exact throw. "
            "Get near enough first, with no dots between you and the rival."
        ),
        (
            _pin("small", "d3 d5", 5),
            _pin("small", "c2 b6", 4, 1),
            _pin("small", "f5 b8 e8", 5, 6, 4),
        ),
    ),
    Stage(
        later("An unknown maze"),
        later(
            "This board is new, so use {fork} to find your way. This rival loses time to keep "
            "away from you, and hardly ever pins. Take the fastest way, even right in front of it."
        ),
        options={"board": "random", "assist": "preview"},
    ),
    Stage(
        later("Make every throw count"),
        later(
            "Plan back from your last throw: find the last dots or piece that will stop you. "
            "Reach each stop with few steps to spare, and spend big throws on open ways."
        ),
        (
            _route("full", "f7 e1", 3, 5, 3),
            _route("full", "e7 h5 b12", 3, 5, 3, 2, home=True),
            _route("full", "g5 e12 d4", 2, 6, 3, 6),
        ),
    ),
    Stage(
        later("By ear alone"),
        later(
            "Now a move tells only the way there. Use {way} to learn the route, and {danger} "
            "before you choose. This rival counts every turn, and pins you when that pays."
        ),
        options={"board": "full", "assist": "none"},
    ),
)
