"""Each key names exactly the symbols of its own set."""

import math
import re
from itertools import combinations, product

import numpy as np
import pytest
from manifold3d import CrossSection

from labyrinthus_access.games.shifting.print.touch_shapes import SHAPES
from labyrinthus_access.tactile import symbols
from labyrinthus_access.tactile.board_shapes import draw_board
from labyrinthus_access.tactile.keys import key_items
from labyrinthus_access.tactile.model import Look
from labyrinthus_access.tactile.order import Order
from labyrinthus_access.tactile.outlines import region_of, united
from labyrinthus_access.tactile.sheet import PLAYERS, Dot, Stroke
from tests.conftest import require
from tests.tactile.measure import louis
from tests.tactile.sets import brf_pages, make, pages_and_files, set_of

FELT = ("wall", "texture", "pip", "symbol", "guide", *PLAYERS)
BOARDS = [
    *(("labyrinthus", options) for options in ({}, {"board": "random", "seed": 2})),
    *(("doolhof", options) for options in ({}, {"board": "small"})),
    ("doolhof", {"board": {"goal": "c1", "homes": "a1 e1", "fields": ["a1-e1"]}}),
    ("shifting", {}),
]


def kinds(shapes):
    """What each symbol's parts are, wherever they lie and however they are turned."""
    found = set()
    for shape in shapes:
        # On a tile, a flat ring marks the place of the washer that the key shows.
        is_seat = shape.layer == "border" and len(shape.points) > 6
        if shape.layer == "wall":
            found.add("wall")
        elif isinstance(shape, Dot) and shape.layer in FELT:
            found.add((shape.layer, shape.diameter))
        elif shape.layer in FELT or is_seat:
            span = max(math.dist(*pair) for pair in combinations(shape.points, 2))
            width = shape.width if isinstance(shape, Stroke) else 0
            found.add((len(shape.points), round(span + width + 0.013, 1)))
    return found


@pytest.mark.parametrize(("game", "options"), BOARDS)
@pytest.mark.parametrize("form", ["swell", "craft", "large-print", "svg"])
def test_a_flat_sets_key_shows_its_symbols_and_no_others(game, options, form):
    printed = set_of(game, **options)
    look = Look(printed.least_size, form)
    shapes = draw_board(printed, look, range(printed.columns), range(printed.lines))
    shapes += symbols.orientation_mark()
    if game == "shifting":
        cutouts = printed.cutouts(Order(form, players=0))
        shapes += [shape for one in cutouts for face in one.faces for shape in face]
    assert kinds(shapes) == kinds(s for item in key_items(printed, form) for s in item.shapes)


def key_of(text):
    return re.search(r"^Key\n\n(.*?)\n\n", text.decode(), re.DOTALL | re.MULTILINE)[1]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["labyrinthus", "shifting", "doolhof"])
def test_the_braille_guide_has_the_key_of_its_own_set_and_not_of_the_map(game, monkeypatch):
    require("lou_translate")
    printed = set_of(game)
    solid = make(printed, "stl", parts=["pieces"], players=2).content
    _pages, craft = pages_and_files(monkeypatch, printed, "craft")
    for files, has_holes in ((solid, True), (craft, False)):
        key = key_of(files["instructions.txt"])
        assert ("hole" in key.lower()) == has_holes
        body = "\n".join(line for page in brf_pages(files["guide.brf"]) for line in page[1:])
        read = " ".join(louis(body, back=True, display="en-us-brf.dis").split())
        assert " ".join(key.split()) in read
        assert "full cells" not in read
        assert "On the map" not in read


def narrowest_gap_is_at_least(shapes, gap):
    """Growing and shrinking again fills every narrower gap, which joins parts or closes holes."""
    whole = united(map(region_of, shapes))
    return len(whole.offset(gap / 2 - 0.03).to_polygons()) == len(whole.to_polygons())


@pytest.mark.parametrize("shapes", [symbols.face(), *SHAPES.values()])
def test_the_gaps_inside_a_symbol_are_3_mm(shapes):
    assert narrowest_gap_is_at_least(shapes, 3)
    assert not narrowest_gap_is_at_least([*shapes, *symbols.ring(60), *symbols.ring(56)], 3)


def test_the_treasure_shapes_differ_from_each_other_and_from_the_homes_however_they_are_turned():
    regions = [united(map(region_of, shapes)) for shapes in SHAPES.values()]
    assert all(
        12 <= np.ptp(np.reshape(one.bounds(), (2, 2)), axis=0).max() <= 14.1 for one in regions
    )
    homes = [CrossSection([symbols.piece_outline(home, 15)]) for home in range(4)]
    for one, other in (*combinations(regions, 2), *product(regions, homes)):
        for turned in (other.rotate(90 * quarters) for quarters in range(4)):
            assert (one ^ turned).area() / (one + turned).area() < 0.6
