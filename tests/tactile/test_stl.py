from itertools import combinations

import numpy as np
import pytest
from manifold3d import Manifold

from labyrinthus_access.core.grid import SIDES, locate
from labyrinthus_access.tactile.outlines import region_of
from labyrinthus_access.tactile.sheet import Text
from labyrinthus_access.tactile.solid_board import PLATE, board_sections
from labyrinthus_access.tactile.solid_parts import PIECE_HEIGHT, solid_parts
from labyrinthus_access.tactile.solids import fused
from tests.conftest import require
from tests.tactile.meshes import check_printable, layers_of

pytestmark = pytest.mark.slow

SQUARE = (53.5, 43)


def test_every_mesh_is_watertight_fits_the_bed_and_needs_no_supports(made):
    bodies = {path.stem: check_printable(path) for path in made("stl").glob("*.stl")}
    assert bodies == {
        **{f"board-row-{row}-column-{column}": 1 for row in (1, 2, 3) for column in (1, 2)},
        **{f"pieces-{player}": 3 for player in range(1, 7)},
        "die": 2,
        "dominoes-1": 6,
        "dominoes-2": 6,
    }


def test_a_real_slicer_slices_every_mesh(made, tmp_path):
    require("prusa-slicer")
    assert min(layers_of(made("stl").glob("*.stl"), tmp_path)) > 20


@pytest.fixture(scope="module")
def sections(kit):
    return dict(board_sections(kit.print_set()))


def test_the_sections_fit_together_and_hold_each_other(sections):
    for one, other in combinations(sections.values(), 2):
        assert (one ^ other).volume() < 1e-6
    corner = sections["board-row-1-column-1"]
    for neighbour, pull in (
        ("board-row-1-column-2", (2, 0, 0)),
        ("board-row-2-column-1", (0, 2, 0)),
    ):
        assert (corner ^ sections[neighbour].translate(pull)).volume() > 10


def test_the_solid_has_the_boards_walls_and_holes(sections, kit):
    board, solid = kit.rules.movement.board, fused(sections.values())
    high, low = solid.slice(PLATE + 3).extrude(1), solid.slice(PLATE - 2)
    holes = [
        outline.mean(axis=0) for outline in low.to_polygons() if np.ptp(outline, axis=0).max() < 6
    ]
    for square in board.squares:
        centre = (np.array(locate(square)) - 0.5) * SQUARE
        for side, (across, down) in SIDES.items():
            x, y = centre + np.array([across / 2 + 0.3 * down, down / 2 + 0.3 * across]) * SQUARE
            found = not (high ^ Manifold.cube((1, 1, 1), True).translate((x, y, 0.5))).is_empty()
            assert found == (side not in (*board.open_sides(square), board.doors.get(square)))
        count = sum(np.all(np.abs(hole - centre) < np.array(SQUARE) / 2) for hole in holes)
        shared = square in board.level_at or square == board.entrance
        assert count == (3 if shared else square in board.stands)


def test_no_cut_runs_through_a_pip_or_a_braille_dot(sections, kit):
    def widths(height):
        outlines = (
            o for section in sections.values() for o in section.slice(PLATE + height).to_polygons()
        )
        return np.array([np.ptp(outline, axis=0) for outline in outlines])

    at_foot = widths(0.01)
    small = at_foot[at_foot.max(axis=1) < 1.6]
    assert len(small) > 150
    assert small == pytest.approx(1.5, abs=0.02)
    pips = np.all(np.abs(at_foot - 4) < 0.05, axis=1).sum()
    assert pips == sum(kit.rules.movement.board.pips.values())
    # Braille is domed, and 0.6 to 0.9 mm high.
    assert (widths(0.6).max(axis=1) < 1).sum() == len(small)
    assert (widths(0.9).max(axis=1) < 1).sum() == 0


def test_pieces_differ_and_stack_and_the_die_has_its_pips(kit):
    parts = dict(solid_parts(kit.print_set()))
    pieces = [parts[f"pieces-{player}"].decompose()[0] for player in range(1, 7)]
    pieces = [
        piece.translate((*-piece.slice(PIECE_HEIGHT + 1).to_polygons()[0].mean(axis=0), 0))
        for piece in pieces
    ]
    for one, other in combinations(pieces, 2):
        assert ((one - other) + (other - one)).volume() > 0.1 * one.volume()
        assert (one ^ other.translate((0, 0, PIECE_HEIGHT + 0.001))).volume() < 1e-6
    body, lid = sorted(parts["die"].decompose(), key=Manifold.volume, reverse=True)
    cube = Manifold.cube((28.2, 28.2, 48.2), True)
    assert len((body - cube).decompose()) == 21 - 1
    assert len(lid.trim_by_plane((0, 0, 1), 4.1).decompose()) == 1


@pytest.mark.parametrize("bold", [False, True])
def test_an_engraved_accent_takes_nothing_from_its_letter(bold):
    for plain, accented in zip("caeonu", "çãéôñü", strict=True):
        one, other = (region_of(Text((0, 0), char, 30, bold)) for char in (plain, accented))
        assert (one - other).area() < 0.001 < (other - one).area(), accented
