"""A picture of each treasure. Most are glyphs of the typeface Noto Emoji, and the rest our own."""

from pathlib import Path

from labyrinthus_access.narration.language import in_context
from labyrinthus_access.tactile.glyphs import glyph
from labyrinthus_access.tactile.sheet import Dot, Figure, Point, Shape, Stroke, moved, scaled
from labyrinthus_access.tactile.symbols import arc

from ..rules.layout import TREASURES

TYPEFACE = Path(__file__).with_name("typeface") / "NotoEmoji-subset.woff"
GLYPHS = {
    "apple": "🍎",
    "balloon": "🎈",
    "bear": "🐻",
    "bell": "🔔",
    "cake": "🎂",
    "candy": "🍬",
    "cheese": "🧀",
    "clock": "⏰",
    "cloud": "🌧",
    "comet": "☄",
    "crown": "👑",
    "disc": "💿",
    "donkey": "🫏",
    "drum": "🥁",
    "fish": "🐟",
    "flute": "🪈",
    "frog": "🐸",
    "honey": "🍯",
    "horse": "🐎",
    "key": "🔑",
    "kiwi": "🥝",
    "koala": "🐨",
    "lemon": "🍋",
    "lion": "🦁",
    "moon": "🌙",
    "panda": "🐼",
    "pearl": "🦪",
    "piano": "🎹",
    "pizza": "🍕",
    "radio": "📻",
    "robot": "🤖",
    "rocket": "🚀",
    "scarf": "🧣",
    "ship": "🚢",
    "snail": "🐌",
    "sofa": "🛋",
    "tiger": "🐯",
    "train": "🚂",
    "tulip": "🌷",
    "zebra": "🦓",
}


def _line(*points: Point, closed: bool = False) -> Shape:
    return Stroke("print", points, 0.8, closed)


def _curve(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> list[Point]:
    return [(x + across, y + down) for across, down in arc(radius, start, end, 16)]


_BERRY = ((-1.9, -1.4), (1.9, -1.4), (-3.8, 1.6), (0, 1.6), (3.8, 1.6), (-1.9, 4.6), (1.9, 4.6))
OWN: dict[str, list[Shape]] = {
    "berry": [
        *(Dot("print", at, 3.2) for at in _BERRY),
        _line((-4, -5.4), (0, -3.6), (4, -5.4)),
        _line((0, -3.6), (0.5, -6.6)),
    ],
    "cashew": [
        _line(*_curve(0, -3.6, 2.8, 190, 350), *_curve(0, -1.2, 4, 0, 180), closed=True),
        Stroke("print", tuple(_curve(1.6, 3.2, 2.4, 170, 30)), 2.6),
    ],
    "fork": [
        _line((-2.6, -6.6), *_curve(0, -2.6, 2.6, 180, 0), (2.6, -6.6)),
        _line((0, -6.6), (0, 1)),
        Stroke("print", ((0, 1), (0, 6.1)), 1.8),
    ],
    "igloo": [
        _line(*_curve(0, 3, 6.6, 180, 360), (6.6, 5), (-6.6, 5), closed=True),
        _line((-2, 5), *_curve(0, 3, 2, 180, 360), (2, 5)),
        _line((-5.4, -0.7), (5.4, -0.7)),
        _line((0, -3.6), (0, -0.7)),
        *(_line((side * 2.1, 2.3), (side * 6.5, 2.3)) for side in (-1, 1)),
    ],
    "safe": [
        _line((-6, -6), (6, -6), (6, 5), (-6, 5), closed=True),
        _line(*_curve(-1, -0.5, 2.7)[:-1], closed=True),
        Dot("print", (-1, -0.5), 1.8),
        _line((3.8, -2.5), (3.8, 1.5)),
        *(Stroke("print", ((x - 0.6, 6), (x + 0.6, 6)), 1.4) for x in (-4, 4)),
    ],
}
"""Each is 14 mm across."""


def picture_names() -> dict[str, str]:
    # Translators: the pictures of your 24 treasures, in the order of the English ones. Keep the
    # names in English, and choose among those in games/shifting/print/pictures.py.
    names = in_context(
        "pictures",
        "apple cake cloud comet drum fish frog honey horse igloo koala lemon moon panda pearl "
        "piano pizza train robot scarf sofa tiger tulip zebra",
    )
    return dict(zip(TREASURES, names.split(), strict=True))


def picture(treasure: str, size: float) -> list[Shape]:
    """Flat, around (0, 0), within a square of this size."""
    name = picture_names()[treasure]
    if name in OWN:
        return scaled(OWN[name], size / 14)
    outlines, _advance = glyph(TYPEFACE, GLYPHS[name])
    xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
    figure = Figure("print", tuple(map(tuple, outlines)))
    centred = moved([figure], -(min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2)
    return scaled(centred, size / max(max(xs) - min(xs), max(ys) - min(ys)))
