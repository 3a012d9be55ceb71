"""The board, the pieces and the tokens in braille cells."""

from collections.abc import Iterator
from functools import partial

from labyrinthus_access.core.grid import locate, square_at
from labyrinthus_access.narration.language import _, in_context
from labyrinthus_access.tactile import embosser
from labyrinthus_access.tactile.braille import BLANK, FULL, lone_letter, spelled
from labyrinthus_access.tactile.embosser import NUMBERS, Page
from labyrinthus_access.tactile.model import BrailleFigure
from labyrinthus_access.tactile.order import Order

from ..rules.board import Board, halves
from .assembly import token_count

PITCH = 4
PLAIN, GOAL = "⠶", FULL
TOKEN = "⠪⠕"
DOTS = {1: "⠂", 2: "⠆"}
LINKS = {"right": ((2, 0), "⠒"), "down-left": ((-1, 1), "⠌"), "down-right": ((1, 1), "⠡")}


def sign_key(board: Board) -> list[str]:
    return [
        _("On the map, each field is one cell. Even lines sit half a field to the right."),
        f"{PLAIN} " + _("a plain field"),
        *(
            f"{sign} " + _("dots: {count}", count=count)
            for count, sign in DOTS.items()
            if count in board.dots.values()
        ),
        f"{GOAL} " + _("the goal"),
        f"{_home_sign()} " + _("a home"),
        " ".join(sign for _step, sign in LINKS.values())
        + " "
        + _("an open way between two fields"),
        f"{TOKEN} " + _("a token"),
        embosser.piece_meanings(len(board.homes)),
        _("Outside the map:") + " " + embosser.cut_mark_meaning(),
    ]


def _home_sign() -> str:
    return spelled(in_context("braille map", "h"))


def figures(board: Board, order: Order) -> list[BrailleFigure]:
    return [
        BrailleFigure(_("Map"), "board", partial(_maps, board)),
        embosser.piece_figure(range(order.players or 0)),
        embosser.cut_out(_("Tokens"), "pieces", [[TOKEN]] * token_count(order)),
        embosser.number_figure(),
    ]


def _maps(board: Board, cells: int, room: int) -> Iterator[Page]:
    across = (cells - NUMBERS - 2) // PITCH
    # The letters take a line. The board's last line needs no room for ways below it.
    down = board.lines if 2 * board.lines <= room else (room - 1) // 2
    for top in range(1, board.lines + 1, down):
        for left in range(1, board.columns + 1, across):
            columns = range(left, min(left + across, board.columns + 1))
            yield _map(board, columns, range(top, min(top + down, board.lines + 1)))


def _map(board: Board, columns: range, lines: range) -> Page:
    rows = [[BLANK] * (NUMBERS + PITCH * len(columns) + 2) for _row in range(2 * len(lines) + 1)]

    def put(x: int, y: int, cells: str) -> None:
        rows[y][x : x + len(cells)] = cells

    def across(field: str) -> int:
        return NUMBERS + 1 + halves(field) * PITCH // 2 - (columns.start - 1) * PITCH

    for column in columns:
        name = square_at(column, lines.start)
        put(across(name) - 1, 0, lone_letter(name[0]))
    for line in lines:
        put(0, 2 * (line - lines.start) + 1, spelled(str(line)))
    for field in board.fields:
        column, line = locate(field)
        if column in columns and line in lines:
            x, y = across(field), 2 * (line - lines.start) + 1
            put(x, y, _sign(board, field))
            for way, ((right, down), sign) in LINKS.items():
                if way in board.ways[field]:
                    put(min(x + right, len(rows[0]) - 1), y + down, sign)
    return ["".join(row).rstrip(BLANK) for row in rows[: 2 * (board.lines - lines.start + 1)]]


def _sign(board: Board, field: str) -> str:
    if field == board.goal:
        return GOAL
    return _home_sign() if field in board.homes else DOTS.get(board.dots.get(field, 0), PLAIN)
