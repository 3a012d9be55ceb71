"""The flat and the embossed sets, judged by poppler and liblouis."""

import re
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from scipy import ndimage

from labyrinthus_access.games.shifting.rules import layout
from labyrinthus_access.games.shifting.speech.treasures import name_of
from labyrinthus_access.tactile import braille
from labyrinthus_access.tactile.order import Order
from tests.conftest import require
from tests.games.shifting.positions import kit_for
from tests.games.shifting.test_rules import FIXED
from tests.tactile.measure import PER_MM, Page, check_frame, louis, render, titles, tool
from tests.tactile.sets import brf_pages

SHAPES = {"NS": 12, "NE": 16, "NEW": 6}

TREASURES = tuple(map(name_of, layout.TREASURES))


@pytest.fixture(autouse=True)
def _tools(tmp_path, monkeypatch):
    require("pdftoppm", "lou_translate")
    monkeypatch.chdir(tmp_path)


def printed(run, options):
    assert run(f"print shifting {options} --force -o out").status == 0
    return Path("out")


def pages_of(path, title):
    return [at for at, found in enumerate(titles(path), start=1) if title in found]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "paper"),
    list(zip(("craft", "swell", "large-print"), ("letter", "a4", "a3"), strict=True)),
)
def test_every_page_has_its_frame_and_every_card_its_large_print(run, name, paper):
    path = printed(run, f"--format {name} --paper {paper} --parts board,pieces")
    check_frame(path, paper)
    parts = " ".join(
        tool("pdftotext", "-f", page, "-l", page, path, "-") for page in pages_of(path, "Parts")
    )
    counts = Counter(parts.split())
    each = 3 if name == "swell" else 2
    assert [counts[one] for one in TREASURES] == [each] * 24, "a tile, a card and a large card"
    assert ("Cutting list" in titles(path), "Die" in counts) == (False, False)


def cut_out_tiles(path, page, side):
    """The open sides of each tile that the pale cutting lines enclose on a swell sheet."""
    grey = np.asarray(render(path, page).convert("L"))
    lines = ndimage.binary_opening((grey > 130) & (grey < 190), np.ones((2, 2)))
    found = []
    for rows, columns in ndimage.find_objects(ndimage.label(~ndimage.binary_dilation(lines))[0]):
        sizes = np.array([rows.stop - rows.start, columns.stop - columns.start]) / PER_MM
        if np.all(np.abs(sizes - (side - 0.5)) < 0.4):
            y, x = (rows.start + rows.stop) // 2, (columns.start + columns.stop) // 2
            middles = {"N": (-215, 0), "E": (0, 215), "S": (215, 0), "W": (0, -215)}
            found.append("".join(s for s, (dy, dx) in middles.items() if grey[y + dy, x + dx] > 99))
    return found


@pytest.mark.slow
def test_the_swell_tiles_have_their_walls_and_their_braille_reads_right(run):
    path = printed(run, "--format swell --paper a4 --numbered --black-and-white --parts board")
    parts = pages_of(path, "Parts")
    fixed, loose = (
        [t for at in parts for t in cut_out_tiles(path, at, side)] for side in (46.5, 48)
    )
    assert (fixed, Counter(loose)) == (FIXED.split(), SHAPES)
    words = Counter()
    for number in parts:
        page = Page(path, number, fill=False)
        words.update(louis("\n".join(page.braille()), back=True).split())
    assert [words[treasure] for treasure in TREASURES] == [1] * 24
    assert all(words[str(number)] for number in range(1, 35))


@pytest.mark.slow
def test_the_swell_base_is_on_ordinary_paper_and_names_the_fixed_tiles_places(run):
    done = run("print shifting --format swell --paper a3 --parts board -o out")
    assert "Pages 1 to 2 go on swell paper. The rest is for ordinary paper." in done.lines[0]
    base = tool("pdftotext", "-f", 3, "out", "-")
    assert set(re.findall(r"\b[a-g][1-7]\b", base)) == set(map("".join, product("aceg", "1357")))
    read = " ".join(
        louis("\n".join(Page("out", at, fill=False).braille()), back=True) for at in (1, 2)
    )
    assert {*"abcdefg1234567"} <= set(read.split())


def test_the_printed_set_up_is_the_games(run):
    folder = printed(run, "--format svg --seed 7")
    listed = re.findall(r"^\w+: tile .*", (folder / "instructions.txt").read_text(), re.MULTILINE)
    played = run("play shifting --seed 7 --bots 3", "tiles\n").lines
    assert len(listed) == 34
    assert listed == [line for line in played if ": tile " in line]
    assert ">34<" in "".join(path.read_text() for path in folder.glob("parts*.svg"))


def test_without_the_option_tiles_have_no_numbers(run):
    folder = printed(run, "--format svg")
    assert ">34<" not in "".join(path.read_text() for path in folder.glob("parts*.svg"))
    assert not list(folder.glob("set-up*"))


@pytest.mark.parametrize(("paper", "cells"), [("a3", 40), ("a4", 31)])
def test_an_embosser_makes_the_whole_set(run, paper, cells):
    pages = brf_pages(printed(run, f"--format brf --paper {paper} --numbered").read_bytes())
    assert max(len(line) for page in pages for line in page) == cells
    assert max(map(len, pages)) <= 25
    bodies = {}
    for heading, *body in pages:
        title = louis(heading, back=True, display="en-us-brf.dis").rsplit(None, 1)[0]
        title = title.partition(": ")[2] or louis(body.pop(0), back=True, display="en-us-brf.dis")
        bodies.setdefault(title, []).extend(line.ljust(40) for line in body)
    cards = louis("\n".join(bodies["Cards"]), back=True, display="en-us-brf.dis").split()
    assert "".join(bodies["Cards"]).count("?") == 24, "each has its top right marked"
    assert [word for word in cards if word in TREASURES] == list(TREASURES)

    def shapes(lines):
        for top, left in product(range(len(lines) - 6), range(0, cells - 10, 10)):
            if all(lines[top + y][left + x] == "3" for y, x in product((0, 6), (0, 10))):
                middles = {"N": (1, 5), "E": (3, 9), "S": (5, 5), "W": (3, 1)}
                yield "".join(s for s, (y, x) in middles.items() if lines[top + y][left + x] != "=")

    assert list(shapes(bodies["Fixed tiles"])) == FIXED.split()
    assert Counter(shapes(bodies["Loose tiles"])) == SHAPES
    assert {"Map", "Pieces", "Rules", "Key"} <= set(bodies)
    assert printed(run, f"--format pef --paper {paper} --numbered").read_bytes().count(
        b"<page>"
    ) == len(pages)


def test_our_braille_is_liblouis_braille():
    made = kit_for(seed=1).print_set()
    texts = [
        text
        for part in (*made.chapters(Order("brf")).values(), made.listing)
        for text in part.paragraphs
    ]
    assert list(map(braille.translate, texts)) == louis("\n".join(texts)).splitlines()


def test_the_tour_names_every_symbol_and_fixed_treasure(run):
    heard = run("tour shifting", "\n" * 30).text.lower()
    for word in (*TREASURES[:12], "large triangle", "small triangle", "arrow", "posts", "walls"):
        assert word in heard


def test_the_menu_prints_numbered_tiles(player, home):
    player.menu()
    player.press("p", "p", "p", "enter", "down", "right")
    assert player.press("n", "right") == "Numbered tiles: yes."
    assert "To copy a game" in player.press("w", "enter")
    assert "34" in tool("pdftotext", home.parent / "shifting-craft.pdf", "-").split()


def test_the_menu_has_the_paper_the_braille_the_players_and_the_parts(player, home):
    player.menu()
    player.press("p", "p", "p", "enter", "left", "left", "left")
    assert player.press("p", "left") == "Paper: 11 by 11.5 inches."
    assert player.press("left") == "Paper: Letter.", "an embosser is offered no tabloid"
    assert player.press("b", "b", "right") == "Braille: contracted."
    assert player.press("down", "left", "left") == "Players: 4."
    assert player.press("down").startswith("Parts: board, key, rules and pieces")
    assert player.press("enter", "enter") == "Board: no."
    player.press("down", "enter", "down", "enter", "down")
    assert player.press("enter") == "A set needs at least one part."
    heard = player.press("escape", "w", "enter")
    assert "32 cells a line" in heard
    assert "pieces for 4 players. Its braille is contracted" in heard
    assert (home.parent / "labyrinthus-brf.brf").read_bytes().count(b"\f") == 2
