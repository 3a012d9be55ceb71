"""A fingertip, as a disc of 10 mm, on a picture of all that is raised."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from tests.tactile.measure import render

PER_MM = 4
FINGER = 10.0
LARGEST_SYMBOL = 22.0


def raised_on_paper(path, page):
    """A fuser raises black, and nothing that has one channel at full strength."""
    return np.asarray(render(path, page, PER_MM)).max(axis=2) < 128


def cut_through(solid, height, size):
    """What stands at this height, from (0, 0) to the size."""
    picture = Image.new("1", [round(side * PER_MM) for side in size])

    def area(outline):
        x, y = outline.T
        return x @ np.roll(y, -1) - y @ np.roll(x, -1)

    for outline in sorted(solid.slice(height).to_polygons(), key=lambda one: -abs(area(one))):
        points = [tuple(point * PER_MM - 0.5) for point in outline]
        ImageDraw.Draw(picture).polygon(points, fill=int(area(outline) > 0))
    return np.asarray(picture)


def lines_of(raised):
    """All that a finger could take for a wall: whatever is not a small, compact symbol."""
    labels, _count = ndimage.label(raised, np.ones((3, 3)))
    lines = raised.copy()
    for number, box in enumerate(ndimage.find_objects(labels), start=1):
        length = max(side.stop - side.start for side in box)
        if length <= LARGEST_SYMBOL * PER_MM:
            whole = ndimage.binary_fill_holes(labels[box] == number)
            if whole.sum() >= 0.3 * length**2:
                lines[box] &= ~whole
    return lines


class Hand:
    def __init__(self, raised):
        self.raised, self.lines = raised, lines_of(raised)
        self._from_lines = ndimage.distance_transform_edt(~self.lines) / PER_MM
        self._from_all = ndimage.distance_transform_edt(~raised) / PER_MM

    def _between(self, start, end, width):
        """The picture's part round two fields, with each pixel's place along and across the way."""
        start, end = np.array(start), np.array(end)
        low = np.maximum(np.minimum(start, end) - width, 0)
        high = np.minimum(
            np.maximum(start, end) + width, np.array(self.raised.shape[::-1]) / PER_MM
        )
        box = tuple(slice(int(low[at] * PER_MM), int(high[at] * PER_MM)) for at in (1, 0))
        y, x = (np.mgrid[box] + 0.5) / PER_MM
        length = np.hypot(*(end - start))
        (right, down), x, y = (end - start) / length, x - start[0], y - start[1]
        return box, x * right + y * down, np.abs(y * right - x * down), length

    def passes(self, start, end, width):
        """Whether it slides from the middle of one field to that of the next, within this width.

        It may pass over symbols, but the doorway must be free of those too. A line across the
        straight way shuts it, even where the disc could slip round that line's end.
        """
        box, along, across, length = self._between(start, end, width)
        if self.lines[box][(across < 1) & (along > 0) & (along < length)].any():
            return False
        within = across <= width / 2
        free = (self._from_lines[box] >= FINGER / 2) & within & (along > -3) & (along < length + 3)
        labels, _count = ndimage.label(free)
        joined = set(labels[along < 2]) & set(labels[along > length - 2]) - {0}
        doorway = free & (np.abs(along - length / 2) < 2) & (self._from_all[box] >= FINGER / 2)
        return bool(joined) and doorway.any()

    def room_at(self, middle):
        """The radius of the largest round piece that touches no wall there."""
        return self._from_lines[round(middle[1] * PER_MM), round(middle[0] * PER_MM)]

    def seats(self, middle, field, piece, *, grain=0.0):
        """How many such boxes, up to two, stand in a field and cover nothing but a rough floor."""
        box = tuple(
            slice(*(round((middle[at] + side * field[at] / 2) * PER_MM) for side in (-1, 1)))
            for at in (1, 0)
        )
        labels, _count = ndimage.label(self.raised[box], np.ones((3, 3)))
        taken = (np.bincount(labels.ravel()) > np.pi * (grain / 2 * PER_MM) ** 2)[labels]
        size = [round(side * PER_MM) for side in piece[::-1]]
        blocked = ndimage.maximum_filter(taken & (labels > 0), size, mode="constant", cval=True)
        places = np.argwhere(~blocked)
        return 0 if not len(places) else 1 + bool((np.ptp(places, axis=0) >= size).any())
