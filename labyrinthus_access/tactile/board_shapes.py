"""Draws a board, or a part of one, with its column letters and line numbers."""

from labyrinthus_access.core.grid import square_at

from . import braille, symbols
from .model import Look, PrintSet, wall_runs
from .sheet import CLEAR, WALL, Area, Shape, Stroke, centred_box, moved

BESIDE = WALL / 2 + CLEAR + 0.3
GUTTER = BESIDE + braille.width(braille.FULL * 3) + 1
"""The room at the left for line numbers, and for the edge of their labels."""

LETTERS = BESIDE + braille.HEIGHT
"""The room at the top for column letters."""


def draw_board(printed: PrintSet, look: Look, columns: range, lines: range) -> list[Shape]:
    """The squares in these ranges, with the whole board's top left corner at (0, 0)."""
    width, height = look.size
    shapes = _walls(printed, look, columns, lines)

    def has_braille(start: int) -> bool:
        # Where a craft sheet is trimmed to be joined, a label would be lost.
        return look.braille and not (look.format == "craft" and start)

    for line in lines:
        number = symbols.line_number(line + 1, -BESIDE, with_braille=has_braille(columns.start))
        shapes += moved(number, columns.start * width, (line + 0.5) * height)
        for column in columns:
            square = printed.squares[column, line]
            content = _floor(square.floor, look) + square.draw(look)
            shapes += moved(content, (column + 0.5) * width, (line + 0.5) * height)
    # The letters stand over the first line that is drawn.
    left, top = printed.overhang[0] * (lines.start % 2), lines.start * height - printed.overhang[1]
    for column in columns:
        name = square_at(column + 1, 1)[0]
        letter = symbols.column_letter(name, with_braille=has_braille(lines.start))
        shapes += moved(letter, left + (column + 0.5) * width, top - LETTERS)
    return shapes


def _floor(layer: str | None, look: Look) -> list[Shape]:
    cell = centred_box(*look.size)
    return [Area(layer, cell), Stroke("border", cell, 0.3, closed=True)] if layer else []


def _walls(printed: PrintSet, look: Look, columns: range, lines: range) -> list[Shape]:
    inside = frozenset(
        wall
        for wall in printed.walls
        if all(
            columns.start <= x <= columns.stop and lines.start <= y <= lines.stop for x, y in wall
        )
    )
    shapes: list[Shape] = []
    for run in wall_runs(inside):
        ends = tuple((x * look.size[0], y * look.size[1]) for x, y in run)
        shapes += [Stroke("wall", ends, WALL), Stroke("glue", ends, 0.5)]
    return shapes
