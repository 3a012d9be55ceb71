"""Symbols for fingers and eyes, each drawn around (0, 0)."""

import math
from collections.abc import Callable

from labyrinthus_access.narration.language import _

from . import braille
from .sheet import CLEAR, Area, Braille, Dot, Point, Shape, Stroke, Text, box

# Pips are far larger and wider apart than braille dots, so the two can't be confused.
PIP = 4.0
FACE = 18.0
LINE = 1.1
RULER = 100.0
MARK = 10.0
JOIN = 6.0
COLLAR = 9.0
"""The ring round a piece's hole in 3D."""

GRAIN = 1.1
GRAIN_PITCH = GRAIN + CLEAR + 0.1

_CORNERS = ((-5.0, -5.0), (5.0, 5.0), (5.0, -5.0), (-5.0, 5.0))
PIP_PLACES: dict[int, tuple[Point, ...]] = {
    0: (),
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: tuple((x, y) for x in (-3.5, 3.5) for y in (-7, 0, 7)),
}


def pips(number: int, *, lying: bool = False) -> list[Shape]:
    return [Dot("pip", (y, x) if lying else (x, y), PIP) for x, y in PIP_PLACES[number]]


def arc(radius: float, start: float, end: float, steps: int) -> tuple[Point, ...]:
    """Points on a circle. Angles are degrees, clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((radius * math.cos(angle), radius * math.sin(angle)) for angle in angles)


def ring(diameter: float, layer: str = "symbol", width: float = LINE) -> list[Shape]:
    return [Stroke(layer, arc((diameter - width) / 2, 0, 360, 40)[:-1], width, closed=True)]


def face() -> list[Shape]:
    """It is as small as it can be with 3 mm between its ring, its eyes and its mouth."""
    return [
        *ring(FACE),
        *(Dot("symbol", (x, -2.6), 2.2) for x in (-2.65, 2.65)),
        Stroke("symbol", arc(4.3, 30, 150, 8), LINE),
    ]


def arrow(tail: Point, tip: Point) -> list[Shape]:
    length = math.dist(tail, tip)
    along, down = (tip[0] - tail[0]) / length, (tip[1] - tail[1]) / length
    neck = max(length - 6, 1)
    half = ((0, 1.2), (neck, 1.2), (neck, 4.5), (length, 0))
    outline = (*half, *((x, -y) for x, y in reversed(half[:-1])))
    points = ((tail[0] + x * along - y * down, tail[1] + x * down + y * along) for x, y in outline)
    return [Area("symbol", tuple(points))]


def grains(size: Point, fits: Callable[[Point], bool] = lambda _place: True) -> list[Shape]:
    """A rough floor. Its grains form no line, and are finer and further apart than braille."""
    pitch = GRAIN_PITCH * math.sqrt(3) / 2
    across, down = int((size[0] - GRAIN) / GRAIN_PITCH), int((size[1] - GRAIN) / 2 / pitch)
    places = (
        (half * GRAIN_PITCH / 2, row * pitch)
        for row in range(-down, down + 1)
        for half in range(-across, across + 1)
        if (half + row) % 2 == 0
    )
    return [Dot("texture", place, GRAIN) for place in places if fits(place)]


def orientation_mark(size: float = MARK) -> list[Shape]:
    """A triangle whose right angle lies at (0, 0), for the top right corner."""
    return [Area("guide", ((0, 0), (0, size), (-size, 0)))]


def joining_mark() -> list[Shape]:
    return [Area("border", arc(JOIN / 2, 0, 360, 4)[:-1])]


def ruler() -> list[Shape]:
    """It runs right from (0, 0), and measures 100 mm between the middles of its end ticks."""
    return [
        Stroke("print", ((0, -4), (0, 0), (RULER, 0), (RULER, -4)), 0.8),
        Text((RULER / 2, -2), _("100 mm"), anchor=0.5),
    ]


def line_number(number: int, right: float, *, with_braille: bool) -> list[Shape]:
    """It ends at the given x: print above braille, or larger print alone."""
    if not with_braille:
        return [Text((right, 3.6), str(number), 30, bold=True, anchor=1)]
    left = right - braille.width(braille.translate(str(number)))
    return [
        Text((right, -2.2), str(number), 20, bold=True, anchor=1),
        *braille.line(str(number), left, 0.8),
    ]


def column_letter(letter: str, *, with_braille: bool) -> list[Shape]:
    """It hangs below (0, 0)."""
    if not with_braille:
        return [Text((0, 6), letter, 30, bold=True, anchor=0.5)]
    return [
        Text((-5, 5.8), letter, 20, bold=True, anchor=1),
        Braille((-3, 0), braille.lone_letter(letter), letter),
    ]


def piece_outline(player: int, size: float) -> tuple[Point, ...]:
    """A player's shape. Each has room for a peg at its middle."""
    radius = size / 2
    arm = 0.4 * radius
    quarter = ((arm, -arm), (radius, -arm), (radius, arm))
    turns = ((1, 0), (0, 1), (-1, 0), (0, -1))
    star = zip(arc(1.12 * radius, -90, 198, 4), arc(0.55 * radius, -54, 234, 4), strict=True)
    return (
        arc(radius, 0, 360, 40)[:-1],
        box(-0.88 * radius, -0.88 * radius, 0.88 * size, 0.88 * size),
        arc(1.2 * radius, -90, 150, 2),
        tuple((x * cos - y * sin, x * sin + y * cos) for cos, sin in turns for x, y in quarter),
        tuple(point for pair in star for point in pair),
        tuple((x, 1.2 * y + 0.58 * radius) for x, y in arc(1.05 * radius, 180, 360, 24)),
    )[player]
