"""How often the real game's sound breaks up, alone and beside busy programs."""

import os
import subprocess
import sys
import tempfile
import time
import wave
from array import array
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import groupby
from pathlib import Path

import psutil

from labyrinthus_access.assets import asset_folder
from tests.rig.sound import RATE, Recorder, SoundServer
from tests.rig.terminal import Terminal

GAMES = ("labyrinthus", "shifting", "doolhof")
KEYS = 30
OTHER_WORK = """
import random, time
while True:
    end = time.monotonic() + random.uniform(0, 0.05)
    while time.monotonic() < end:
        pass
    time.sleep(random.uniform(0, 0.02))
"""


def steady_sounds(home: Path) -> None:
    """Makes each earcon a level that never touches zero, so that any silence in it is a dropout."""
    (pack := home / "sounds" / "steady").mkdir(parents=True)
    for sound in asset_folder("sounds").glob("*.wav"):
        with wave.open(str(pack / sound.name), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", [4000] * (RATE // 2)))
    (home / "settings.toml").write_text('sound_pack = "steady"\nchannels = "mono"')


@contextmanager
def other_programs(count: int) -> Iterator[None]:
    with ExitStack() as programs:
        for _ in range(count):
            program = subprocess.Popen([sys.executable, "-c", OTHER_WORK])
            programs.callback(programs.enter_context(program).kill)
        yield


def dropouts(samples: Sequence[int]) -> int:
    """Speech on top of the level may cross zero, but doesn't stay there."""
    return sum(not sounding and len(list(run)) > 3 for sounding, run in groupby(samples, bool))


def play(game: str, sound: dict[str, str], recorder: Recorder) -> Iterator[int]:
    """The dropouts in the first sound after each key, while the game answers and its bot thinks."""
    with tempfile.TemporaryDirectory() as home:
        steady_sounds(Path(home))
        env = sound | {"LABYRINTHUS_HOME": home, "BRLAPI_HOST": ":no-display"}
        options = ["--speech=voice", "--assist=guide", "--bot-level=strong", "--seed=1"]
        with closing(Terminal(["play", game, *options], home, env)) as terminal:
            terminal.ready()
            for _ in range(KEYS):
                terminal.send("backspace")
                recorder.wait_for_silence(0.1)
                sent = terminal.send("space")
                time.sleep(0.6)
                left = recorder.channels(sent)[0]
                start = next((at for at, sample in enumerate(left) if sample), 0)
                # Words may come first, even a bot's from before the key, and they have silences.
                if min(left[start : start + 10]) > 500:
                    yield dropouts(left[start : start + RATE * 2 // 5])


def main() -> None:
    crowd = 2 * len(os.sched_getaffinity(0))
    with closing(SoundServer()) as server, closing(Recorder(server)) as recorder:
        for busy, asked in ((0, {}), (crowd, {}), (crowd, {"PULSE_LATENCY_MSEC": "100"})):
            stolen, sound = psutil.cpu_times().steal, server.env | asked
            with other_programs(busy):
                counts = [count for game in GAMES for count in play(game, sound, recorder)]
            print(
                f"beside {busy} busy programs, with {asked or 'the default buffer'}: "
                f"{sum(map(bool, counts))} of {len(counts)} sounds broke up, "
                f"with {sum(counts)} dropouts. "
                f"The host took {psutil.cpu_times().steal - stolen:.1f} s.",
                flush=True,
            )


if __name__ == "__main__":
    main()
