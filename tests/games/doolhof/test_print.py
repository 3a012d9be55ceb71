"""The flat and the embossed sets, judged by poppler and liblouis."""

import math
import re
from pathlib import Path

import numpy as np
import pytest
from scipy import ndimage

from labyrinthus_access.games.doolhof.boards.shipped import shipped_board
from labyrinthus_access.games.doolhof.rules.board import DIRECTIONS, beside, halves
from labyrinthus_access.tactile import braille
from labyrinthus_access.tactile.order import Order
from tests.conftest import require
from tests.games.doolhof.positions import kit_for
from tests.tactile.measure import PER_MM, Page, check_frame, louis, render, titles, tool
from tests.tactile.sets import brf_pages

BOARD = shipped_board("full")
WIDTH = 27


@pytest.fixture(autouse=True)
def _tools(tmp_path, monkeypatch):
    require("pdftoppm", "lou_translate")
    monkeypatch.chdir(tmp_path)


def printed(run, options):
    assert run(f"print doolhof {options} --force -o out").status == 0
    return Path("out")


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", ["craft letter", "swell a4 --board random --seed 3", "large-print a3 --board small"]
)
def test_every_page_has_its_frame(run, options):
    name, paper, *more = options.split()
    path = printed(run, f"--format {name} --paper {paper} {' '.join(more)}")
    check_frame(path, paper)
    assert ("Cutting list" in titles(path)) == (name == "craft")
    assert "not the historical one" in " ".join(tool("pdftotext", path, "-").split())


@pytest.mark.slow
def test_the_swell_board_has_every_hedge_way_and_dot_with_room_for_fingers(run):
    page = Page(printed(run, "--format swell --paper a3 --parts board"), 1, fill=False)
    assert page.narrowest_gap() >= 3 - 1.5 / PER_MM
    ((goal_y, goal_x),) = page.centres[np.all(np.abs(page.sizes - 7) < 0.3, axis=1)]

    def place(field):
        across, down = halves(field) - halves(BOARD.goal), int(field[1:]) - int(BOARD.goal[1:])
        return np.array([goal_x + across * WIDTH / 2, goal_y + down * WIDTH * math.sqrt(3) / 2])

    pips = page.centres[np.all(np.abs(page.sizes - 4) < 0.3, axis=1)][:, ::-1]
    for field in BOARD.fields:
        steps = {
            way: np.array(step) * (WIDTH / 4, WIDTH * 0.433) for way, step in DIRECTIONS.items()
        }
        open_ways = {way for way, step in steps.items() if not page.inked(*place(field) + step)}
        assert open_ways == set(BOARD.ways[field]), field
        assert (np.hypot(*(pips - place(field)).T) < 8).sum() == BOARD.dots.get(field, 0), field
    read = louis("\n".join(page.braille()), back=True).split()
    assert set(read) == {"Doolhof", *"abcdefgh", *map(str, range(1, 13))}


def test_there_are_sixty_tokens_to_cut_out(run):
    path, count = printed(run, "--format large-print"), 0
    for number, title in enumerate(titles(path), start=1):
        if "Parts" in title:
            blank = ndimage.label(np.asarray(render(path, number, 5).convert("L")) > 200)[0]
            sizes = ([(s.stop - s.start) / 5 for s in box] for box in ndimage.find_objects(blank))
            count += sum(size == pytest.approx([17.5, 17.5], abs=0.7) for size in sizes)
    assert count == 60


def test_the_cutting_list_covers_each_hedge_once(run):
    text = " ".join(tool("pdftotext", printed(run, "--format craft"), "-").split())
    hedges = {
        frozenset((field, beside(field, way)))
        for field in BOARD.fields
        for way in DIRECTIONS
        if way not in BOARD.ways[field]
    }
    total = sum(map(int, re.findall(r"(\d+) mm: along", text)))
    assert total == pytest.approx(len(hedges) * WIDTH / math.sqrt(3), abs=15)
    assert "along the edges of its fields" in text


def test_the_braille_map_fits_one_page_and_has_every_way(run):
    pages = brf_pages(printed(run, "--format brf").read_bytes())
    assert max(len(line) for page in pages for line in page) <= 40
    assert max(map(len, pages)) <= 25
    named = [louis(page[0], back=True, display="en-us-brf.dis").split()[1] for page in pages]
    assert (named.count("Map"), {"Pieces", "Tokens", "Rules", "Key"} <= set(named)) == (1, True)
    rows = [row.ljust(44) for row in (*pages[named.index("Map")], "")]
    for field in BOARD.fields:
        x, y = 5 + 2 * halves(field), 2 * int(field[1:])
        signs = {
            "right": rows[y][x + 2],
            "down-left": rows[y + 1][x - 1],
            "down-right": rows[y + 1][x + 1],
        }
        assert {way for way in signs if signs[way] != " "} == set(signs) & set(BOARD.ways[field])
        mark = (
            "="
            if field == BOARD.goal
            else "H"
            if field in BOARD.homes
            else "712"[BOARD.dots.get(field, 0)]
        )
        assert rows[y][x] == mark
    assert printed(run, "--format pef").read_bytes().count(b"<page>") == len(pages)


def test_our_braille_is_liblouis_braille():
    made = kit_for().print_set()
    texts = [
        text
        for part in (*made.chapters(Order("brf")).values(), made.listing)
        for text in part.paragraphs
    ]
    assert list(map(braille.translate, texts)) == louis("\n".join(texts)).splitlines()


@pytest.mark.slow
def test_a_typed_board_prints_in_every_flat_format(run):
    lines = [f"a{line}-m{line}" for line in range(1, 16)]
    Path("wide.toml").write_text(f'goal = "m15"\nhomes = "a1 m1"\nfields = {lines}')
    for name in ("craft", "swell", "large-print", "brf", "pef", "svg"):
        assert run(f"print doolhof --format {name} --board wide.toml").status == 0
    assert "6. Doolhof" in tool("pdftotext", "doolhof-swell.pdf", "-")
    check_frame("doolhof-swell.pdf", "a4")


def test_following_the_tour_leads_a_finger_from_home_to_the_goal(run):
    field = BOARD.homes[0]
    heard = run("tour doolhof", "\n" * 40).text
    assert "Find the circle at column C, line 1." in heard
    for way, count in re.findall(r"Go ([\w-]+) (\d+) field", heard):
        for _step in range(int(count)):
            field = BOARD.ways[field][way]
    assert field == BOARD.goal
