import re
from itertools import product
from xml.etree import ElementTree

import pytest

from labyrinthus_access.core.grid import square_at
from labyrinthus_access.tactile import braille
from labyrinthus_access.tactile.keys import key_items
from tests.conftest import require
from tests.tactile.measure import louis
from tests.tactile.sets import brf_pages

PEF = "{http://www.daisy.org/ns/2008/pef}"
DIGITS = str.maketrans("ABCDEFGHIJ", "1234567890")
WIDTHS = {None: 40, "a3": 40, "a4": 31, "letter": 32, "11x11.5": 40}


def test_our_braille_is_liblouis_braille(kit):
    require("lou_translate")
    printed = kit.print_set()
    texts = [
        *(
            text
            for part in (printed.rules, printed.reference, printed.listing)
            for text in part.paragraphs
        ),
        *printed.sign_key()[:-1],
        *(item.meaning for item in key_items(printed, "swell")),
        "10b 4k 3D 1,2 or 1.5 it's (a) 2-3; x? y!",
    ]
    assert list(map(braille.translate, texts)) == louis("\n".join(texts)).splitlines()


@pytest.mark.parametrize(("paper", "cells"), WIDTHS.items())
def test_the_brf_keeps_its_limits_and_translates_back(made, kit, paper, cells):
    require("lou_translate")
    pages, printed = brf_pages(made("brf", paper).read_bytes()), kit.print_set()
    assert max(len(line) for page in pages for line in page) == cells
    assert max(map(len, pages)) == 25
    read = {}
    for number, page in enumerate(pages, start=1):
        heading, *body = louis("\n".join(page), back=True, display="en-us-brf.dis").splitlines()
        game, *title, folio = heading.split()
        title = " ".join(title) or body.pop(0)
        assert (game.rstrip(":"), folio) == ("Labyrinthus", str(number))
        read.setdefault(title, []).extend(" ".join(body).split())
    assert list(read) == ["Rules", "Levels", "Key", "Map", "Pieces", "Number cards", "Squares"]
    assert read["Rules"] == " ".join(printed.rules.paragraphs).split()
    assert read["Levels"] == " ".join(printed.reference.paragraphs).split()
    assert read["Squares"] == " ".join(printed.listing.paragraphs).split()
    assert " ".join(printed.sign_key()[:-1]) in " ".join(read["Key"])


@pytest.mark.parametrize("paper", [None, "a4"])
def test_the_braille_map_has_the_boards_walls(made, kit, paper):
    board, seen = kit.rules.movement.board, set()
    maps = (page for page in brf_pages(made("brf", paper).read_bytes()) if ",MAP" in page[0])
    for _heading, letters, *rows in maps:
        rows = [row.ljust(40) for row in rows]
        for column, row in product(re.finditer(";([A-E])", letters), range(1, len(rows), 4)):
            at, line = column.start(), int(rows[row][1:4].strip().translate(DIGITS))
            square = square_at(ord(column[1]) - ord("A") + 1, line)
            sides = {
                "up": rows[row - 1][at],
                "down": rows[row + 3][at],
                "left": rows[row + 1][at - 2],
                "right": rows[row + 1][at + 5],
            }
            gaps = {side for side, cell in sides.items() if cell != "="}
            assert gaps == {*board.open_sides(square), board.doors.get(square)} - {None}
            sign = rows[row][at : at + 4].strip()
            assert bool(sign.removeprefix(";S")) == (square in board.pips)
            assert len(sign) != 1, "a lone letter has its sign"
            free = {rows[row + down][at - 1 : at + 5] for down in (1, 2)}
            assert free == {" " * 6}, "39 by 23 mm, for two pieces of 16 by 20"
            seen.add(square)
    assert seen == set(board.squares)


def test_the_pef_holds_the_same_cells_as_the_brf(made):
    root = ElementTree.parse(made("pef", "a4")).getroot()
    volume = root.find(f"{PEF}body/{PEF}volume")
    assert (root.get("version"), volume.get("cols"), volume.get("rows")) == ("2008-1", "31", "25")
    assert root.find(".//{http://purl.org/dc/elements/1.1/}format").text == "application/x-pef+xml"
    pages = [[row.text or "" for row in page] for page in root.iter(f"{PEF}page")]
    assert all("\u2800" <= cell <= "\u283f" for page in pages for row in page for cell in row)
    brf = made("brf", "a4").read_bytes()
    assert [list(map(braille.as_ascii, page)) for page in pages] == brf_pages(brf)
