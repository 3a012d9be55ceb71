"""The board, the pieces and the tokens in braille cells."""

from collections.abc import Iterator

from labyrinthus_access.core.grid import locate, square_at
from labyrinthus_access.narration.language import _, in_context
from labyrinthus_access.tactile.braille import BLANK, FULL, lone_letter, translate
from labyrinthus_access.tactile.embosser import LINES, NUMBERS, Page, cut_out_pages

from ..rules.board import Board, halves
from .assembly import TOKENS

PITCH = 4
PLAIN, GOAL = "⠶", FULL
DOTS = {1: "⠂", 2: "⠆"}
LINKS = {"right": ((2, 0), "⠒"), "down-left": ((-1, 1), "⠌"), "down-right": ((1, 1), "⠡")}


def sign_key() -> list[str]:
    return [
        _("On the map, each field is one cell. Even lines sit half a field to the right."),
        f"{PLAIN} " + _("a plain field"),
        *(f"{sign} " + _("dots: {count}", count=count) for count, sign in DOTS.items()),
        f"{GOAL} " + _("the goal"),
        f"{_home_sign()} " + _("a home"),
        " ".join(sign for _step, sign in LINKS.values())
        + " "
        + _("an open way between two fields"),
    ]


def _home_sign() -> str:
    return translate(in_context("braille map", "h"))


def figures(board: Board, cells: int) -> Iterator[tuple[str, Page]]:
    across = (cells - NUMBERS - 2) // PITCH
    # A page has its heading and the letters. The board's last line needs no room for ways below it.
    down = board.lines if 2 * board.lines < LINES else (LINES - 2) // 2
    for top in range(1, board.lines + 1, down):
        for left in range(1, board.columns + 1, across):
            columns = range(left, min(left + across, board.columns + 1))
            yield _("Map"), _map(board, columns, range(top, min(top + down, board.lines + 1)))
    names = (
        in_context("braille map", "p{number}", number=at + 1) for at in range(len(board.homes))
    )
    yield from cut_out_pages(_("Pieces"), [[BLANK + translate(name), ""] for name in names], cells)
    yield from cut_out_pages(_("Tokens"), [["⠒" * 2]] * TOKENS, cells)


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
        put(0, 2 * (line - lines.start) + 1, translate(str(line)))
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
