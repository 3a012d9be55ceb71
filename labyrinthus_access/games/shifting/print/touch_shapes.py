"""The raised shapes of a short game's treasures, for children who can't read yet.

Each is 14 mm across, with no gap under 3 mm. They differ in build, and not only in outline: one has
stripes, one teeth, one a hole. Their treasures are the same things in every language.
"""

from labyrinthus_access.tactile.sheet import Area, Dot, Point, Shape, Stroke
from labyrinthus_access.tactile.symbols import arc

SIZE = 14.0


def _area(*points: Point) -> Shape:
    return Area("symbol", points)


def _line(width: float, *points: Point) -> Shape:
    return Stroke("symbol", points, width)


def _curve(middle: Point, radius: float, start: float, end: float) -> tuple[Point, ...]:
    return tuple((middle[0] + x, middle[1] + y) for x, y in arc(radius, start, end, 16))


SHAPES: dict[str, list[Shape]] = {
    # A cloud with three drops of rain.
    "cloud": [
        _line(5, (-4.4, -2.2), (4.4, -2.2)),
        Dot("symbol", (0.3, -3.6), 6.8),
        *(Dot("symbol", (x, 5.4), 2.2) for x in (-5.3, 0, 5.3)),
    ],
    # A fish that swims to the left.
    "fish": [
        _area(*_curve((-2, 1.4), 5.2, 196, 344), *_curve((-2, -1.4), 5.2, 16, 164)),
        _area((1.2, 0), (7, -4.6), (7, 4.6)),
    ],
    # An arch over a door.
    "igloo": [
        _area(
            *_curve((0, 1.5), 7, 180, 360),
            (7, 5.5),
            (2.6, 5.5),
            *_curve((0, 1.5), 2.6, 360, 180),
            (-2.6, 5.5),
            (-7, 5.5),
        )
    ],
    # A thin crescent.
    "moon": [_area(*_curve((2.5, 0), 7, 80, 280), *_curve((6.6, 0), 7.4, 247.5, 112.5))],
    # A ring with a nose and two small ears.
    "panda": [
        Stroke("symbol", _curve((0, 0.7), 5.6, 0, 360)[:-1], 1.3, closed=True),
        Dot("symbol", (0, 1.2), 2.8),
        *(Dot("symbol", (x, -4.9), 3.6) for x in (-4.9, 4.9)),
    ],
    # A comb of four keys.
    "piano": [
        _line(2.4, (-5.8, -4), (5.8, -4)),
        *(_line(1.1, (x, -4), (x, 5)) for x in (-6.3, -2.1, 2.1, 6.3)),
    ],
    # A pointed cup on a stem.
    "tulip": [
        _area(
            (-4.6, -7),
            (-2.2, -4.4),
            (0, -7),
            (2.2, -4.4),
            (4.6, -7),
            *_curve((0, -3.4), 4.6, 0, 180),
        ),
        _line(1.4, (0, 0), (0, 6.3)),
    ],
    # Three slanting stripes.
    "zebra": [
        _line(1.6, (-6.2, 6.2), (6.2, -6.2)),
        _line(1.6, (-6.2, -0.6), (-0.6, -6.2)),
        _line(1.6, (0.6, 6.2), (6.2, 0.6)),
    ],
}
