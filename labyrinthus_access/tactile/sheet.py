"""The sheet model. Lengths are millimetres, from the top left, and y grows downward.

A shape has a layer, which says what it means. Each format decides how a layer looks or feels.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import starmap

Point = tuple[float, float]

PAPERS = {
    "a3": (297.0, 420.0),
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "tabloid": (279.4, 431.8),
    "11x11.5": (279.4, 292.1),
}
MARGIN = 7.0
CLEAR = 3.0
"""The space that fingers need between unlike things."""

WALL = 3.0
CUT = 0.35
POINT = 25.4 / 72
LARGE_PRINT = 18
PLAYERS = tuple(f"player-{number}" for number in range(1, 7))

LAYERS = (
    *("floor", "special-floor", "goal-floor", "patch", "border", *PLAYERS),
    *("wall", "glue", "texture", "pip", "symbol", "guide", "braille"),
    *("label", "cut", "fold", "print"),
)
"""From the bottom up."""


@dataclass(frozen=True)
class Dot:
    layer: str
    at: Point
    diameter: float


@dataclass(frozen=True)
class Stroke:
    layer: str
    points: tuple[Point, ...]
    width: float
    closed: bool = False


@dataclass(frozen=True)
class Area:
    layer: str
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Text:
    at: Point
    """On the base line."""

    text: str
    size: float = LARGE_PRINT
    """In points."""

    bold: bool = False
    anchor: float = 0.0
    """The part of the text's width that lies left of its place: 0.5 centres it."""

    layer: str = "print"


@dataclass(frozen=True)
class Braille:
    """One line of cells."""

    at: Point
    """Its top left corner."""

    cells: str
    text: str = ""
    """What it says, for a teacher who makes it as a label."""

    layer: str = "braille"


@dataclass(frozen=True)
class Figure:
    """An area with holes. Its outer outlines run clockwise, and its holes the other way."""

    layer: str
    outlines: tuple[tuple[Point, ...], ...]


Shape = Dot | Stroke | Area | Figure | Text | Braille


@dataclass
class Sheet:
    name: str
    """For a file's name."""

    title: str
    size: Point
    shapes: list[Shape] = field(default_factory=list)


def moved(shapes: Iterable[Shape], across: float, down: float) -> list[Shape]:
    return [_mapped(shape, lambda x, y: (x + across, y + down)) for shape in shapes]


def _mapped(shape: Shape, to: Callable[[float, float], Point]) -> Shape:
    if isinstance(shape, Stroke | Area):
        return replace(shape, points=tuple(starmap(to, shape.points)))
    if isinstance(shape, Figure):
        return replace(shape, outlines=tuple(tuple(starmap(to, one)) for one in shape.outlines))
    return replace(shape, at=to(*shape.at))


def scaled(shapes: Iterable[Shape], factor: float) -> list[Shape]:
    """For drawings. Print and braille keep their size."""
    grown = (_mapped(shape, lambda x, y: (x * factor, y * factor)) for shape in shapes)
    return [
        replace(shape, width=shape.width * factor)
        if isinstance(shape, Stroke)
        else replace(shape, diameter=shape.diameter * factor)
        if isinstance(shape, Dot)
        else shape
        for shape in grown
    ]


def centred_box(width: float, height: float) -> tuple[Point, ...]:
    return box(-width / 2, -height / 2, width, height)


def box(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    return ((left, top), (left + width, top), (left + width, top + height), (left, top + height))


def by_layer(shapes: Iterable[Shape]) -> dict[str, list[Shape]]:
    layers: dict[str, list[Shape]] = {layer: [] for layer in LAYERS}
    for shape in shapes:
        layers[shape.layer].append(shape)
    return {layer: found for layer, found in layers.items() if found}
