"""Answers one position for the ``analyse`` command."""

from collections.abc import Mapping
from typing import Any

from labyrinthus_access.games.board_files import tidied
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, folded, quoted, whole_number

from .boards.data import read_board
from .boards.shipped import chosen_board, shipped_board
from .rules.actions import DoolhofRules, Race, Series
from .rules.board import Board
from .rules.state import Piece
from .rules.walks import THROWS


def analyse(position: Mapping[str, Any]) -> dict[str, Any]:
    given = {key: value for key, value in position.items() if value is not None}
    board, fields = _board(given.get("board")), given.get("pieces")
    if not (isinstance(fields, list) and 1 <= len(fields) <= len(board.homes)):
        text = _("pieces must list 1 to {count} fields, one for each home.", count=len(board.homes))
        raise RefusalError(text)
    returning = given.get("returning", [False] * len(fields))
    if not (isinstance(returning, list) and list(map(type, returning)) == [bool] * len(fields)):
        raise RefusalError(_("returning must list true or false for each piece."))
    turn = whole_number(given.get("turn", 0), range(len(fields)), "turn")
    steps = whole_number(given.get("steps", ""), THROWS, "steps")
    pieces = tuple(
        Piece(_field(board, f), 0, back) for f, back in zip(fields, returning, strict=True)
    )
    rules = DoolhofRules(board, Race(), Series((0,) * len(pieces)))
    return {"moves": sorted(rules.ends(rules.start()._replace(pieces=pieces), turn, steps))}


def _board(value: object) -> Board:
    if value is None:
        return shipped_board("full")
    if isinstance(value, str):
        return chosen_board({"board": value})
    try:
        return read_board(tidied(value))
    except RecursionError:
        raise RefusalError(_("{name} has a value of the wrong kind.", name="board")) from None


def _field(board: Board, value: object) -> str | None:
    """None for a piece that is home, and so has left the board."""
    name = folded(str(value))
    if value is None or name == "home":
        return None
    if name not in board.ways:
        raise RefusalError(_("{field} is not among the fields.", field=quoted(value)))
    return name
