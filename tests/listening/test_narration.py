"""The last turns of each game, through each output, judged by a recording."""

import os
import subprocess
import time
import wave
from array import array
from itertools import pairwise, zip_longest

import pytest

from labyrinthus_access.assets import asset_folder
from labyrinthus_access.output.own_voice import EspeakVoice, tightened
from labyrinthus_access.output.pronunciation import for_espeak, speakable
from labyrinthus_access.output.voice import Preferences
from labyrinthus_access.storage.files import home_folder
from labyrinthus_access.storage.saves import Saves
from tests.conftest import require
from tests.rig import wait_for
from tests.rig.matching import first_match, speech_faults
from tests.rig.tables import load_table

RATE = 400
LAST_ACTIONS = int(os.environ.get("LABYRINTHUS_LISTEN", "4"))
GAMES = {
    "labyrinthus": "--pieces 1 --seed 2",
    "shifting": "--cards 1 --seed 2",
    "doolhof": "--board small --seed 2",
}


def rendered(text):
    require("espeak-ng")
    return tightened(
        EspeakVoice(Preferences(rate=RATE), None).render(speakable(for_espeak(text))), RATE
    )


@pytest.fixture(params=GAMES)
def ending(request, run, home):
    """A saved game with its last actions still to come."""
    run(f"play {request.param} --players Ana {GAMES[request.param]}", "\n" * 2000)
    path = Saves(home).find(None)
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(lines[: max(2, len(lines) - LAST_ACTIONS)]))
    (home / "settings.toml").write_text(f"rate = {RATE}\nvolume = 100")


def heard_out(terminal, recorder, arguments, *servers):
    """Play to the end, and never cut the voice. Returns the game and both channels."""
    game = terminal(f"resume {arguments}", *servers)
    saves = Saves(home_folder())
    while True:
        count = -1
        wait_for(
            lambda: not load_table(saves.find(None), saves).match.bot_to_act, "the bots", timeout=60
        )
        while count != len(game.cues):
            count = len(game.cues)
            recorder.wait_for_silence(0.6 if "text" not in arguments else 2)
        if any("rematch" in text for text in game.texts()):
            return game, recorder.channels(game.launched)
        game.press("enter")


@pytest.mark.usefixtures("deep_buffer")
def test_the_own_voice_says_each_message_once_in_order_and_alone(
    ending, terminal, sound_server, recorder
):
    game, (left, _right) = heard_out(terminal, recorder, "--speech voice --no-sounds", sound_server)
    assert len(game.texts()) > 4
    assert speech_faults(left, [(text, rendered(text)) for text in game.texts()]) == []


@pytest.mark.usefixtures("deep_buffer")
def test_so_does_speech_dispatcher(ending, terminal, sound_server, speech_server, recorder):
    def said_alone(text):
        start = time.monotonic()
        rate = str((RATE - 200) * 2 // 5)
        command = ["spd-say", "--wait", "-l", "en", "-r", rate, "--", for_espeak(text)]
        subprocess.run(command, env=os.environ | speech_server.env, check=True)
        recorder.wait_for_silence(0.1)
        return recorder.channels(start)[0]

    arguments = "--speech reader --no-sounds"
    game, (left, _right) = heard_out(terminal, recorder, arguments, sound_server, speech_server)
    assert speech_server.asked() == list(map(for_espeak, game.texts()))
    assert speech_faults(left, [(text, said_alone(text)) for text in game.texts()]) == []


@pytest.mark.parametrize("speech", ["voice", "reader"])
def test_speech_and_sounds_at_full_volume_never_clip(
    ending, terminal, sound_server, speech_server, recorder, speech
):
    _game, (left, right) = heard_out(
        terminal, recorder, f"--speech {speech}", sound_server, speech_server
    )
    assert max(left) > 10_000
    # Speech Dispatcher's own peaks touch full scale. A wave that is clipped stays there.
    assert not any(min(abs(a), abs(b)) >= 32767 for a, b in pairwise(left + right))


@pytest.mark.usefixtures("deep_buffer")
def test_in_text_the_sounds_come_in_the_order_of_their_cues(
    ending, terminal, sound_server, recorder
):
    game, (left, right) = heard_out(terminal, recorder, "--speech text", sound_server)
    both, at = [a + b for a, b in zip(left, right, strict=True)], 0
    # The others change their pitch with their square.
    steady = [
        name
        for name in game.texts("earcon")
        if name.startswith(("draw", "turn", "win", "lose", "choice", "menu"))
    ]
    assert len(steady) > 1
    for name in steady:
        with wave.open(str(asset_folder("sounds") / f"{name}.wav")) as file:
            at = first_match(both, array("h", file.readframes(1500)), at + 500 * bool(at))
        assert at is not None, (name, steady)
    assert game.raw.decode().splitlines() == game.texts()
    assert max(map(abs, left + right)) < 32767


def test_the_rig_hears_a_swap_a_repeat_a_gap_and_an_overlap():
    texts = ("Bolt, 6. Up to level 2.", "Your turn.", "4. No move.")
    one, two, three = (list(rendered(text)) + [0] * 4000 for text in texts)
    references = [(text, rendered(text)) for text in texts]
    together = [a + b for a, b in zip_longest(one, [0] * (len(one) // 2) + two, fillvalue=0)]
    assert speech_faults(one + two + three, references) == []
    for wrong in (
        two + one + three,
        one + two + two + three,
        one + two + three + three,
        one + three,
        together + three,
    ):
        assert speech_faults(wrong, references)
