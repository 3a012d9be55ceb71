"""Judges STL files with trimesh and PrusaSlicer."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import trimesh

MINUTES = {"d": 24 * 60, "h": 60, "m": 1, "s": 1 / 60}


def check_printable(path):
    mesh = trimesh.load_mesh(path)
    assert mesh.is_volume, f"{path.name} is not watertight"
    assert mesh.extents.max() <= 180
    on_bed = mesh.triangles[:, :, 2].max(axis=1) < 1e-4
    hanging = (mesh.face_normals[:, 2] < -np.sin(np.radians(46))) & ~on_bed
    assert mesh.area_faces[hanging].sum() < 0.01, f"{path.name} needs supports"
    bodies = trimesh.graph.connected_components(mesh.edges)
    assert all(mesh.vertices[body, 2].min() < 1e-4 for body in bodies), (
        f"a part of {path.name} floats"
    )
    return len(bodies)


def sliced(paths, folder):
    """Each model's grams and minutes by PrusaSlicer, with its defaults and layers of 0.2 mm."""

    def one(path):
        gcode = folder / f"{path.stem}.gcode"
        command = [
            *("prusa-slicer", "--datadir", folder / path.stem, "--export-gcode", "-o", gcode),
            *("--bed-shape", "0x0,180x0,180x180,0x180", "--center", "90,90", "--skirts", "0"),
            *("--layer-height", "0.2", "--first-layer-height", "0.2", "--filament-density", "1.24"),
        ]
        subprocess.run([*command, path], check=True, capture_output=True)
        text = gcode.read_text()
        gcode.unlink()
        grams = float(re.search(r"; filament used \[g\] = (.*)", text)[1])
        time = re.search(r"; estimated printing time \(normal mode\) = (.*)", text)[1]
        return grams, sum(int(part[:-1]) * MINUTES[part[-1]] for part in time.split())

    with ThreadPoolExecutor(2) as pool:
        return np.array(list(pool.map(one, paths)))
