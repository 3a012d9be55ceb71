"""In every language, the words fit their places, and the labels are those that the key names."""

import re
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from labyrinthus_access.games.shifting.rules.layout import TREASURES
from labyrinthus_access.games.shifting.speech.treasures import name_of
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.tactile import braille
from labyrinthus_access.tactile.booklet import booklet
from labyrinthus_access.tactile.font import text_width
from labyrinthus_access.tactile.model import Look
from labyrinthus_access.tactile.outlines import region_of
from labyrinthus_access.tactile.sheet import PAPERS, Area, Dot, Text
from labyrinthus_access.tactile.styles import style_of

BACKGROUND = {"floor", "special-floor", "goal-floor", "patch", "border", "glue"}
GAP = 1.2
EDGE = 6.3


@cache
def ink(char, size, bold):
    """The box of a letter's outline. A letter that the typeface lacks fails."""
    return region_of(Text((0, 0), char, size, bold)).bounds()


def boxes(shape):
    """Left, top, right and bottom of what a shape inks. A line has a box for each stretch."""
    if isinstance(shape, Text):
        width = text_width(shape.text, shape.size, bold=shape.bold)
        letters = np.array([ink(char, shape.size, shape.bold) for char in {*shape.text} - {" "}])
        left, base = shape.at[0] - shape.anchor * width, shape.at[1]
        return [(left, base + letters[:, 1].min(), left + width, base + letters[:, 3].max())]
    if isinstance(shape, Dot):
        parts, reach = [[shape.at]], shape.diameter / 2
    elif isinstance(shape, Area):
        parts, reach = [shape.points], 0
    else:
        parts, reach = pairwise(shape.points + shape.points[: shape.closed]), shape.width / 2
    spans = (zip(*points, strict=True) for points in parts)
    return [(min(x) - reach, min(y) - reach, max(x) + reach, max(y) + reach) for x, y in spans]


# A4 has the narrowest pages of text, and Letter the narrowest board.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "paper"), [("swell", "a4"), ("swell", "letter"), ("large-print", "letter")]
)
def test_print_keeps_clear_of_everything_and_all_keeps_within_the_margins(printed, name, paper):
    made = booklet(printed, name, style_of(name, in_colour=True), PAPERS[paper])
    for sheet in made.sheets + made.reading:
        inked = [(s, box) for s in sheet.shapes if s.layer not in BACKGROUND for box in boxes(s)]
        starts, ends = np.hsplit(np.array([box for _shape, box in inked]), 2)
        assert min(starts.min(), (sheet.size - ends).min()) >= EDGE, sheet.name
        for at, (shape, _box) in enumerate(inked):
            if isinstance(shape, Text):
                gaps = np.maximum(starts - ends[at], starts[at] - ends).max(axis=1)
                assert np.delete(gaps, at).min() >= GAP, (sheet.name, shape.text)


def test_every_treasure_has_a_name_of_its_own_within_five_cells(language):
    names = {braille.translate(name_of(treasure)) for treasure in TREASURES}
    assert len(names) == len(TREASURES)
    assert max(map(len, names)) <= 5


def test_the_key_and_the_tour_name_the_letters_on_the_labyrinthus_board(language, kit):
    printed = kit.print_set()
    look = Look(printed.least_size, braille=True)
    level = next(square for square in printed.squares.values() if square.sign.endswith("10"))
    (label,) = (shape.text for shape in level.draw(look) if isinstance(shape, Text))
    assert label.lower() == level.sign
    assert any(f"{label[0]}4" in item.symbol for item in printed.key)
    assert any(f" {label[0]} " in stop.text for stop in kit.tour(Audience(())))

    signs = [square.sign for square in printed.squares.values()]
    assert max(len(braille.translate(sign)) for sign in signs) <= 4
    letters = {sign[0] for sign in signs if sign[:1].isalpha()}
    assert len(letters) == 4
    assert letters <= set(re.findall(r"\b\w\b", " ".join(printed.sign_key[2:5])))
