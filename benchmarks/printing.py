"""How long the ``print`` command takes, from launch to exit, and its peak memory."""

import compileall
import os
import subprocess
import sys
import tempfile
import time

from labyrinthus_access.tactile.formats import FORMATS

from . import report

ROUNDS = 5


def measure(name, folder):
    command = ["print", "labyrinthus", "--format", name, "--force", "-o", f"{folder}/{name}"]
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
    report(f"{name}, {kilobytes * 1024 / 1e6:.0f} MB", seconds)


if __name__ == "__main__":
    compileall.compile_dir("labyrinthus_access", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        for format_name in FORMATS:
            measure(format_name, scratch)
