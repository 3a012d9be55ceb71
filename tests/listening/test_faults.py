"""Real parts are broken during a real game. It must go on, say so, and recover."""

import os
import subprocess
import sys
import time

import psutil
import pytest

from tests.conftest import require
from tests.rig import wait_for

SOLO = "play labyrinthus --players Ana --bots 0 --seed 1"


def count(game, words):
    return sum(words in text for text in game.texts())


def still_plays_aloud(game, server):
    from tests.rig.sound import Recorder

    recorder = Recorder(server)
    try:
        game.send("backspace")
        recorder.wait_for_silence()
        sent = time.monotonic()
        assert game.press("t") == "Your turn."
        wait_for(lambda: len(recorder.sound_times(sent)) > 60, "speech")
    finally:
        recorder.close()
    assert game.press("c-c") == "Game saved. Goodbye."
    assert (game.wait(), b"Traceback" in game.raw) == (0, False)


@pytest.mark.parametrize("speaking", [True, False], ids=["in mid-word", "while idle"])
def test_the_sound_server_is_killed_and_comes_back(terminal, sound_server, recorder, speaking):
    game = terminal(f"{SOLO} --speech voice", sound_server)
    game.press("h" if speaking else "t")
    if speaking:
        recorder.first_sound(time.monotonic())
    else:
        recorder.wait_for_silence(1.5)
    sound_server.kill()
    assert game.press("space") == "4. No move."
    game.shows("The game goes on in text.")
    sound_server.restart()
    game.hear("Speech is back. Using the game's own voice.")
    wait_for(lambda: count(game, "4. No move.") == 2, "the missed message")
    still_plays_aloud(game, sound_server)


def test_the_sound_server_is_killed_under_speech_dispatcher(terminal, sound_server, speech_server):
    game = terminal(f"{SOLO} --speech reader", sound_server, speech_server)
    game.press("h")
    sound_server.kill()
    assert game.press("space") == "4. No move."
    game.hear("The sound device stopped working.")
    sound_server.restart()
    game.hear(" is back.")
    still_plays_aloud(game, sound_server)


def test_a_sound_device_that_comes_after_the_start_is_used(terminal, sound_server):
    sound_server.kill()
    game = terminal(SOLO, sound_server)
    game.shows("No sound device was found.")
    sound_server.restart()
    game.hear("Speech is back.")
    still_plays_aloud(game, sound_server)


def test_the_chosen_device_is_removed(terminal, sound_server, home):
    home.mkdir()
    (home / "settings.toml").write_text('device = "Other"')
    game = terminal(f"{SOLO} --speech voice", sound_server)
    game.press("h")
    sound_server.remove("other")
    game.press("w")
    game.hear("The chosen sound device isn't there, so another is used.")
    still_plays_aloud(game, sound_server)


@pytest.mark.parametrize("part", ["server", "engine"])
@pytest.mark.parametrize("fault", ["kill", "suspend"])
def test_speech_dispatcher_fails_and_comes_back(
    terminal, sound_server, speech_server, recorder, part, fault
):
    game = terminal(f"{SOLO} --speech reader --no-sounds", sound_server, speech_server)
    game.send("backspace")
    recorder.wait_for_silence()
    process = (
        speech_server.engine() if part == "engine" else psutil.Process(speech_server.process.pid)
    )
    getattr(process, fault)()
    assert game.press("space") == "4. No move."
    game.hear("Using the game's own voice.")
    assert recorder.first_sound(time.monotonic())
    if fault == "suspend":
        process.resume()
    else:
        speech_server.kill()
        speech_server.restart()
    game.hear("Speech is back. Speaking through Speech Dispatcher.")
    still_plays_aloud(game, sound_server)
    assert (speech_server.asked()[-2], count(game, "own voice")) == ("Your turn.", 1)


def test_speech_waits_while_another_program_keeps_speech_dispatcher_busy(
    terminal, sound_server, speech_server, recorder
):
    game = terminal(f"{SOLO} --speech reader --no-sounds", sound_server, speech_server)
    game.send("backspace")
    recorder.wait_for_silence()
    command = ["spd-say", "--wait", "-P", "message", "This is a long text that goes on. " * 5]
    with subprocess.Popen(command, env=os.environ | speech_server.env):
        recorder.first_sound(time.monotonic())
        assert game.press("w") == "2 pieces: waiting outside."
    ended = time.monotonic()
    recorder.wait_for_silence()
    assert len(recorder.sound_times(ended)) > 100
    assert game.texts()[-1] == speech_server.asked()[-1] == "2 pieces: waiting outside."
    still_plays_aloud(game, sound_server)


def test_the_own_engine_hangs_and_comes_back(terminal, sound_server, tmp_path):
    """The engine is a library in the game's process, so its call is held from within."""
    gate = tmp_path / "hang"
    held = (
        "import os, sys, time\n"
        "from pyttsx3.drivers import _espeak\n"
        "synthesise = _espeak.Synth\n"
        "def held(*arguments, **more):\n"
        f"    while os.path.exists({str(gate)!r}): time.sleep(0.05)\n"
        "    return synthesise(*arguments, **more)\n"
        "_espeak.Synth = held\n"
        "from labyrinthus_access import main\n"
        "sys.exit(main())"
    )
    require("espeak-ng")
    game = terminal(f"{SOLO} --speech voice", sound_server, command=(sys.executable, "-c", held))
    gate.touch()
    assert game.press("space") == "4. No move."
    game.shows("The speech output stopped answering.")
    assert game.press("w") == "2 pieces: waiting outside."
    gate.unlink()
    game.hear("Speech is back.")
    still_plays_aloud(game, sound_server)


def test_a_held_key_leaves_no_backlog_of_speech(terminal, sound_server, recorder):
    game = terminal(f"{SOLO} --speech voice", sound_server)
    for _repeat in range(30):
        game.send("w" * 20)
        time.sleep(0.02)
    wait_for(lambda: count(game, "waiting outside") == 600, "600 answers")
    start = time.monotonic()
    recorder.wait_for_silence()
    # One answer is about a second of sound, in blocks of 2 milliseconds.
    assert 100 < len(recorder.sound_times(start)) < 1500
