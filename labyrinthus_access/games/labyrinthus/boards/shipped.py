"""The game's own board file."""

from functools import cache
from pathlib import Path
from typing import Any

from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.board_files import load_board


def shipped_board_text() -> str:
    return Path(__file__).with_name("board.toml").read_text("utf-8-sig")


@cache
def shipped_board_data() -> dict[str, Any]:
    return load_board(shipped_board_text())


def chosen_board_data(options: Options) -> dict[str, Any]:
    """The board that the option names, or whose data it holds."""
    if isinstance(data := options.get("board"), dict):
        return data
    return shipped_board_data()


def chosen_board_text(options: Options) -> str:
    """The same as a board file."""
    return shipped_board_text()
