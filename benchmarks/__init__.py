"""Benchmarks. Each runs from the project's root, such as ``python -m benchmarks.latency``."""

import subprocess
import sys
import time

COLD_PUZZLE = """
import time
from labyrinthus_access.games.registry import GAMES
start = time.process_time()
GAMES[{game!r}].challenges().puzzle({level}, {seed})
print(time.process_time() - start)
"""


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def cpu_time(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def cold_puzzle_time(game, level, seed):
    """The processor's seconds for a puzzle in a new process, imports and tables included."""
    script = COLD_PUZZLE.format(game=game, level=level, seed=seed)
    return float(subprocess.check_output([sys.executable, "-c", script]))


def report(name, seconds):
    """Print a row of milliseconds: the median, the 95th and 99th percentiles, and the worst."""
    ordered = sorted(seconds)
    at = {"median": 0.5, "p95": 0.95, "p99": 0.99, "worst": 1}
    figures = (
        f"{label} {1000 * ordered[min(len(ordered) - 1, int(part * len(ordered)))]:.2f}"
        for label, part in at.items()
    )
    print(f"{name}: {', '.join(figures)} ms, over {len(ordered)}", flush=True)


def simulate(arguments):
    command = [sys.executable, "-m", "labyrinthus_access", "simulate", *arguments.split()]
    start = time.perf_counter()
    done = subprocess.run([*command, "--seed=1"], capture_output=True, text=True, check=True)
    print(f"{arguments}: {done.stdout.strip()} in {time.perf_counter() - start:.1f} s", flush=True)
