"""The 3D set: it prints, and its tiles slide but don't lift."""

from itertools import combinations

import numpy as np
import pytest

from labyrinthus_access.games.shifting.print.full_size import ENTRIES, LOOSE, LOOSE_PLACES
from labyrinthus_access.games.shifting.print.solids import (
    FLOOR,
    PITCH,
    TILE_HEIGHT,
    base_sections,
    centre,
    loose_tile,
)
from labyrinthus_access.games.shifting.rules.geometry import NAMES, STEPS
from labyrinthus_access.tactile.solids import fused
from tests.games.shifting.positions import kit_for
from tests.tactile.meshes import check_printable

pytestmark = pytest.mark.slow

TOUCH = 1e-3


@pytest.fixture(scope="module")
def sections():
    return {model.name: model.solid for model in base_sections(kit_for().print_set())}


@pytest.fixture(scope="module")
def base(sections):
    return fused(sections.values())


@pytest.fixture(scope="module")
def tile():
    return loose_tile(LOOSE[-1], numbered=True)


def test_every_model_prints(run, tmp_path):
    assert run(["print", "shifting", "--format=stl", "--numbered", f"-o{tmp_path}/set"]).status == 0
    paths = sorted((tmp_path / "set").glob("*.stl"))
    bodies = dict.fromkeys(("board", "tiles", "cards", "pieces", "fit"), 0)
    for path in paths:
        bodies[path.stem.split("-")[0]] += check_printable(path)
    assert bodies == {"board": 9, "tiles": 34, "cards": 24, "pieces": 4, "fit": 6}


def test_the_sections_fit_together(sections):
    assert all((one ^ other).volume() < TOUCH for one, other in combinations(sections.values(), 2))
    corner, beside = sections["board-row-1-column-1"], sections["board-row-1-column-2"]
    assert (corner ^ beside.translate((2, 0, 0))).volume() > 10
    assert (corner ^ beside.translate((0, 0, 3))).volume() < TOUCH, "they join from above"


@pytest.mark.parametrize("entry", list(ENTRIES.values())[::2], ids=list(ENTRIES)[::2])
def test_a_tile_slides_through_each_lane_from_outside_to_outside(base, tile, entry):
    start = np.array(centre(entry.squares[0]))
    way = np.array([1, 0] if STEPS[entry.direction] == 1 else [0, 1])
    # The hull of the tile at both ends is all that it sweeps through.
    ends = [tile.translate((*(start + way * at * PITCH), FLOOR + 0.01)) for at in (-2, 8)]
    body = fused(end.trim_by_plane((0, 0, -1), -FLOOR - TILE_HEIGHT + 0.4) for end in ends).hull()
    assert (base ^ body).volume() < TOUCH
    for step in range(-4, 29):
        place = start + way * step * PITCH / 4
        assert (
            base ^ tile.rotate((0, 0, 90 * step)).translate((*place, FLOOR + 0.01))
        ).volume() < TOUCH


def test_no_loose_tile_lifts_by_as_much_as_a_millimetre(base, tile):
    for square in LOOSE_PLACES[:-1]:
        x, y = centre(square)
        for dx, dy in ((0, 0), (0.3, 0.3), (-0.3, 0.3)):
            assert (base ^ tile.translate((x + dx, y + dy, FLOOR + 1))).volume() > TOUCH, NAMES[
                square
            ]
