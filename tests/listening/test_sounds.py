"""The real game on a real sound server, judged by a recording of what a player would hear."""

import math
import shutil
import signal
import sys
import time
import wave
from array import array
from itertools import groupby
from pathlib import Path

import pytest

from labyrinthus_access.assets import asset_folder
from labyrinthus_access.output.speaker import HELD_UP
from tests.rig import wait_for
from tests.rig.sound import RATE

SOLO = "play labyrinthus --players Ana --bots 0 --seed 1"


def likeness(recording, name):
    """How closely some stretch of the recording matches an earcon's wave, from 0 to 1."""
    with wave.open(str(asset_folder("sounds") / f"{name}.wav")) as file:
        earcon = array("h", file.readframes(1000))
    onset = next(at for at, sample in enumerate(recording) if sample)

    def match(start):
        part = recording[start : start + len(earcon)]
        product = sum(a * b for a, b in zip(part, earcon, strict=False))
        return product / (math.hypot(*part) * math.hypot(*earcon))

    return max(map(match, range(max(onset - 20, 0), onset + 5)))


def spoken_seconds(recorder, since):
    times = recorder.sound_times(since)
    return times[-1] - times[0]


def hush(game, recorder):
    game.send("backspace")
    recorder.wait_for_silence()


def recorded(game, recorder, key):
    hush(game, recorder)
    sent = game.send(key)
    recorder.first_sound(sent)
    recorder.wait_for_silence()
    return recorder.channels(sent)


@pytest.mark.usefixtures("deep_buffer")
def test_a_draw_is_an_earcon_and_then_speech(terminal, sound_server, recorder):
    game = terminal(f"{SOLO} --speech voice", sound_server)
    left, right = recorded(game, recorder, "space")
    assert game.texts()[-1] == "4. No move."
    assert likeness(left, "draw-die") > 0.95 > 0.6 > likeness(left, "draw-doubles")
    after_earcon = left[next(at for at, sample in enumerate(left) if sample) + 4000 :]
    assert sum(abs(sample) > 1000 for sample in after_earcon) > 3000
    assert max(map(abs, left + right)) < 32767


def draw_sounds_like(home, samples):
    with_settings(home, 'sound_pack = "steady"\nchannels = "mono"')
    (pack := home / "sounds" / "steady").mkdir(parents=True)
    with wave.open(str(pack / "draw-die.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", samples))


def draw_held_up(game, recorder, seconds):
    """What is heard of a draw, when the game stands still for a while during its earcon."""
    hush(game, recorder)
    sent = game.send("space")
    recorder.first_sound(sent)
    game.process.kill(signal.SIGSTOP)
    time.sleep(seconds)
    game.process.kill(signal.SIGCONT)
    recorder.wait_for_silence(1)
    return recorder.channels(sent)[0]


@pytest.mark.usefixtures("deep_buffer")
def test_a_deep_buffer_keeps_a_sound_whole_while_the_game_is_held_up(
    terminal, sound_server, recorder, home
):
    draw_sounds_like(home, [4000] * (RATE // 2))
    heard = draw_held_up(terminal(f"{SOLO} --speech text", sound_server), recorder, 0.04)
    runs = [len(list(run)) for sounds, run in groupby(heard, bool) if sounds]
    assert runs[0] == pytest.approx(RATE // 2, abs=10)


def test_a_screen_reader_waits_for_an_earcon_that_is_held_up(
    terminal, sound_server, speech_server, recorder, home
):
    draw_sounds_like(home, [20_000] * (RATE * 9 // 10) + [0] * (RATE // 10))
    game = terminal(f"{SOLO} --speech reader", sound_server, speech_server)
    heard = draw_held_up(game, recorder, HELD_UP + 0.3)
    # The earcon is one steady level above zero, so whatever dips below is speech.
    speech = next(at for at, sample in enumerate(heard) if sample < -1000)
    level = max(heard[: RATE // 2])
    assert heard[:speech].count(level) > RATE * 0.8
    assert heard[speech:].count(level) < 20


@pytest.mark.usefixtures("deep_buffer")
def test_an_earcon_comes_from_its_side_of_the_board(terminal, sound_server, recorder):
    game = terminal(f"{SOLO} --speech text", sound_server)
    balance = []
    for key in ("e", "j"):
        left, right = recorded(game, recorder, key)
        balance.append(math.hypot(*left) / math.hypot(*right))
    assert balance[0] > 3
    assert balance[1] < 1 / 3


@pytest.mark.usefixtures("deep_buffer")
def test_a_push_is_heard_to_travel_in_its_direction(terminal, sound_server, recorder):
    game = terminal("play shifting --seed 1 --speech text --assist none", sound_server)
    balances = {}
    for key in ("up", "up"):
        hush(game, recorder)
        sent = game.send(key)
        recorder.first_sound(sent)
        recorder.wait_for_silence(0.2)
        left, right = recorder.channels(sent)
        heard = [at for at, pair in enumerate(zip(left, right, strict=True)) if any(pair)]
        ends = (slice(heard[0], heard[0] + 900), slice(heard[-1] - 900, heard[-1]))
        balances[game.texts()[-1]] = [
            math.hypot(*left[end]) > 2 * math.hypot(*right[end]) for end in ends
        ]
    assert balances == {
        "Line 6 left. 12 of 12.": [False, True],
        "Line 6 right. 11 of 12.": [True, False],
    }


@pytest.mark.parametrize("speech", ["voice", "reader"])
def test_a_key_silences_long_speech(terminal, sound_server, recorder, request, speech):
    servers = [sound_server]
    if speech == "reader":
        servers.append(request.getfixturevalue("speech_server"))
    game = terminal(f"{SOLO} --speech {speech} --no-sounds", *servers)
    recorder.first_sound(game.launched)
    hush(game, recorder)
    sent = game.send("h")
    recorder.first_sound(sent)
    wait_for(lambda: spoken_seconds(recorder, sent) > 1, "a second of speech")
    game.send("backspace")
    recorder.wait_for_silence(1)
    # Uncut, the help takes over twenty seconds.
    assert spoken_seconds(recorder, sent) < 3
    sent = game.send("w")
    assert recorder.first_sound(sent)
    assert (b"outside" in game.raw or b"Labyrinthus" in game.raw) == (speech == "voice")


def test_speech_dispatcher_paces_the_bots(terminal, sound_server, speech_server, recorder):
    game = terminal(
        "play labyrinthus --seed 1 --speech reader --no-sounds", sound_server, speech_server
    )
    hush(game, recorder)
    sent = game.send("space")
    game.hear("Bolt, 4.")
    bot = next(cue for cue in game.cues if cue["text"].startswith("Bolt, 4."))
    assert len([moment for moment in recorder.sound_times(sent) if moment < bot["at"]]) > 100


def test_the_packaged_engine_speaks_where_the_system_has_none(terminal, sound_server, recorder):
    pytest.importorskip("espeakng_loader")
    hide_system_engine = (
        "import ctypes, sys\n"
        "load = ctypes.cdll.LoadLibrary\n"
        "def only_packaged(name):\n"
        "    if 'espeakng_loader' not in open('/proc/self/maps').read(): raise OSError(name)\n"
        "    return load(name)\n"
        "ctypes.cdll.LoadLibrary = only_packaged\n"
        "from labyrinthus_access import main\n"
        "sys.exit(main())"
    )
    command = (sys.executable, "-c", hide_system_engine)
    game = terminal(f"{SOLO} --speech voice --no-sounds", sound_server, command=command)
    recorder.first_sound(game.launched)
    wait_for(lambda: spoken_seconds(recorder, game.launched) > 1, "a second of speech")
    maps = Path(f"/proc/{game.process.pid}/maps").read_text().splitlines()
    assert {"espeakng_loader" in line for line in maps if "libespeak-ng" in line} == {True}


def test_a_mistake_on_the_command_line_is_spoken(terminal, sound_server, recorder):
    game = terminal("plya", sound_server, keys=False)
    assert game.wait() == 2
    assert b"Did you mean play?" in game.raw
    assert spoken_seconds(recorder, game.launched) > 1


def test_the_doctor_finds_what_works(run, sound_server, speech_server, monkeypatch):
    for name, value in (sound_server.env | speech_server.env).items():
        monkeypatch.setenv(name, value)
    assert run("doctor").lines[:3] == [
        "Sound: works, through PulseAudio.",
        "The game's own voice: works, through eSpeak NG.",
        "Screen reader: works, through Speech Dispatcher.",
    ]


def with_settings(home, text):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(text)


@pytest.mark.parametrize(
    ("channels", "least", "most"), [("mono", 0.99, 1.01), ("swapped", 0, 0.33)]
)
def test_left_and_right_follow_the_setting(
    terminal, sound_server, recorder, home, channels, least, most
):
    with_settings(home, f'channels = "{channels}"')
    left, right = recorded(terminal(f"{SOLO} --speech text", sound_server), recorder, "e")
    assert least < math.hypot(*left) / math.hypot(*right) < most


@pytest.mark.usefixtures("deep_buffer")
def test_a_sound_pack_replaces_the_sounds_that_it_has(terminal, sound_server, recorder, home):
    with_settings(home, 'sound_pack = "MINE"')
    (pack := home / "sounds" / "Mine").mkdir(parents=True)
    shutil.copy(asset_folder("sounds") / "win.wav", pack / "Draw-Die.WAV")
    (pack / "refuse.wav").write_text("no sound")
    game = terminal(f"{SOLO} --speech text", sound_server)
    assert likeness(recorded(game, recorder, "space")[0], "win") > 0.95
    assert likeness(recorded(game, recorder, "q")[0], "refuse") > 0.95


def test_speech_has_a_volume_of_its_own(terminal, sound_server, recorder, home):
    peaks = []
    for percent in (100, 50):
        with_settings(home, f"speech_volume = {percent}")
        game = terminal(f"{SOLO} --speech voice --no-sounds", sound_server)
        peaks.append(max(recorded(game, recorder, "t")[0]))
    assert 0.45 < peaks[1] / peaks[0] < 0.55


def test_another_sound_device_is_used_at_once(terminal, sound_server, recorder):
    game = terminal(f"{SOLO} --speech voice", sound_server)
    for key in ("escape", "s", "enter", "v", "v", "v", "enter", "s"):
        told = game.press(key)
    assert told.startswith("Sound device: default.")
    assert [game.press(key) for key in ("enter", "o")][1].startswith("Other.")
    assert game.press("enter").startswith("Press Enter to keep this.")
    recorder.wait_for_silence(0.3)
    start = time.monotonic()
    assert game.press("escape") == "Changed back."
    assert recorder.first_sound(start)
