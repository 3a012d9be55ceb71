import io
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from labyrinthus_access.tactile.sheet import Sheet, Text
from labyrinthus_access.tactile.styles import style_of
from labyrinthus_access.tactile.svg import write_svg
from tests.conftest import require
from tests.tactile.measure import render

SVG = "{http://www.w3.org/2000/svg}"


def test_each_sheet_is_in_millimetres_with_named_layers_and_no_background(made):
    files = sorted(made("svg", "a3", True).glob("*.svg"))
    assert {"board", "key", "parts", "braille-rules", "rules", "steps"} <= {
        path.stem for path in files
    }
    for path in files:
        root = ElementTree.parse(path).getroot()
        assert [root.get(name) for name in ("width", "height", "viewBox")] == [
            "297mm",
            "420mm",
            "0 0 297 420",
        ]
        assert root.find(f"{SVG}title").text.startswith("Labyrinthus: ")
        assert root.find(f"{SVG}desc").text
        layers = {group.get("id") for group in root.iter(f"{SVG}g")}
        assert "guide" in layers
        assert not layers & {"floor", "special-floor", "patch", None}


@pytest.mark.slow
def test_the_svg_board_is_the_pdf_board(made):
    require("rsvg-convert", "pdftoppm")
    command = ["rsvg-convert", "-d", "101.6", "-p", "101.6", "-b", "white"]
    png = subprocess.check_output([*command, made("svg", "a3", False) / "board.svg"])
    svg = np.asarray(Image.open(io.BytesIO(png)).convert("L"))[:1680, :1188] < 100
    pdf = (
        np.asarray(render(made("swell", "a3", False, False, ("board",)), 1, 4).convert("L"))[
            :1680, :1188
        ]
        < 100
    )
    assert (svg & pdf).sum() / pdf.sum() > 0.9
    assert (svg & pdf).sum() / svg.sum() > 0.85


def test_text_stays_text():
    sheet = Sheet("x", "x", (10, 10), [Text((1, 1), "<script>&")])
    root = ElementTree.fromstring(write_svg(sheet, style_of("svg", in_colour=True), "</title>", ""))
    assert (root.find(f"{SVG}title").text, root.find(f".//{SVG}text").text) == (
        "</title>",
        "<script>&",
    )
