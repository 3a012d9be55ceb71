"""The board's own order of moves, which says nothing of their merit."""

from collections.abc import Iterable

from .actions import Move
from .board import SIX, WAITING, Board


def position_on(board: Board, square: str) -> tuple[int, int, int]:
    """Sorts squares by the number of the level that they are or lead to, and then by their own."""
    if square == WAITING:
        return 0, 0, 0
    if level := board.level_at.get(square):
        return level.number, len(board.areas), SIX
    if square in board.exits or square not in board.area_at:
        return len(board.levels) + 1, 0, 0
    area = board.area_at[square]
    # A piece comes to a dead end or a chamber from its level, and to any other area before it.
    beyond = area.kind in ("dead-end", "express-chamber")
    return area.six, board.areas.index(area) + beyond * (len(board.areas) + 1), board.pips[square]


def in_board_order(board: Board, moves: Iterable[Move]) -> list[Move]:
    """The pieces from the entrance onward, and each piece's moves by the number they land on."""
    return sorted(moves, key=lambda move: (position_on(board, move[0]), board.pips[move[1]], move))
