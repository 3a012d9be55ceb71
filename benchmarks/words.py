"""How many words a draw takes, over whole games of two players with one piece each."""

import json
import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

GAMES = 40


def count(players, verbosity, assist, folder):
    words = draws = 0
    log = Path(folder, "cues.jsonl")
    for seed in range(GAMES):
        options = [f"--players={players}", f"--verbosity={verbosity}", f"--seed={seed}"]
        options.append(f"--assist={assist}")
        command = ["play", "labyrinthus", "--pieces=1", f"--cue-log={log}", *options]
        printed = subprocess.check_output(
            [sys.executable, "-m", "labyrinthus_access", *command],
            input="\n" * 3000,
            text=True,
            env=os.environ | {"LABYRINTHUS_HOME": folder},
        )
        words += len(printed.split())
        cues = map(json.loads, log.read_text().splitlines())
        draws += sum(cue["kind"] == "earcon" and cue["text"].startswith("draw") for cue in cues)
    print(f"{assist}, {players}, {verbosity}: {words / draws:.2f} words a draw, over {draws} draws")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        for assistance, table in product(("guide", "preview"), ("Ana", "Ana,Bo")):
            for level in ("brief", "normal", "detailed"):
                count(table, level, assistance, home)
