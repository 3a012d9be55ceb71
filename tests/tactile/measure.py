"""Renders a PDF with poppler and measures the picture. liblouis is the judge of braille."""

import io
import math
import subprocess
from itertools import product

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from labyrinthus_access.narration.language import current_language

PER_MM = 10
PAPERS = {
    "a3": (297, 420),
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "tabloid": (279.4, 431.8),
    "11x11.5": (279.4, 292.1),
}
# From ADA 703.3 and BANA, and on purpose not from the code under test.
DOT, DOT_PITCH, CELL_PITCH, LINE_PITCH = 1.5, 2.5, 6.2, 10.0
SLACK = 0.12
TABLES = {"en": "en-ueb-g1.ctb", "pt": "pt-pt-g1.utb", "nl": "nl-NL-g0.utb", "es": "es-g1.ctb"}


def tool(*command, text=None):
    done = subprocess.run(
        [*map(str, command)], input=text, capture_output=True, check=True, encoding="utf-8"
    )
    return done.stdout


def louis(text, *, back=False, display="unicode.dis", contracted=False):
    direction = "--backward" if back else "--forward"
    tables = f"{display},{'en-ueb-g2.ctb' if contracted else TABLES[current_language()]}"
    # lou_translate reads a backslash as an escape, and in a BRF that is a cell.
    result = tool("lou_translate", direction, tables, text=text.replace("\\", "\\\\") + "\n")
    return result.rstrip("\n").replace("\u2019", "'")


def render(path, page, per_mm=PER_MM):
    command = ["pdftoppm", "-r", str(25.4 * per_mm), "-f", str(page), "-l", str(page), str(path)]
    return Image.open(io.BytesIO(subprocess.check_output(command)))


def titles(path):
    return [
        page.strip().split("\n")[0].strip()
        for page in tool("pdftotext", path, "-").split("\f")[:-1]
    ]


def check_frame(path, paper):
    """Every page has its size, its margins, its ruler and its mark."""
    for number in range(1, len(titles(path)) + 1):
        grey = np.asarray(render(path, number, 4).convert("L"))
        assert sorted(side / 4 for side in grey.shape) == pytest.approx(PAPERS[paper], abs=0.3)
        rows, columns = np.nonzero(grey < 230)
        edge = min(
            rows.min(), columns.min(), grey.shape[0] - rows.max(), grey.shape[1] - columns.max()
        )
        assert edge / 4 >= 6.3, f"page {number} runs into a printer's margin"
        boxes = ndimage.find_objects(ndimage.label(grey < 190)[0])
        sizes = {(round((x.stop - x.start) / 4), round((y.stop - y.start) / 4)) for y, x in boxes}
        assert (101, 5) in sizes, "the ruler, with the thickness of its ticks"
        assert grey[8 * 4, -8 * 4] == 0, "the orientation mark"


class Page:
    def __init__(self, path, number, *, fill=True):
        self.grey = np.asarray(render(path, number).convert("L"))
        self.dark = self.grey < 100
        # Filling makes a face one thing with its eyes. The board's doors keep its squares unfilled.
        self.labels, _count = ndimage.label(
            ndimage.binary_fill_holes(self.dark) if fill else self.dark, np.ones((3, 3))
        )
        boxes = ndimage.find_objects(self.labels)
        self.sizes = np.array(
            [[(side.stop - side.start) / PER_MM for side in box] for box in boxes]
        )
        self.centres = np.array(
            [[(side.stop + side.start) / 2 / PER_MM for side in box] for box in boxes]
        )
        self.is_dot = np.abs(self.sizes.max(axis=1) - DOT) < 0.22

    def inked(self, x, y):
        """Whether a wall's width around this place is mostly dark."""
        row, column = round(y * PER_MM), round(x * PER_MM)
        return self.dark[row - 12 : row + 13, column - 12 : column + 13].mean() > 0.7

    def narrowest_gap(self):
        """The least distance between two raised things, other than two braille dots."""
        rows, columns = np.nonzero((self.labels > 0) & ~ndimage.binary_erosion(self.labels > 0))
        owner = self.labels[rows, columns] - 1
        points, gaps = np.column_stack([rows, columns]) / PER_MM, []
        for thing in np.flatnonzero(~self.is_dot):
            near = KDTree(points[owner == thing]).query(
                points[owner != thing], distance_upper_bound=5
            )
            gaps.append(near[0].min())
        return min(gaps)

    def braille(self):
        """Each line of braille on the page, as Unicode cells, from the top down."""
        dots = self.centres[self.is_dot]
        apart = np.abs(dots[:, None] - dots[None])
        linked = (apart[..., 0] < 2 * DOT_PITCH + SLACK) & (apart[..., 1] < 2.5 * CELL_PITCH)
        big = np.isin(self.labels, np.flatnonzero(~self.is_dot) + 1)
        for one, other in zip(*np.nonzero(linked), strict=True):
            left, right = sorted(round(dots[at, 1] * PER_MM) for at in (one, other))
            linked[one, other] = not big[round(dots[one, 0] * PER_MM), left:right].any()
        count, group = connected_components(linked, directed=False)
        lines = [line for at in range(count) for line in _read(dots[group == at])]
        return [cells for _place, cells in sorted(lines)]


def _places(values, pitch, rows):
    """Each value as (cell or line, dot), on the one lattice of true braille that fits them all."""
    for first in range(rows):
        origin = values.min() - first * DOT_PITCH
        whole = np.floor((values - origin + 2 * SLACK) / pitch)
        part = (values - origin - whole * pitch) / DOT_PITCH
        if np.all(np.abs(part - part.round()) * DOT_PITCH <= SLACK) and part.round().max() < rows:
            return origin, whole.astype(int), part.round().astype(int)
    raise AssertionError(f"these dots are not spaced as braille: {sorted(set(values.round(1)))}")


def _read(dots):
    top, lines, rows = _places(dots[:, 0], LINE_PITCH, 3)
    left, cells, columns = _places(dots[:, 1], CELL_PITCH, 2)
    bits = np.zeros((lines.max() + 1, cells.max() + 1), int)
    np.add.at(bits, (lines, cells), 1 << (rows + 3 * columns))
    return [
        (
            (math.floor(top + at * LINE_PITCH + 0.5), left),
            "".join(chr(0x2800 + b) for b in line).strip("\u2800"),
        )
        for at, line in enumerate(bits)
    ]


def edges(columns, lines):
    """Every edge of these squares, as a square and a side."""
    return product(product(columns, lines), ("up", "down", "left", "right"))
