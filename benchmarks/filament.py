"""What each 3D set takes by PrusaSlicer, and the rates by which the game reckons it without."""

import tempfile
from pathlib import Path

import numpy as np
import trimesh
from scipy.optimize import nnls

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.tactile.filament import cost_of, measures
from tests.tactile.meshes import sliced
from tests.tactile.sets import make


def models(game, folder):
    files = make(game.set_up({}, 2).print_set(), "stl").content
    for name, data in files.items():
        if name.endswith(".stl"):
            (folder / name).write_bytes(data)
            yield folder / name


if __name__ == "__main__":
    features, costs = [], []
    for game_name, one_game in GAMES.items():
        with tempfile.TemporaryDirectory() as scratch:
            paths = list(models(one_game, Path(scratch)))
            meshes = [trimesh.load_mesh(path).triangles for path in paths]
            real, reckoned = sliced(paths, Path(scratch)), np.array(list(map(cost_of, meshes)))
        (grams, minutes), (our_grams, our_minutes) = real.sum(axis=0), reckoned.sum(axis=0)
        worst = np.abs(reckoned / real - 1).max(axis=0)
        print(
            f"{game_name}: {grams:.0f} g and {minutes / 60:.1f} h by the slicer, reckoned as "
            f"{our_grams:.0f} g and {our_minutes / 60:.1f} h. The worst model is off by "
            f"{worst[0]:.0%} in grams and {worst[1]:.0%} in time."
        )
        features += map(measures, meshes)
        costs += list(real)
    for name, wanted in zip(("GRAMS", "MINUTES"), np.array(costs).T, strict=True):
        # The weights keep the large models from deciding the rates alone.
        weights = 1 / np.sqrt(wanted)
        rates, _residue = nnls(np.array(features) * weights[:, None], wanted * weights)
        print(f"The best fit is {name} = ({', '.join(f'{rate:.3g}' for rate in rates)})")
