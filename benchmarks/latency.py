"""How quickly the real game answers, in a pseudo-terminal, by a recording of the sound server."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

import psutil

from labyrinthus_access.narration.language import LANGUAGES
from tests.rig import wait_for
from tests.rig.sound import Recorder, SoundServer, SpeechServer
from tests.rig.terminal import Terminal

from . import report

PLAY = ["play", "labyrinthus", "--speech", "voice"]
SHIFTING = ["play", "shifting", "--speech", "voice"]
DOOLHOF = ["play", "doolhof", "--speech", "voice", "--assist", "guide"]
ROUNDS = 20
SENTENCE = "Get all your pieces out of the maze first."
PLAYING_KEYS = ["space"] * 6 + [*"wnstvpmilx,!", "down", "up"]
SHIFTING_KEYS = ["space"] * 3 + [*"wnayjdrl!", "down", "down", "down", "up", "right", "tab"]
DOOLHOF_KEYS = ["space"] * 6 + [*"wnstvpmilxy,!", "f5", "down", "up"]


def key_to_cue(launch, name, arguments, keys, games=5):
    """Whole games against a strong bot, with questions between the moves."""
    rng, delays, peak = Random(1), [], 0
    for seed in range(games):
        with closing(launch(*arguments, "--bot-level=strong", f"--seed={seed}")) as game:
            game.ready()
            time.sleep(1)
            while not any("rematch" in text for text in game.texts()[-6:]):
                start = len(game.cues)
                sent = game.send(rng.choice(keys))
                time.sleep(0.06)
                cue = wait_for(lambda: game.answer(start, ("speech", "earcon")), "a cue")  # noqa: B023
                delays.append(cue["at"] - sent)
            peak = max(peak, psutil.Process(game.process.pid).memory_info().rss)
    report(f"key to cue, {name}", delays)
    print(f"memory at the end of a game: {peak / 1e6:.1f} MB")


def sound_and_silence(name, recorder, speak, stop, rounds):
    starts, stops = [], []
    for _ in range(rounds):
        recorder.wait_for_silence(0.3)
        # Some keys find the sound device still running, and some must start it.
        time.sleep(len(starts) % 2 * 0.8)
        sent = speak()
        starts.append(recorder.first_sound(sent) - sent)
        time.sleep(0.3)
        wait_for(lambda: recorder.sound_times(time.monotonic() - 0.004), "the middle of a word")
        sent = stop()
        stops.append(recorder.wait_for_silence(0.5) - sent)
    report(f"{name}, key to sound", starts)
    report(f"{name}, key to silence", stops)


def own_voice(launch, recorder):
    with closing(launch(*PLAY, "--seed=1")) as game:
        game.ready().send("backspace")
        sound_and_silence(
            "the game", recorder, lambda: game.send("h"), lambda: game.send("backspace"), ROUNDS
        )
        recorder.wait_for_silence(2)
        process = psutil.Process(game.process.pid)
        before = sum(process.cpu_times()[:2])
        time.sleep(10)
        print(f"processor time in 10 idle seconds: {sum(process.cpu_times()[:2]) - before:.2f} s")


def bare_pyttsx3(recorder, env):
    """It sometimes never starts to speak. It is then started afresh, and the round repeated."""
    command, peers = [sys.executable, "-m", "benchmarks.bare_pyttsx3"], []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with ExitStack() as stack:

        def send(line):
            moment = time.monotonic()
            peers[-1].stdin.write(f"{line}\n".encode())
            return moment

        def speak():
            for _attempt in range(5):
                if peers:
                    sent = send(SENTENCE)
                    with suppress(AssertionError):
                        wait_for(partial(recorder.sound_times, sent), "pyttsx3", timeout=2)
                        return sent
                peer = subprocess.Popen(command, env=os.environ | env, **pipes)
                peers.append(stack.enter_context(peer))
                stack.callback(peer.kill)
                peer.stdout.readline()
            raise AssertionError("pyttsx3 doesn't speak")

        sound_and_silence("bare pyttsx3", recorder, speak, partial(send, ""), ROUNDS)
    print(f"bare pyttsx3 fell silent {len(peers) - 1} times")


def dispatcher(launch_with, recorder, server):
    """The game, and then the peer, through one Speech Dispatcher."""
    with closing(SpeechServer(server)) as speech:
        with closing(launch_with(speech.env, "play", "labyrinthus", "--speech=reader")) as game:
            game.ready().send("backspace")
            speak, stop = partial(game.send, "h"), partial(game.send, "backspace")
            sound_and_silence("through Speech Dispatcher", recorder, speak, stop, ROUNDS)

        def spd_say(*arguments):
            moment = time.monotonic()
            subprocess.run(["spd-say", *arguments], env=os.environ | speech.env, check=True)
            return moment

        speak, stop = partial(spd_say, SENTENCE), partial(spd_say, "--cancel")
        sound_and_silence("spd-say", recorder, speak, stop, ROUNDS)


def first_word(launch, recorder):
    starts = {"the menu": [], "play": PLAY, "Shifting Maze": SHIFTING, "Doolhof": DOOLHOF}
    for name, arguments in starts.items():
        delays = []
        for _ in range(10):
            recorder.wait_for_silence(0.3)
            with closing(launch(*arguments, "--no-sounds")) as game:
                delays.append(recorder.first_sound(game.launched) - game.launched)
        report(f"launch to first word, {name}", delays)


def first_word_by_language(server, recorder):
    """At the very first launch, and with a settings file, in the system's language."""
    for language, known in product(LANGUAGES, (False, True)):
        delays = []
        for _ in range(10):
            recorder.wait_for_silence(0.3)
            with tempfile.TemporaryDirectory() as folder:
                if known:
                    Path(folder, "settings.toml").write_text('rate = 220\n[keys]\nwhere = "f12"')
                env = server.env | {"LABYRINTHUS_HOME": folder, "LANGUAGE": language}
                with closing(Terminal(["--no-sounds"], folder, env)) as game:
                    delays.append(recorder.first_sound(game.launched) - game.launched)
        report(f"launch to first word, {language}, {'menu' if known else 'set-up'}", delays)


def main():
    # An installed package is compiled too.
    compileall.compile_dir("labyrinthus_access", quiet=1)
    with tempfile.TemporaryDirectory() as folder, closing(SoundServer()) as server:

        def launch_with(env, *arguments):
            own = {"LABYRINTHUS_HOME": folder, "BRLAPI_HOST": ":no-display", "LANGUAGE": "en"}
            return Terminal(arguments, folder, server.env | own | env)

        launch = partial(launch_with, {})

        parts = sys.argv[1:] or ("cues", "launch", "sound")
        if "cues" in parts:
            key_to_cue(launch, "Labyrinthus", [*PLAY, "--pieces=3"], PLAYING_KEYS)
            key_to_cue(launch, "Shifting Maze", SHIFTING, SHIFTING_KEYS)
            key_to_cue(launch, "Doolhof", DOOLHOF, DOOLHOF_KEYS, games=20)
        with closing(Recorder(server)) as recorder:
            if "launch" in parts:
                first_word(launch, recorder)
                first_word_by_language(server, recorder)
            if "sound" in parts:
                bare_pyttsx3(recorder, server.env)
                own_voice(launch, recorder)
                dispatcher(launch_with, recorder, server)


if __name__ == "__main__":
    main()
