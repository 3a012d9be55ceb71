"""The board on the screen: fields joined by their open ways. Colour only repeats the characters."""

from labyrinthus_access.core.grid import locate, square_at
from labyrinthus_access.games.protocol import Drawing
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _, in_context

from ..rules.board import halves
from ..rules.state import State
from .words import Words, balance

MARGIN = 3
LINKS = {"right": ((2, 0), "-"), "down-left": ((-1, 1), "/"), "down-right": ((1, 1), "\\")}
Cell = tuple[str, str]


def _centre(field: str) -> tuple[int, int]:
    return MARGIN + 1 + 2 * halves(field), 2 * locate(field)[1] - 1


def draw_board(words: Words, state: State, cursor: str) -> Drawing:
    board, letters = words.board, words.audience.letters()
    rows = [[("", " ")] * (MARGIN + 4 * board.columns + 2) for _row in range(2 * board.lines)]
    for column in range(1, board.columns + 1):
        name = square_at(column, 1)
        rows[0][_centre(name)[0]] = ("", name[0])
    for line in range(1, board.lines + 1):
        rows[2 * line - 1][:2] = [("", char) for char in f"{line:>2}"]
    for field in board.fields:
        x, y = _centre(field)
        for way, ((across, down), char) in LINKS.items():
            if way in board.ways[field]:
                rows[y + down][x + across] = ("wall", char)
        sides = (("wall", "-" if way in board.ways[field] else " ") for way in ("left", "right"))
        rows[y][x - 1], rows[y][x + 1] = sides
        cells = _cells(words, state, letters, field)
        rows[y][x - len(cells) // 2 : x + (len(cells) + 1) // 2] = cells
    players = map(" ".join, zip(letters, standings(words.audience, state), strict=True))
    key = _("# goal, ^ home, 1 and 2 dots")
    return Drawing(
        rows, _centre(cursor), [*players, _("Cashbox: {count}", count=state.cashbox), key]
    )


def standings(audience: Audience, state: State) -> list[str]:
    """A short line for each player."""
    return [f"{audience.name(at)}: {balance(p.tokens)}" for at, p in enumerate(state.pieces)]


def _cells(words: Words, state: State, letters: list[str], field: str) -> list[Cell]:
    """The field's mark and its pieces, the top one last, in at most three characters."""
    board, mark = words.board, list[Cell]()
    if field == board.goal:
        mark = [("exit", "#")]
    elif field in board.dots:
        mark = [("level", str(board.dots[field]))]
    elif field in board.homes:
        mark = [("passage", "^")]
    pieces = [(f"piece-{seat + 1}", letters[seat]) for seat in state.stack(field)]
    cells = [*mark, *pieces] or [("", in_context("screen, a plain field", "o"))]
    return cells if len(cells) <= 3 else [cells[0], ("", "+"), cells[-1]]
