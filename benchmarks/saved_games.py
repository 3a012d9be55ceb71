"""How long the list of saved games takes to open, with 2,000 named saves and 2,000 other games."""

import contextlib
import io
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from labyrinthus_access import main
from labyrinthus_access.narration.controls import KEYS, LINES
from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.terminal.frame import frame
from tests.rig.player import Player

COUNT = 2000


def fill(home):
    """Copies of games of all three kinds, each 50 inputs long."""
    os.environ["LABYRINTHUS_HOME"] = str(home)
    for game in ("labyrinthus", "shifting", "doolhof"):
        sys.stdin = io.StringIO("\n" * 50)
        with contextlib.redirect_stdout(io.StringIO()):
            main(["play", game, "--seed", "1"])
    games = Profile(home).saves.recent()
    (home / "saves").mkdir()
    for number in range(COUNT):
        for path in (f"saves/save-{number}.jsonl", f"games/{number}.jsonl"):
            shutil.copy(games[number % len(games)], home / path)


def milliseconds(player, action):
    start = time.perf_counter()
    action()
    if player.shell.controls.browses:
        frame(player.shell, 80, 24)
    return (time.perf_counter() - start) * 1000


def rounds(home):
    player, typist = Player(Profile(home), KEYS), Player(Profile(home), LINES)
    player.menu(), typist.menu()
    player.find("Saved games")
    yield "Open the list", milliseconds(player, lambda: player.press("enter"))
    yield "Move in it", milliseconds(player, lambda: player.press("end"))
    yield "Open the list of all games", milliseconds(player, lambda: player.press("enter"))
    yield "The whole list, in line mode", milliseconds(typist, lambda: typist.enter("saved"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder))
        runs = [dict(rounds(Path(folder))) for _run in range(10)]
    for what in runs[0]:
        times = [run[what] for run in runs]
        print(f"{what}: median {statistics.median(times):.0f}, slowest {max(times):.0f}")
