import re
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy import ndimage

from labyrinthus_access.core.grid import SIDES, square_at
from labyrinthus_access.tactile.board_sheets import corner, tile
from labyrinthus_access.tactile.keys import key_items
from tests.conftest import require
from tests.tactile.measure import (
    DOT,
    PAPERS,
    PER_MM,
    Page,
    check_frame,
    edges,
    louis,
    render,
    titles,
    tool,
)

pytestmark = pytest.mark.slow

FORMATS = ("craft", "swell", "large-print")


@pytest.fixture(autouse=True)
def _tools():
    require("pdftoppm", "lou_translate")


@pytest.mark.parametrize(("name", "paper"), list(product(FORMATS, PAPERS)))
def test_every_page_has_its_size_margins_ruler_and_mark(made, name, paper):
    check_frame(made(name, paper, True), paper)


@pytest.mark.parametrize(
    ("name", "paper", "in_colour"),
    [(name, paper, index % 2 == 0) for index, (name, paper) in enumerate(product(FORMATS, PAPERS))],
)
def test_the_walls_and_pips_in_the_picture_are_those_of_the_board(
    made, kit, name, paper, in_colour
):
    board, tiling = kit.rules.movement.board, tile(kit.print_set(), PAPERS[paper])
    width, height = tiling.square
    assert [line for lines in tiling.lines for line in lines] == list(range(board.lines))
    for number, lines in enumerate(tiling.lines, start=1):
        page = Page(made(name, paper, in_colour, False, ("board",)), number)
        left, top = np.array(corner(kit.print_set())) - (0, lines.start * height)
        pip = 5 if name == "large-print" else 4
        pips = page.centres[np.all(np.abs(page.sizes - pip) < 0.15, axis=1)]
        for (column, line), side in edges(range(board.columns), lines):
            square, (across, down) = square_at(column + 1, line + 1), SIDES[side]
            x, y = left + (column + 0.5) * width, top + (line + 0.5) * height
            spots = [
                (x + (across / 2 + along * down) * width, y + (down / 2 + along * across) * height)
                for along in (-0.35, 0.35)
            ]
            is_wall = side not in (*board.open_sides(square), board.doors.get(square))
            assert [page.inked(*spot) for spot in spots] == [is_wall] * 2, (square, side)
            inside = np.all(np.abs(pips - (y, x)) < (height / 2, width / 2), axis=1)
            assert inside.sum() == board.pips.get(square, 0), square


@pytest.mark.parametrize("paper", PAPERS)
def test_the_boards_braille_has_its_size_and_room_and_reads_right(made, kit, paper):
    tiling, levels = tile(kit.print_set(), PAPERS[paper]), kit.rules.movement.board.level_at
    for number, lines in enumerate(tiling.lines, start=1):
        page = Page(made("swell", paper, True, False, ("board",)), number)
        assert page.sizes[page.is_dot] == pytest.approx(DOT, abs=0.11)
        assert page.narrowest_gap() >= 3 - 1 / PER_MM
        expected = [f"Labyrinthus {number}" if tiling.sheets > 1 else "Labyrinthus", *"abcde"]
        for line in lines:
            here = sorted(square for square in levels if square[1:] == str(line + 1))
            expected += [*(f"l{levels[square].number}" for square in here), str(line + 1)]
        assert louis("\n".join(page.braille()), back=True).splitlines() == expected


def test_the_key_and_the_rules_read_right_from_the_rendered_dots(made, kit):
    path, printed = made("swell", "a4", True, False, ("key", "rules")), kit.print_set()
    read = []
    # The braille pages lie between the first page and the steps.
    for number in range(2, titles(path).index("Steps") + 1):
        page = Page(path, number)
        assert page.narrowest_gap() >= 3 - 1 / PER_MM
        game, *lines = louis("\n".join(page.braille()), back=True).splitlines()
        assert game == f"Labyrinthus {number - 1}"
        read += lines
    assert {item.meaning for item in key_items(printed, "swell")} <= set(read)
    assert "Uncontracted Unified English Braille. Rules " + " ".join(
        printed.rules.paragraphs
    ) in " ".join(read)


@pytest.mark.parametrize("in_colour", [True, False])
def test_on_swell_paper_all_that_is_dark_is_pure_black(made, in_colour):
    for number in (2, 4, 5):
        picture = render(made("swell", "a4", in_colour), number)
        # What has no channel at full strength is printed with some black ink.
        solid = ndimage.binary_erosion(np.asarray(picture).max(axis=2) < 140, iterations=2)
        assert np.asarray(picture)[solid].max() == 0


@pytest.mark.parametrize("name", FORMATS)
def test_black_and_white_has_no_colour(made, name):
    path = made(name, "a3", False)
    for number in range(1, len(titles(path)) + 1):
        assert np.ptp(np.asarray(render(path, number, 1)), axis=2).max() == 0


@pytest.mark.parametrize("name", FORMATS)
def test_the_pdf_is_accessible(made, name, tmp_path):
    path = made(name, "a4", True)
    assert re.search(r"Title: +Labyrinthus", tool("pdfinfo", path))
    assert b"/Lang (en)" in path.read_bytes()
    assert b"/PrintScaling /None" in path.read_bytes()
    fonts = tool("pdffonts", path).splitlines()[2:]
    assert fonts
    assert all("AtkinsonHyperlegible" in font and " yes " in font for font in fonts)
    layout = ElementTree.fromstring(tool("pdftohtml", "-xml", "-zoom", "1", "-stdout", "-i", path))
    assert min(int(font.get("size")) for font in layout.iter("fontspec")) >= 18
    assert "reconstruction" in tool("pdftotext", path, "-")
    tool("pdfdetach", "-saveall", "-o", tmp_path, path)
    assert "actual size" in (tmp_path / "instructions.txt").read_text(encoding="utf-8")
    assert (tmp_path / "guide.brf").read_bytes().startswith(b",LABYRINTHUS3 ,RULES")


def test_the_cutting_list_adds_up_to_the_walls(made, kit):
    printed = kit.print_set()
    width, height = tile(printed, PAPERS["a3"]).square
    text = tool("pdftotext", made("craft", "a3", True), "-")
    lengths = [int(length) for length in re.findall(r"^(\d+) mm: ", text, flags=re.MULTILINE)]
    assert sum(lengths) == sum(
        width if start[1] == end[1] else height for start, end in printed.walls
    )
    assert f"{4 * height:g} mm: right of b2 to b5." in text
