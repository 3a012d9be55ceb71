"""A player's name is only ever a name."""

import json
import time
from itertools import pairwise

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.storage.saves import Saves

NAMES = [
    "{name} {0} %s {",
    "../../x\\y/",
    "-Ana",
    "--lang",
    "\x1b[2J\x07Bo\x9b",
    "<b>&amp;</b>",
    "$(id) `id` \"'",
]
MARKUP = ['<break time="9s"/>Ana', "[[_:_:_:_:_:_:]]Ana", "\x0110S\x010AAna"]


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("game", GAMES)
def test_a_name_is_played_saved_replayed_and_recorded_as_it_is(run, home, tmp_path, game, name):
    shown = name if name.isprintable() else "[2J Bo"
    given = [f"--players={name}"] if name.startswith("--") else ["--players", name]
    short = {"labyrinthus": "--pieces=1", "shifting": "--cards=1", "doolhof": "--board=small"}[game]
    played = run(["play", game, *given, "--seed", "2", short], f"save {name}\nscore\n" + "\n" * 900)
    assert (played.status, played.lines[0].endswith(f". {shown} and Bolt.")) == (0, True)
    assert (
        json.loads(Saves(home).find(None).read_text().split("\n")[0])["seats"][0]["name"] == shown
    )
    resume = ["resume", "--"] if name.startswith("--") else ["resume"]
    assert run([*resume, name]).status == 0
    assert f". {shown}: " in run("records").text
    assert shown in run("replay", "\n" * 5).text
    assert played.text.replace("\n", "").isprintable()
    assert {path.parent for path in tmp_path.rglob("*.jsonl")} == {
        home,
        home / "games",
        home / "saves",
    }


def test_a_name_sends_the_screen_no_code(terminal, home):
    home.mkdir()
    (home / "settings.toml").write_text('board = "on"')
    game = terminal("play doolhof --speech text --players \x1b]0;x\x07<b>{0}")
    game.shows("]0;x <b>{0}: minus 5")
    assert b"\x1b]0;x" not in game.raw


@pytest.mark.parametrize("speech", ["voice", "reader"])
def test_speech_markup_in_a_name_is_spoken_and_not_obeyed(
    terminal, sound_server, speech_server, recorder, speech
):
    for name in MARKUP:
        arguments = [
            "play",
            "doolhof",
            "--players",
            f"{name},Bo",
            "--speech",
            speech,
            "--no-sounds",
        ]
        game = terminal(arguments, sound_server, speech_server)
        game.send("backspace")
        recorder.wait_for_silence()
        sent = time.monotonic()
        assert game.press("t").endswith("Ana's turn.")
        recorder.first_sound(sent)
        recorder.wait_for_silence()
        left = recorder.channels(sent)[0]
        heard = [at for at, sample in enumerate(left) if abs(sample) > 1000]
        # Obeyed, each would leave a long silence, or nothing but "Ana's turn".
        assert max(b - a for a, b in pairwise(heard)) < 22050 * 0.6, name
        assert heard[-1] - heard[0] > 22050 * 1.0, name
        game.close()
