import re
from itertools import combinations

import numpy as np
import pytest
from manifold3d import Manifold

from labyrinthus_access.games.labyrinthus.print.solids import board_sections
from labyrinthus_access.tactile import solid_parts
from labyrinthus_access.tactile.fit_test import fit_test
from labyrinthus_access.tactile.outlines import region_of
from labyrinthus_access.tactile.sheet import Text
from labyrinthus_access.tactile.solid_board import PLATE
from labyrinthus_access.tactile.solid_parts import PIECE_HEIGHT
from tests.conftest import require
from tests.tactile.meshes import check_printable, sliced
from tests.tactile.sets import make, set_of, write_folder

pytestmark = pytest.mark.slow

MOST_GRAMS = {"labyrinthus": 366, "shifting": 676, "doolhof": 314}
"""Two thirds of what the slicer gives for these sets on plates of 5 mm."""


def test_every_mesh_is_watertight_fits_the_bed_and_needs_no_supports(made):
    bodies = {path.stem: check_printable(path) for path in made("stl").glob("*.stl")}
    assert bodies == {
        **{f"board-row-{row}-column-{column}": 1 for row in (1, 2, 3) for column in (1, 2)},
        **{f"pieces-{player}": 3 for player in range(1, 7)},
        "die": 2,
        "dominoes-1": 6,
        "dominoes-2": 6,
        "fit-test": 4,
    }


@pytest.mark.parametrize("game", MOST_GRAMS)
def test_the_slicer_agrees_with_the_first_page_and_the_set_is_light(game, tmp_path):
    require("prusa-slicer")
    files = make(set_of(game), "stl").content
    grams, minutes = sliced(write_folder(files, tmp_path), tmp_path).sum(axis=0)
    assert grams <= MOST_GRAMS[game]
    said = re.search(
        r"about (\d+) grams of PLA and (\d+) hours", files["instructions.txt"].decode()
    )
    assert (int(said[1]), int(said[2])) == pytest.approx((grams, minutes / 60), rel=0.06)


@pytest.fixture(scope="module")
def sections(kit):
    models = board_sections(kit.rules.movement.board, kit.print_set())
    return {model.name: model.solid for model in models}


def test_the_colour_changes_where_the_plate_ends(made, sections):
    text = (made("stl") / "instructions.txt").read_text(encoding="utf-8")
    height = float(re.search(r"above ([\d.]+) millimetres in the board files", text)[1])
    for section in sections.values():
        assert section.slice(height + 0.01).area() < 0.2 * section.slice(height - 0.01).area()


def test_the_fit_test_has_the_boards_dovetail_and_the_pieces_peg():
    left, right, *pieces = sorted(fit_test(14).solid.decompose(), key=Manifold.bounding_box)
    assert len(pieces) == 2
    reach = left.bounding_box()[3] - right.bounding_box()[0]
    joined = right.translate((reach - 5 + 0.15, 0, 0))
    assert (left ^ joined).volume() < 1e-3 < (left ^ joined.translate((1, 0, 0))).volume()
    hole = min(left.slice(2).to_polygons(), key=lambda outline: np.ptp(outline, axis=0).max())
    peg = pieces[0].slice(PIECE_HEIGHT + 0.1).to_polygons()[0]
    assert np.ptp(hole[:, 0]) - np.ptp(peg[:, 0]) == pytest.approx(0.4, abs=0.05)


def test_the_sections_fit_together_and_hold_each_other(sections):
    for one, other in combinations(sections.values(), 2):
        assert (one ^ other).volume() < 1e-6
    corner = sections["board-row-1-column-1"]
    for neighbour, pull in (
        ("board-row-1-column-2", (2, 0, 0)),
        ("board-row-2-column-1", (0, 2, 0)),
    ):
        assert (corner ^ sections[neighbour].translate(pull)).volume() > 3


def test_no_cut_runs_through_a_pip_or_a_braille_dot(sections, kit):
    def widths(height):
        outlines = (
            o for section in sections.values() for o in section.slice(PLATE + height).to_polygons()
        )
        return np.array([np.ptp(outline, axis=0) for outline in outlines])

    at_foot = widths(0.01)
    small = at_foot[(at_foot.max(axis=1) < 1.6) & (at_foot.max(axis=1) > 1.15)]
    grains = at_foot[at_foot.max(axis=1) <= 1.15]
    assert grains == pytest.approx(1.1, abs=0.02)
    assert len(small) > 150
    assert small == pytest.approx(1.5, abs=0.02)
    pips = np.all(np.abs(at_foot - 4) < 0.05, axis=1).sum()
    assert pips == sum(kit.rules.movement.board.pips.values())
    # Braille is domed, and 0.6 to 0.9 mm high.
    assert (widths(0.6).max(axis=1) < 1).sum() == len(small)
    assert (widths(0.9).max(axis=1) < 1).sum() == 0


def test_pieces_differ_and_stack_and_the_die_has_its_pips():
    pieces = [solid_parts.piece(shape, 14) for shape in range(6)]
    for one, other in combinations(pieces, 2):
        assert ((one - other) + (other - one)).volume() > 0.1 * one.volume()
        assert (one ^ other.translate((0, 0, PIECE_HEIGHT + 0.001))).volume() < 1e-6
    body, lid = sorted(solid_parts.die().solid.decompose(), key=Manifold.volume, reverse=True)
    cube = Manifold.cube((28.2, 28.2, 48.2), True)
    assert len((body - cube).decompose()) == 21 - 1
    assert len(lid.trim_by_plane((0, 0, 1), 4.1).decompose()) == 1


@pytest.mark.parametrize("bold", [False, True])
def test_an_engraved_accent_takes_nothing_from_its_letter(bold):
    for plain, accented in zip("caeonu", "çãéôñü", strict=True):
        one, other = (region_of(Text((0, 0), char, 30, bold)) for char in (plain, accented))
        assert (one - other).area() < 0.001 < (other - one).area(), accented
