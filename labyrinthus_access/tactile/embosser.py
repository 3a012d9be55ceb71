"""Lays out text, pictures and parts to cut out as pages of braille cells."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from labyrinthus_access.narration.language import _, sentence, together
from labyrinthus_access.narration.pieces import shape_name

from . import braille
from .braille import BLANK
from .labels import labels_of
from .model import BrailleFigure, Chapter, PrintSet
from .order import Order
from .sheet import PAPERS

CELLS = 40
LINES = 25
NUMBERS = 4
"""The cells at the left of a map, for its line numbers."""

CUT_MARK = "⠒"

Page = list[str]


def cells_on(paper: str | None) -> int:
    """Without a paper, the usual braille paper of 11 by 11.5 inches."""
    return min(CELLS, braille.cells_within(PAPERS[paper][0] - 18)) if paper else CELLS


def embossed_set(printed: PrintSet, order: Order) -> list[Page]:
    """A set that an embosser makes alone."""
    key = Chapter(_("Key"), [*printed.sign_key(), sentence(braille.code_name())])
    sections = [
        *(_text(chapter, "") for chapter in printed.chapters(order).values()),
        _text(key, "key"),
        *printed.braille_figures(order),
        _text(printed.listing, "board"),
        _labels(printed, order),
    ]
    return _paged(printed, order, (one for one in sections if not one.part or order.has(one.part)))


def guide(printed: PrintSet, order: Order, chapters: Iterable[Chapter]) -> list[Page]:
    """The words that go with a set of another format."""
    return _paged(printed, order, (_text(chapter, "") for chapter in chapters))


def label_pages(printed: PrintSet, order: Order) -> list[Page]:
    return _paged(printed, order, [_labels(printed, order)])


def _paged(printed: PrintSet, order: Order, sections: Iterable[BrailleFigure]) -> list[Page]:
    """Each page names the game and its section, on one line where that fits."""
    cells, pages = cells_on(order.paper), list[Page]()
    for section in sections:
        heading = [braille.translate(f"{printed.title}: {section.title}")]
        if len(heading[0]) > cells - len(braille.translate(" 99")):
            heading = [braille.translate(printed.title), braille.translate(section.title)]
        for body in section.pages(cells, LINES - len(heading)):
            folio = braille.translate(str(len(pages) + 1))
            pages.append([heading[0].ljust(cells - len(folio), BLANK) + folio, *heading[1:], *body])
    return pages


def _text(chapter: Chapter, part: str) -> BrailleFigure:
    def pages(cells: int, room: int) -> Iterator[Page]:
        lines = [line for text in chapter.paragraphs for line in braille.wrap(text, cells, first=2)]
        starts = list(range(0, len(lines), room))
        if len(lines) > room and len(lines) % room == 1:
            # No page holds a single line.
            starts[-1] -= 2
        return (lines[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))

    return BrailleFigure(chapter.title, part, pages)


def _labels(printed: PrintSet, order: Order) -> BrailleFigure:
    def pages(cells: int, room: int) -> Iterator[Page]:
        rows: list[str] = []
        for _text, label in labels_of(printed, order).elements():
            if rows and len(rows[-1]) + 2 + len(label) <= cells:
                rows[-1] += 2 * BLANK + label
            else:
                rows.append(label)
        for start in range(0, len(rows), room // 2):
            yield [line for row in rows[start : start + room // 2] for line in ("", row)]

    return BrailleFigure(_("Labels"), "labels", pages)


def cut_out(title: str, part: str, faces: Sequence[Page]) -> BrailleFigure:
    """Parts of one height, with a mark at every corner to cut through."""
    return BrailleFigure(title, part, partial(_cut_out_pages, faces))


def _cut_out_pages(faces: Sequence[Page], cells: int, room: int) -> Iterator[Page]:
    width, height = max(len(line) for face in faces for line in face) + 1, len(faces[0]) + 1
    across, down = (cells - 1) // width, (room - 1) // height

    def marks(count: int) -> str:
        return CUT_MARK.ljust(width, BLANK) * count + CUT_MARK

    for first in range(0, len(faces), across * down):
        on_page = faces[first : first + across * down]
        page = [marks(min(across, len(on_page)))]
        for start in range(0, len(on_page), across):
            row = on_page[start : start + across]
            for lines in zip(*row, strict=True):
                page.append("".join((BLANK + p).ljust(width, BLANK) for p in lines).rstrip(BLANK))
            page.append(marks(len(row)))
        yield page


def cut_mark_meaning() -> str:
    return f"{CUT_MARK} " + _("a corner of a part to cut out")


def piece_figure(shapes: Iterable[int], each: int = 1) -> BrailleFigure:
    """A bare number keeps a piece narrow enough for two to share a square."""
    faces = [[braille.spelled(str(shape + 1))] for shape in shapes for _piece in range(each)]
    return cut_out(_("Pieces"), "pieces", faces)


def piece_meanings(players: int) -> str:
    """The referee calls a piece by its shape, which an embossed one lacks."""
    names = (f"{shape + 1} {shape_name(shape)}" for shape in range(players))
    return _("The game calls the pieces by shapes: {names}.", names=together(names))


def number_figure() -> BrailleFigure:
    """To draw from a bag, where there is no tactile die."""
    faces = [["", BLANK + braille.spelled(str(number)) + BLANK, ""] for number in range(1, 7)]
    return cut_out(_("Number cards"), "pieces", faces)
