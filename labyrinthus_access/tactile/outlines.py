"""Turns shapes into regions of the geometry kernel."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from manifold3d import CrossSection, OpType

from . import braille
from .glyphs import lettering
from .sheet import Area, Braille, Dot, Point, Shape, Stroke, Text

ROUND = 16


def region(*outlines: Sequence[Point]) -> CrossSection:
    """What the outlines enclose. One inside another makes a hole."""
    points: Any = [list(outline) for outline in outlines]
    return CrossSection.even_odd(points)


def united(regions: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(regions), OpType.Add)


def region_of(shape: Shape) -> CrossSection:
    if isinstance(shape, Area):
        return region(shape.points)
    if isinstance(shape, Dot):
        return CrossSection.circle(shape.diameter / 2, ROUND).translate(shape.at)
    if isinstance(shape, Stroke):
        return _stroke(shape)
    if isinstance(shape, Braille):
        return united(map(region_of, braille.dots(shape)))
    figure = lettering(shape) if isinstance(shape, Text) else shape
    # A cedilla overlaps its letter, so the outlines' directions must say what is a hole.
    outlines: Any = [list(outline) for outline in figure.outlines]
    return CrossSection(outlines)


def _stroke(stroke: Stroke) -> CrossSection:
    pen = CrossSection.circle(stroke.width / 2, ROUND)
    points = (*stroke.points, *stroke.points[: stroke.closed])
    return united(
        CrossSection.batch_hull([pen.translate(start), pen.translate(end)])
        for start, end in pairwise(points)
    )
