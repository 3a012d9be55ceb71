"""The pages that show each label of a craft set, as it reads and as it is punched on a slate."""

from collections import Counter
from dataclasses import replace

from labyrinthus_access.narration.language import _

from . import braille
from .font import text_width
from .labels import Label, how_to_label
from .pages import Pages
from .sheet import LARGE_PRINT, Braille, Shape, Stroke, Text, centred_box, moved

HEIGHT = 34.0
PADDING = 3.0
EMPTY_DOT = 0.4


def add_labels(pages: Pages, labels: Counter[Label]) -> None:
    pages.start("labels", _("Labels"))
    pages.print_paragraphs(how_to_label())
    row: list[Shape] = []
    left = 0.0
    for (text, cells), count in labels.items():
        name = f"{text} ({count})" if count > 1 else text
        width = max(braille.width(cells), text_width(name, LARGE_PRINT)) + 2 * PADDING
        if left + width > pages.width:
            pages.add(row, HEIGHT)
            row, left = [], 0.0
        row += moved(_entry(name, cells, width), left + width / 2, HEIGHT / 2)
        left += width
    pages.add(row, HEIGHT)


def _entry(name: str, cells: str, width: float) -> list[Shape]:
    left = PADDING - width / 2
    return [
        Stroke("border", centred_box(width, HEIGHT), 0.3, closed=True),
        Text((left, -9.5), name),
        *_pattern(cells, left, -5.5),
        *_pattern(braille.mirrored(cells), left, 6.5),
    ]


def _pattern(cells: str, left: float, top: float) -> list[Shape]:
    """Specks show the empty dots, so that an eye which reads no braille can place the others."""
    empty = braille.dots(Braille((left, top), braille.FULL * len(cells), layer="border"))
    return [
        *(replace(dot, diameter=EMPTY_DOT) for dot in empty),
        *braille.dots(Braille((left, top), cells, layer="print")),
    ]
