"""Raises flat shapes into solids, and writes solids as binary STL."""

import struct
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

import numpy as np
from manifold3d import CrossSection, Manifold, OpType
from numpy.typing import NDArray

from . import braille
from .outlines import ROUND, region_of, united
from .sheet import PLAYERS, Braille, Dot, Shape, Stroke, by_layer

BED = 180.0
HEIGHTS = {"wall": 4.0, "symbol": 1.0, "guide": 1.0} | dict.fromkeys(PLAYERS, 1.0)
DOMES = {"braille": 0.7, "pip": 1.6, "texture": 0.5}
# A wall's height makes it the strongest line, so it can be thinner than on paper.
WALL = 2.0
# Print is sunk and not raised, so that it stays out of the fingers' way.
ENGRAVING = 0.4
# Solids overlap by this much where they join, since faces that only touch don't fuse reliably.
OVERLAP = 0.2


def fused(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def prism(outline: CrossSection, bottom: float, top: float) -> Manifold:
    return outline.extrude(top - bottom).translate((0, 0, bottom))


@cache
def _dome(diameter: float, height: float) -> Manifold:
    angles = np.linspace(0, np.pi / 2, 5)
    curve = [(diameter / 2 * np.cos(angle), height * np.sin(angle)) for angle in angles[:-1]]
    profile = np.array([(0, -OVERLAP), (diameter / 2, -OVERLAP), *curve, (0, height)])
    return CrossSection([profile]).revolve(ROUND)


def in_relief(plate: Manifold, top: float, shapes: Iterable[Shape]) -> Manifold:
    """The plate with the shapes standing on its top. Like a sheet's, its y still grows downward."""
    raised = []
    for layer, found in by_layer(one for shape in shapes for one in _as_built(shape)).items():
        if layer in DOMES:
            dots = (dot for dot in found if isinstance(dot, Dot))
            raised += [_dome(dot.diameter, DOMES[layer]).translate((*dot.at, top)) for dot in dots]
        elif layer in HEIGHTS:
            raised.append(prism(united(map(region_of, found)), top - OVERLAP, top + HEIGHTS[layer]))
        elif layer == "print":
            plate -= prism(united(map(region_of, found)), top - ENGRAVING, top + OVERLAP)
    return fused([plate, *raised])


def _as_built(shape: Shape) -> Iterable[Shape]:
    if isinstance(shape, Braille):
        return braille.dots(shape)
    if isinstance(shape, Stroke) and shape.layer == "wall":
        return [replace(shape, width=WALL)]
    return [shape]


def triangles(solid: Manifold) -> NDArray[np.float32]:
    """Those of the solid with y turned upward and its corner at the origin."""
    solid = solid.mirror((0, 1, 0))
    left, front, bottom = solid.bounding_box()[:3]
    # STL has 32-bit numbers, in which the ends of a tiny edge would merge and open the mesh.
    mesh = solid.translate((-left, -front, -bottom)).as_original().simplify(0.005).to_mesh()
    corners: NDArray[np.float32] = np.asarray(mesh.vert_properties)[:, :3][mesh.tri_verts]
    return corners


def write_stl(corners: NDArray[np.float32]) -> bytes:
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)
    facets = np.zeros(
        len(corners), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")]
    )
    facets["normal"], facets["corners"] = normals, corners
    header = b"Labyrinthus Access, in millimetres".ljust(80)
    return header + struct.pack("<I", len(facets)) + facets.tobytes()
