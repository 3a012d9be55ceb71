"""How long the ``print`` command takes, from launch to exit, and its peak memory."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from itertools import product

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.tactile.order import FORMATS

from . import report

ROUNDS = 5


def measure(game, name, folder):
    command = ["print", game, "--format", name, "--force", "-o", f"{folder}/{game}-{name}"]
    seconds, kilobytes = [], 0
    for _ in range(ROUNDS):
        start = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-m", "labyrinthus_access", *command],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as process:
            _pid, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        seconds.append(time.perf_counter() - start)
        kilobytes = max(kilobytes, usage.ru_maxrss)
    report(f"{game}, {name}, {kilobytes * 1024 / 1e6:.0f} MB", seconds)


if __name__ == "__main__":
    compileall.compile_dir("labyrinthus_access", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        for game_name, format_name in product(GAMES, FORMATS):
            measure(game_name, format_name, scratch)
