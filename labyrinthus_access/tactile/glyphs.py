"""The outlines of a typeface's letters and pictures."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

from .sheet import POINT, Figure, Point, Text
from .typeface import font_file

CURVE_STEPS = 3

_READING = threading.Lock()

Outlines = list[list[Point]]


@cache
def _font(path: Path) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(path)


@cache
def glyph(path: Path, char: str) -> tuple[Outlines, float]:
    """Its outlines and its advance, in ems, with y growing downward."""
    # The library unpacks a typeface as it is read, which two threads would spoil.
    with _READING:
        return _read_glyph(path, char)


def _read_glyph(path: Path, char: str) -> tuple[Outlines, float]:
    from fontTools.misc.bezierTools import cubicPointAtT
    from fontTools.pens.basePen import BasePen

    font, outlines = _font(path), Outlines()
    glyphs, em = font.getGlyphSet(), font["head"].unitsPerEm
    found, pen = glyphs[font.getBestCmap()[ord(char)]], BasePen(glyphs)
    pen._moveTo = lambda point: outlines.append([point])
    pen._lineTo = lambda point: outlines[-1].append(point)
    pen._curveToOne = lambda *points: outlines[-1].extend(
        [
            cubicPointAtT(outlines[-1][-1], *points, (at + 1) / CURVE_STEPS)
            for at in range(CURVE_STEPS)
        ]
    )
    found.draw(pen)
    return [[(x / em, -y / em) for x, y in outline] for outline in outlines], found.width / em


def lettering(text: Text) -> Figure:
    letters, advance = Outlines(), 0.0
    for char in text.text:
        outlines, width = glyph(font_file(bold=text.bold), char)
        letters += [[(x + advance, y) for x, y in outline] for outline in outlines]
        advance += width
    size, (left, base) = text.size * POINT, text.at
    left -= advance * text.anchor * size
    return Figure(
        text.layer,
        tuple(tuple((left + x * size, base + y * size) for x, y in one) for one in letters),
    )
