"""Pages that are filled from the top down, with text, braille and parts to cut out."""

from collections.abc import Sequence
from dataclasses import dataclass

from labyrinthus_access.narration.language import _

from . import braille
from .font import wrap_text
from .heading import HEAD, heading
from .sheet import CLEAR, LARGE_PRINT, MARGIN, POINT, Braille, Point, Shape, Sheet, Text, moved

LEADING = 1.35 * LARGE_PRINT * POINT
LINE_GAP = braille.LINE_PITCH - braille.HEIGHT
LONGEST_LINE = 200.0
PART_GAP = 4.0
LAST_TOGETHER = 3


@dataclass
class _Room:
    """The free part of a sheet, or of one row on it. It reaches to the right margin."""

    sheet: Sheet
    left: float
    top: float
    bottom: float

    def takes(self, size: Point) -> bool:
        right = self.sheet.size[0] - MARGIN
        return self.left + size[0] <= right and self.top + size[1] <= self.bottom + 1e-6


class Pages:
    def __init__(self, game: str, paper: Point, *, with_braille: bool, shared: bool) -> None:
        """Where sheets are shared, a section starts in the room that the one before has left."""
        self.sheets: list[Sheet] = []
        self.width = paper[0] - 2 * MARGIN
        self.with_braille = with_braille
        self._game, self._paper, self._shared = game, paper, shared
        self._name, self._title, self._number = "", "", 0
        self.sheets_before = 0
        """Braille pages are numbered on from the board's, so that loose ones can be sorted."""

        self._rooms: list[_Room] = []
        self._rows: list[_Room] = []

    def start(self, name: str, title: str) -> None:
        """Begin a section. The name is for its files."""
        self._name, self._title, self._number = name, title, 0
        if not self._shared:
            self._rooms, self._rows = [], []

    def lend(self, sheet: Sheet, top: float) -> None:
        """Let parts to cut out use the rest of a sheet from elsewhere."""
        self._rooms.insert(0, _Room(sheet, MARGIN, top + PART_GAP, sheet.size[1] - MARGIN))

    def add(self, shapes: Sequence[Shape], height: float, gap: float = 0.0) -> None:
        """Add shapes whose top left is (0, 0). They stay together on one page."""
        self.make_room(height)
        room = self._rooms[-1]
        room.sheet.shapes += moved(shapes, MARGIN, room.top)
        room.top += height + gap

    def make_room(self, height: float) -> None:
        if not (self._rooms and self._rooms[-1].takes((0, height))):
            self._turn_page()

    def _turn_page(self) -> _Room:
        self._number += 1
        name, title = self._name, self._title
        if self._number > 1:
            name = f"{name}-{self._number}"
            title = _("{title} {number}", title=title, number=self._number)
        folio = f"{self._game} {self.sheets_before + len(self.sheets) + 1}"
        head = heading(
            self._paper, title, game=self._game, in_braille=folio if self.with_braille else ""
        )
        self.sheets.append(Sheet(name, title, self._paper, head))
        top = HEAD if self.with_braille else HEAD + CLEAR
        self._rooms.append(_Room(self.sheets[-1], MARGIN, top, self._paper[1] - MARGIN))
        return self._rooms[-1]

    def place(self, size: Point, faces: Sequence[Sequence[Shape]]) -> None:
        """Parts of one size go edge to edge, so that one cut parts two, wherever there is room."""
        width, height = size
        used: list[_Room] = []
        for face in faces:
            row = next((row for row in self._rows if row.takes(size)), None) or self._new_row(size)
            row.sheet.shapes += moved(face, row.left + width / 2, row.top + height / 2)
            row.left += width
            used += [] if any(row is other for other in used) else [row]
        for row in used:
            row.left += PART_GAP

    def _new_row(self, size: Point) -> _Room:
        room = next((room for room in self._rooms if room.takes(size)), None) or self._turn_page()
        self._rows.append(_Room(room.sheet, MARGIN, room.top, room.top + size[1]))
        room.top += size[1]
        return self._rows[-1]

    def caption(self, text: str, room: float) -> tuple[list[Shape], float]:
        """Text in print, with its braille underneath where these pages have it, and its height."""
        shapes, height = print_lines(text, room)
        if not self.with_braille:
            return shapes, height
        for line in braille.wrap(text, braille.cells_within(room)):
            shapes.append(Braille((0, height + 0.5), line))
            height += braille.LINE_PITCH
        return shapes, height + 0.5 - LINE_GAP

    def print_paragraphs(self, texts: Sequence[str]) -> None:
        blocks = [print_lines(text, min(self.width, LONGEST_LINE)) for text in texts]
        is_list = all(height == LEADING for _shapes, height in blocks)
        self._add_text(blocks, LEADING / (6 if is_list else 2.5))

    def _add_text(self, blocks: Sequence[tuple[list[Shape], float]], gap: float) -> None:
        """The last blocks stay together, so that no page holds a single line."""
        for at, (shapes, height) in enumerate(blocks):
            if at == len(blocks) - LAST_TOGETHER:
                self.make_room(sum(height + gap for _shapes, height in blocks[at:]) - gap)
            self.add(shapes, height, gap)

    def braille_paragraphs(self, texts: Sequence[str], indent: int = 2) -> None:
        cells = braille.cells_within(self.width)
        lines = (line for text in texts for line in braille.wrap(text, cells, first=indent))
        self._add_text([([Braille((0, 0), line)], braille.HEIGHT) for line in lines], LINE_GAP)

    def braille_title(self) -> None:
        """The section's title, centred as braille has it, and never the last line of a page."""
        self.make_room(braille.LINE_PITCH + braille.HEIGHT)
        free = braille.cells_within(self.width) - len(braille.translate(self._title))
        self.braille_paragraphs([self._title], free // 2)


def print_lines(text: str, room: float) -> tuple[list[Shape], float]:
    lines = wrap_text(text, LARGE_PRINT, room)
    shapes: list[Shape] = [Text((0, (at + 0.72) * LEADING), line) for at, line in enumerate(lines)]
    return shapes, len(lines) * LEADING
