"""The board on the screen, in characters. Colour only repeats what they already show."""

from labyrinthus_access.core.grid import locate, square_at
from labyrinthus_access.games.protocol import Drawing
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _, in_context

from ..rules.actions import State
from ..rules.board import OUT, WAITING, Board

CELL = 7
LABEL = 3
MARGIN = 3
Runs = list[tuple[str, str]]


def draw_board(board: Board, audience: Audience, state: State, cursor: str) -> Drawing:
    letters = audience.letters()
    columns = range(1, board.columns + 1)
    heading = "".join(square_at(column, 1)[0].center(CELL + 1) for column in columns)
    rows = [[("", " " * (MARGIN + 1) + heading)], _wall_row(board, 1, "up")]
    for line in range(1, board.lines + 1):
        row = [("", f"{line:>{MARGIN - 1}} "), _side(board, square_at(1, line), "left")]
        for column in columns:
            square = square_at(column, line)
            row += [*_cell(board, state, letters, square), _side(board, square, "right")]
        rows += [row, _wall_row(board, line, "down")]
    column, line = locate(cursor)
    position = (MARGIN + (column - 1) * (CELL + 1) + 1 + LABEL, 2 * line)
    return Drawing(rows, position, _legend(audience, state, letters))


def _wall_row(board: Board, line: int, side: str) -> Runs:
    squares = (square_at(column, line) for column in range(1, board.columns + 1))
    strokes = ("-" if board.has_wall(square, side) else " " for square in squares)
    return [("", " " * MARGIN), ("wall", "+" + "".join(stroke * CELL + "+" for stroke in strokes))]


def _side(board: Board, square: str, side: str) -> tuple[str, str]:
    if board.doors.get(square) == side:
        return "wall", ">" if (square == board.entrance) == (side == "left") else "<"
    return "wall", "|" if board.has_wall(square, side) else " "


def _label(board: Board, square: str) -> tuple[str, str]:
    if square in board.exits:
        main = square == board.main_exit
        return "exit", in_context("screen", "1E") if main else in_context("screen", "1X")
    if level := board.level_at.get(square):
        return "level", in_context("screen", "L{level}", level=level.number)
    pips = str(board.pips.get(square, "."))
    return ("passage", f"{pips}~") if board.in_passage(square) else ("path", pips)


def _cell(board: Board, state: State, letters: list[str], square: str) -> Runs:
    role, label = _label(board, square)
    pieces = [
        (f"piece-{seat + 1}", letters[seat])
        for seat, team in enumerate(state.pieces)
        for at in team
        if at == square
    ]
    room = CELL - LABEL
    if len(pieces) > room:
        pieces = [*pieces[: room - 1], ("", "+")]
    return [(role, label.rjust(LABEL)), *pieces, ("", " " * (room - len(pieces)))]


def standings(audience: Audience, state: State) -> list[str]:
    """A short line for each player."""
    return [
        _(
            "{name}: {waiting} waiting, {out} out",
            name=audience.name(seat),
            waiting=team.count(WAITING),
            out=team.count(OUT),
        )
        for seat, team in enumerate(state.pieces)
    ]


def _legend(audience: Audience, state: State, letters: list[str]) -> list[str]:
    players = map(" ".join, zip(letters, standings(audience, state), strict=True))
    return [*players, _("L level, ~ Special Passage"), _("X express exit, E main exit")]
