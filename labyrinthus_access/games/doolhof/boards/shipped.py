"""The game's own boards, by name."""

from functools import cache
from pathlib import Path

from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.board_files import load_board, read_once
from labyrinthus_access.games.options import BOARD_SEED
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError

from ..options import BOARD
from ..rules.board import Board
from .data import read_board
from .generator import random_board

_read_board = read_once(read_board)


@cache
def shipped_board(name: str) -> Board:
    return read_board(load_board(Path(__file__).with_name(f"{name}.toml").read_text("utf-8-sig")))


def chosen_board(options: Options) -> Board:
    """The board that the option names, or whose data it holds."""
    if isinstance(options.get("board"), dict):
        return _read_board(options["board"])
    if (name := BOARD.read(options)) != "random":
        return shipped_board(name)
    if (seed := BOARD_SEED.read(options)) == BOARD_SEED.default:
        raise RefusalError(_("Add --seed and a number, to say which random board."))
    return random_board(int(seed))
