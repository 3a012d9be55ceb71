"""The part of the board that is on the screen: magnified, and around the cursor."""

from labyrinthus_access.games.protocol import Drawing

Cell = tuple[str, str]
"""A role and a character."""

SOLID = "█"
BLANK: Cell = ("", " ")


def _block(cell: Cell, zoom: int, line: int) -> list[Cell]:
    """One line of a magnified character. Walls and pieces fill their block, and a label doesn't."""
    role, char = cell
    if role == "wall" and char in "+-|" + SOLID:
        return [(role, SOLID)] * zoom
    if role.startswith("piece") or char in "*#<>":
        return [cell] * zoom
    at = {"/": zoom - 1 - line, "\\": line}.get(char) if role == "wall" else None
    if at is not None:
        return [(role, SOLID) if column == at else BLANK for column in range(zoom)]
    return [cell if column == line == zoom // 2 else BLANK for column in range(zoom)]


class Viewport:
    def __init__(self, drawing: Drawing, zoom: int) -> None:
        self._cells = [[(role, c) for role, text in row for c in text] for row in drawing.rows]
        self._zoom = zoom
        self._cursor = [at * zoom + zoom // 2 for at in drawing.cursor]
        self.width = zoom * max(map(len, self._cells))
        self.height = zoom * len(self._cells)

    def view(self, width: int, height: int) -> tuple[list[list[Cell]], tuple[int, int]]:
        """Lines of just this width, and the cursor's place among them."""
        (x, y), zoom = self._cursor, self._zoom
        left = max(0, min(x - width // 2, self.width - width))
        top = max(0, min(y - height // 2, self.height - height))
        lines = []
        for line in range(top, min(top + height, self.height)):
            row = self._cells[line // zoom]
            if zoom > 1:
                row = [part for cell in row for part in _block(cell, zoom, line % zoom)]
            lines.append((row[left:] + [BLANK] * width)[:width])
        return lines, (x - left, y - top)
