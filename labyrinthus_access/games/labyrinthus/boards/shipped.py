"""The game's own boards: the rulebook's, and the random ones."""

from functools import cache
from pathlib import Path
from typing import Any

from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.board_files import load_board
from labyrinthus_access.games.options import BOARD_SEED
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError

from ..options import BOARD


def shipped_board_text() -> str:
    return Path(__file__).with_name("board.toml").read_text("utf-8-sig")


@cache
def shipped_board_data() -> dict[str, Any]:
    return load_board(shipped_board_text())


def chosen_board_data(options: Options) -> dict[str, Any]:
    """The board that the option names, or whose data it holds."""
    if isinstance(data := options.get("board"), dict):
        return _without_a_false_seed(data)
    if BOARD.read(options) != "random":
        return shipped_board_data()
    if (seed := BOARD_SEED.read(options)) == BOARD_SEED.default:
        raise RefusalError(_("Add --seed and a number, to say which random board."))
    return _random(int(seed))


def chosen_board_text(options: Options) -> str:
    """The same as a board file."""
    if (data := chosen_board_data(options)) == shipped_board_data():
        return shipped_board_text()
    import tomlkit

    about = _("A maze for Labyrinthus. The file of the rulebook's board explains each key.")
    corridors = tomlkit.item(data["corridors"]).multiline(multiline=True)
    return f"# {about}\n\n{tomlkit.dumps(data | {'corridors': corridors})}"


def _random(seed: int) -> dict[str, Any]:
    from .generator import random_board_data

    return random_board_data(seed)


def _without_a_false_seed(data: dict[str, Any]) -> dict[str, Any]:
    """A random maze that someone has changed is no longer the one that its seed gives."""
    seed = data.get("seed")
    if isinstance(seed, int) and data != _random(seed):
        return {key: value for key, value in data.items() if key != "seed"}
    return data
