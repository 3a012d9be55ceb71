"""The 3D set: it prints, and its pieces and tokens stack."""

from itertools import combinations, product

import pytest

from labyrinthus_access.games.doolhof.boards.shipped import shipped_board
from labyrinthus_access.games.doolhof.print.solids import (
    TOKEN_HEIGHT,
    board_sections,
    centre,
    token,
)
from labyrinthus_access.tactile.solid_board import PLATE
from labyrinthus_access.tactile.solid_parts import PIECE_HEIGHT, solid_parts
from labyrinthus_access.tactile.solids import fused
from tests.conftest import require
from tests.games.doolhof.positions import kit_for
from tests.tactile.meshes import check_printable, layers_of

pytestmark = pytest.mark.slow

TOUCH = 1e-3


@pytest.fixture(scope="module")
def pieces():
    """Each upright, with its peg below the height 0."""
    parts = (solid for name, solid in solid_parts(kit_for().print_set()) if "pieces" in name)
    return [part.rotate((180, 0, 0)).translate((0, 0, PIECE_HEIGHT + 0.01)) for part in parts]


def test_every_model_prints_and_slices(run, tmp_path):
    assert run(["print", "doolhof", "--format=stl", f"-o{tmp_path}/set"]).status == 0
    paths = sorted((tmp_path / "set").glob("*.stl"))
    bodies = dict.fromkeys(("board", "pieces", "tokens", "die"), 0)
    for path in paths:
        bodies[path.stem.split("-")[0]] += check_printable(path)
    assert bodies == {"board": 6, "pieces": 6, "tokens": 60, "die": 2}
    require("prusa-slicer")
    kinds = ("board-row-1-column-2", "tokens-1", "pieces-5")
    layers = layers_of([path for path in paths if path.stem in kinds], tmp_path)
    assert (len(layers), min(layers) > 5) == (3, True)


def test_tokens_stack_and_do_not_slide_off():
    assert (token() ^ token().translate((0, 0, TOKEN_HEIGHT + 0.01))).volume() < TOUCH
    assert (token() ^ token().translate((1.5, 0, TOKEN_HEIGHT + 0.01))).volume() > 0.5


def test_every_piece_stacks_on_every_other(pieces):
    assert len(pieces) == 6
    for lower, upper in product(pieces, repeat=2):
        assert (lower ^ upper.translate((0, 0, PIECE_HEIGHT + 0.01))).volume() < TOUCH
        assert (lower ^ upper.translate((1, 0, PIECE_HEIGHT + 0.01))).volume() > 1


def test_the_sections_fit_and_a_piece_pegs_into_every_field(pieces):
    board = shipped_board("small")
    sections = [solid for _name, solid in board_sections(kit_for(board="small").print_set(), board)]
    assert all((one ^ other).volume() < TOUCH for one, other in combinations(sections, 2))
    whole = fused(sections)
    for at, field in enumerate(board.fields):
        x, y = centre(field)
        # A home's outline and the goal's rings lie under the piece.
        rest = PLATE + 1.2 * (field in (board.goal, *board.homes))
        assert (whole ^ pieces[at % 6].translate((x, y, rest))).volume() < TOUCH, field
        assert (whole ^ pieces[at % 6].translate((x + 1, y, rest))).volume() > 1, field
