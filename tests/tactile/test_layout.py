"""In every language, the words fit their places, and the labels are those that the key names."""

import re
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from labyrinthus_access.games.labyrinthus.print.embossed import sign
from labyrinthus_access.games.shifting.rules.layout import TREASURES
from labyrinthus_access.games.shifting.speech.treasures import name_of
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.tactile import braille
from labyrinthus_access.tactile.font import text_width
from labyrinthus_access.tactile.model import Look
from labyrinthus_access.tactile.outlines import region_of
from labyrinthus_access.tactile.sheet import Area, Braille, Dot, Figure, Text
from tests.tactile.sets import pages_and_files

BACKGROUND = {"floor", "special-floor", "goal-floor", "patch", "border", "glue", "label"}
GAP = 0.8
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
    if isinstance(shape, Braille):
        return [box for dot in braille.dots(shape) for box in boxes(dot)]
    if isinstance(shape, Figure):
        parts, reach = [sum(shape.outlines, ())], 0
    elif isinstance(shape, Dot):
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
    ("name", "paper"),
    [("swell", "a4"), ("swell", "letter"), ("large-print", "letter"), ("craft", "a4")],
)
def test_print_keeps_clear_of_everything_and_all_keeps_within_the_margins(printed, name, paper):
    pages, _files = pages_and_files(pytest.MonkeyPatch(), printed, name, paper, players=2)
    assert [sheet.name for sheet, _style in pages].count("first-page-2") == 0
    for sheet, _style in pages:
        content = [s for s in sheet.shapes if isinstance(s, Text | Braille | Figure | Area | Dot)]
        assert len(content) > 6, f"{sheet.name} holds more than its heading and one line"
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
    board, look = kit.rules.movement.board, Look(printed.least_size, "swell")
    drawn = printed.squares[0, 8].draw(look)
    (label,) = (shape.text for shape in drawn if isinstance(shape, Text))
    (cells,) = (shape.cells for shape in drawn if isinstance(shape, Braille))
    assert braille.translate(label.lower()) == cells == sign(board, "a9")
    assert any(f"{label[0]}4" in item.symbol for item in printed.key(look))
    assert any(f" {label[0]} " in stop.text for stop in kit.tour(Audience(())))

    signs = "".join(sign(board, square).partition("⠼")[0] for square in board.squares)
    assert max(len(sign(board, square)) for square in board.squares) <= 4
    named = re.findall(r"letr?t?(?:er|ra|a) (\w)\b", " ".join(printed.sign_key()[2:]))
    assert set(signs) == {cell for letter in named for cell in braille.lone_letter(letter)}
