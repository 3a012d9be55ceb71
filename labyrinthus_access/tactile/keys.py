"""The key of a set: its symbols beside their meanings, and the same in words."""

from labyrinthus_access.narration.language import _, sentence

from . import braille, symbols
from .model import Chapter, KeyItem, Look, PrintSet
from .sheet import Area, Braille, Dot, Point, Shape, Stroke, Text, moved


def key_items(printed: PrintSet, form: str) -> list[KeyItem]:
    mark = moved(symbols.orientation_mark(), symbols.MARK / 2, -symbols.MARK / 2)
    corner = KeyItem(mark, _("Large triangle"), _("Top right corner"))
    return [*printed.key(Look(printed.least_size, form)), corner]


def key_in_words(printed: PrintSet, form: str) -> Chapter:
    items = (f"{item.symbol}: {item.meaning}." for item in key_items(printed, form))
    return Chapter(_("Key"), [*items, sentence(braille.code_name())])


def extent(shapes: list[Shape]) -> Point:
    """The size of the least box around (0, 0) that holds the shapes."""
    points = [point for shape in shapes for point in _corners(shape)]
    return 2 * max(abs(x) for x, _y in points), 2 * max(abs(y) for _x, y in points)


def _corners(shape: Shape) -> list[Point]:
    if isinstance(shape, Text):
        return [shape.at]
    if isinstance(shape, Braille):
        x, y = shape.at
        return [(x, y), (x + braille.width(shape.cells), y + braille.HEIGHT)]
    if isinstance(shape, Area):
        return list(shape.points)
    if isinstance(shape, Dot):
        points, reach = [shape.at], shape.diameter / 2
    elif isinstance(shape, Stroke):
        points, reach = list(shape.points), shape.width / 2
    else:
        points, reach = [point for outline in shape.outlines for point in outline], 0
    return [(abs(x) + reach, abs(y) + reach) for x, y in points]
