"""The real program, with a failing disk, a second run, a flood of input or a bug."""

import os
import shutil
import sys
import time
from random import Random

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.storage.saves import Saves
from tests.conftest import require
from tests.rig import wait_for
from tests.rig.monkey import kill_at_random
from tests.rig.tables import load_table

SOLO = "play labyrinthus --players Ana --bots 0 --seed 1 --speech text --no-sounds"


def saved(home):
    tables = (load_table(path, Saves(home)) for path in Saves(home).recent())
    return [len(table.match.actions) for table in tables]


def test_the_disk_fills_and_is_cleared(terminal, home):
    require("prlimit")
    import resource

    game = terminal(SOLO)
    game.press("space")
    room = Saves(home).find(None).stat().st_size + 5
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (room, -1))
    assert game.exchange("space").endswith("You can play on.")
    assert game.exchange("space") == "5. No move."
    assert load_table(Saves(home).find(None), Saves(home)).saving.notices == []
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
    assert game.exchange("space").endswith("Saving works again.")
    assert saved(home) == [4]
    assert list(home.rglob("*.partial")) == []


def test_the_home_folder_is_read_only(terminal, home):
    require("setpriv")
    home.mkdir(mode=0o555)
    command = (sys.executable, "-m", "labyrinthus_access")
    if os.getuid() == 0:
        # Without this right, the modes of files bind root too.
        command = ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-all", *command)
    game = terminal(SOLO, command=command)
    game.hear("The game can't be saved: Permission denied. You can play on.")
    assert game.press("space") == "4. No move."
    assert game.exchange("+").endswith("That can't be remembered: Permission denied.")
    home.chmod(0o755)
    assert game.press("c-c") == "Game saved. Goodbye."
    assert saved(home) == [1]


def test_two_runs_of_one_game_both_speak_and_neither_spoils_the_other(terminal, sound_server, home):
    first = terminal(SOLO.replace("text", "voice"), sound_server)
    first.press("space")
    second = terminal("resume --speech voice", sound_server)
    for game, key in (
        (first, "space"),
        (second, "space"),
        (second, "space"),
        (first, "+"),
        (second, "f2"),
    ):
        game.exchange(key)
    assert sorted(saved(home)) == [2, 3]
    assert (
        home / "settings.toml"
    ).read_text() == 'format = 1\nrate = 220\nverbosity = "detailed"\n'
    assert not any("text" in text for text in first.texts() + second.texts())


def test_a_second_run_that_leaves_the_file_at_the_same_size_is_noticed(player, home):
    player.play(bots=0, pieces=None)
    player.will_draw(2, 4)
    player.press("space")
    path = Saves(home).find(None)
    other = path.read_text().replace('["draw", 2]', '["draw", 1]')
    path.write_text(other)
    os.utime(path, (1, 1))
    player.press("space")
    assert (path.read_text(), sorted(saved(home))) == (other, [1, 2])


@pytest.mark.parametrize("marked", [True, False], ids=["marked by the terminal", "as bare keys"])
def test_a_pasted_megabyte_does_nothing(terminal, home, marked):
    game = terminal(SOLO)
    text = "Undo it all: quickly, and then jump over the lazy dog.\r" * 19_000
    data = (f"\x1b[200~{text}\x1b[201~" if marked else text).encode()
    while data:
        data = data[os.write(game.process.child_fd, data[:65536]) :]
    game.hear("Pasted text does nothing here.")

    def answers():
        game.send("t")
        time.sleep(0.5)
        return "Your turn." in game.texts()

    wait_for(answers, "keys to work again")
    assert set(game.texts()[2:]) == {"Pasted text does nothing here. Space draws.", "Your turn."}
    assert saved(home) == [0]


@pytest.mark.parametrize(
    "broken", ["core.match.Match.undo", "core.match.Match.bot_action", "terminal.frame.Viewport"]
)
def test_a_bug_is_spoken_and_logged_and_the_game_goes_on(terminal, home, broken):
    home.mkdir()
    (home / "settings.toml").write_text('board = "on"\nrate = 450')
    bugged = (
        "import sys, unittest.mock as mock, labyrinthus_access as game\n"
        f"mock.patch('labyrinthus_access.{broken}', side_effect=KeyError('bug')).start()\n"
        "sys.exit(game.main())"
    )
    game = terminal(SOLO.replace("--bots 0", ""), command=(sys.executable, "-c", bugged))
    assert game.press("space") == "4. No move."
    if broken.endswith("undo"):
        game.press("u")
    game.hear("Something went wrong inside the game.")
    assert game.press("t").endswith("turn.")
    assert game.press("c-c") == "Game saved. Goodbye."
    assert (game.wait(), b"Traceback" in game.raw) == (1, False)
    assert "KeyError" in (home / "error.log").read_text()
    assert saved(home)[0] >= 1


@pytest.mark.parametrize("game", GAMES)
def test_a_kill_loses_no_announced_move(terminal, home, game):
    rng = Random(1)
    for _kill in range(3):
        shutil.rmtree(home, ignore_errors=True)
        _announced, lost = kill_at_random(terminal, home, game, rng)
        assert not lost
