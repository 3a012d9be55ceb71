"""What a model costs in filament and time. No slicer is at hand, so it is reckoned from its mesh.

The rates are fitted to PrusaSlicer 2.5 with its default settings, layers of 0.2 mm and PLA, by
``python -m benchmarks.filament``.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from labyrinthus_access.narration.language import _, plural, tenths, together

from .model import Chapter, Model

SKIN = 1.2
"""The solid layers at the bottom and the top together. Only what is thicker gets sparse infill."""

GRAMS = (1.13e-3, 2.83e-4, 1.1e-3, 0.0221)
MINUTES = (9.71e-3, 0.0, 8.04e-3, 0.598)
"""Both are for each of the four measures."""


class Cost(NamedTuple):
    grams: float
    minutes: float


def measures(corners: NDArray[np.float32]) -> list[float]:
    """Of triangles that stand on the bed: the skin's volume, the rest, the sides and the height."""
    areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2
    heights = corners[:, :, 2].mean(axis=1)
    volume, skin = areas[:, 2] @ heights, areas[:, 2] @ np.minimum(heights, SKIN)
    sides = np.hypot(areas[:, 0], areas[:, 1]).sum()
    return [float(skin), float(volume - skin), float(sides), float(heights.max())]


def cost_of(corners: NDArray[np.float32]) -> Cost:
    found = measures(corners)
    return Cost(float(np.dot(GRAMS, found)), float(np.dot(MINUTES, found)))


def totals(models: Sequence[Model], costs: Sequence[Cost]) -> list[str]:
    """What the first page says of the printing."""
    hours = max(1, round(sum(cost.minutes for cost in costs) / 60))
    told = [
        _(
            "Print each STL file once, as it lies, at 100 percent in millimetres. They fit a "
            "bed of 180 millimetres and need no supports."
        ),
        plural(
            "They take about {grams} grams of PLA and {count} hour, as PrusaSlicer reckons with "
            "its default settings and layers of 0.2 millimetres.",
            "They take about {grams} grams of PLA and {count} hours, as PrusaSlicer reckons with "
            "its default settings and layers of 0.2 millimetres.",
            hours,
            grams=5 * round(sum(cost.grams for cost in costs) / 5),
        ),
    ]
    grounds = {model.name.split("-")[0]: model.ground for model in models if model.ground}
    changes = [
        _("{height} millimetres in the {name} files", height=tenths(ground), name=name)
        for name, ground in grounds.items()
    ]
    if changes:
        text = _(
            "For walls and symbols in a second colour, change the filament above {heights}.",
            heights=together(changes),
        )
        told.append(text)
    return told


def list_of_models(models: Sequence[Model], costs: Sequence[Cost]) -> Chapter:
    lines = [
        _(
            "{name}.stl: about {grams} g and {minutes} minutes.",
            name=model.name,
            grams=max(1, round(cost.grams)),
            minutes=5 * max(1, round(cost.minutes / 5)),
        )
        for model, cost in zip(models, costs, strict=True)
    ]
    return Chapter(_("Models"), lines)
