"""The 3D set: it prints, and its pieces and tokens stack."""

from itertools import combinations, product

import pytest

from labyrinthus_access.games.doolhof.boards.shipped import shipped_board
from labyrinthus_access.games.doolhof.print.solids import (
    PIECE,
    TOKEN_HEIGHT,
    board_sections,
    token,
)
from labyrinthus_access.tactile.solid_parts import PIECE_HEIGHT, piece
from tests.games.doolhof.positions import kit_for
from tests.tactile.meshes import check_printable

pytestmark = pytest.mark.slow

TOUCH = 1e-3


@pytest.fixture(scope="module")
def pieces():
    """Each upright, with its peg below the height 0."""
    parts = (piece(shape, PIECE) for shape in range(6))
    return [part.rotate((180, 0, 0)).translate((0, 0, PIECE_HEIGHT + 0.01)) for part in parts]


def test_every_model_prints(run, tmp_path):
    assert run(["print", "doolhof", "--format=stl", f"-o{tmp_path}/set"]).status == 0
    paths = sorted((tmp_path / "set").glob("*.stl"))
    bodies = dict.fromkeys(("board", "pieces", "tokens", "die", "fit"), 0)
    for path in paths:
        bodies[path.stem.split("-")[0]] += check_printable(path)
    assert bodies == {"board": 6, "pieces": 6, "tokens": 60, "die": 2, "fit": 6}


def test_tokens_stack_and_do_not_slide_off():
    assert (token() ^ token().translate((0, 0, TOKEN_HEIGHT + 0.01))).volume() < TOUCH
    assert (token() ^ token().translate((1.5, 0, TOKEN_HEIGHT + 0.01))).volume() > 0.5


def test_every_piece_stacks_on_every_other(pieces):
    assert len(pieces) == 6
    for lower, upper in product(pieces, repeat=2):
        assert (lower ^ upper.translate((0, 0, PIECE_HEIGHT + 0.01))).volume() < TOUCH
        assert (lower ^ upper.translate((1, 0, PIECE_HEIGHT + 0.01))).volume() > 1


def test_the_sections_fit_together():
    models = board_sections(shipped_board("small"), kit_for(board="small").print_set())
    assert all((one.solid ^ other.solid).volume() < TOUCH for one, other in combinations(models, 2))
