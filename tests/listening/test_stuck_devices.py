"""Keys are answered while a real device is stuck.

The game's time limits are lifted here. So a key that waited for the device would wait for ever,
and no test has to measure a time.
"""

import signal
import sys

from tests.rig import wait_for

WITHOUT_LIMITS = (
    sys.executable,
    "-c",
    "import sys\n"
    "from labyrinthus_access import main\n"
    "from labyrinthus_access.output import chain, device\n"
    "chain.OPEN_TIMEOUT = chain.CALL_TIMEOUT = device.OPEN_TIMEOUT = 1000\n"
    "sys.exit(main())",
)
SOLO = "play labyrinthus --players Ana --bots 0 --seed 1"
TO_THE_OUTPUT = ("escape", "s", "enter", "v", "v", "v", "enter")


def press_all(game, keys):
    return [game.press(key) for key in keys][-1]


def test_the_settings_open_and_change_while_the_voice_and_the_sound_server_hang(
    terminal, sound_server, speech_server
):
    game = terminal(f"{SOLO} --speech reader", sound_server, speech_server, command=WITHOUT_LIMITS)
    for server in (speech_server, sound_server):
        server.process.send_signal(signal.SIGSTOP)
    assert press_all(game, ("escape", "s", "enter")).startswith("Settings.")
    assert press_all(game, ("l", "left")) == "Español."
    assert game.press("delete") == "Reset. that of the computer."
    assert press_all(game, ("v", "enter", "s", "enter")).startswith("Sound device. Default.")
    assert press_all(game, ("escape", "escape", "escape", "space")) == "4. No move."


def test_a_trial_of_an_output_that_hangs_can_be_left_at_once(
    terminal, sound_server, speech_server, home
):
    game = terminal(f"{SOLO} --speech voice", sound_server, speech_server, command=WITHOUT_LIMITS)
    speech_server.process.send_signal(signal.SIGSTOP)
    assert press_all(game, (*TO_THE_OUTPUT, "enter", "m")).startswith("My screen reader.")
    game.send("enter")
    game.shows("Still working.")
    assert game.press("enter") == "Still working."
    game.send("escape")
    assert game.press("down").startswith("The game's own voice.")
    speech_server.process.send_signal(signal.SIGCONT)
    game.hear("Changed back.")
    assert not any("keep this" in text for text in game.texts())
    assert not (home / "settings.toml").exists()


def test_the_new_output_speaks_once_it_has_opened(terminal, sound_server, speech_server, home):
    game = terminal(f"{SOLO} --speech voice", sound_server, speech_server)
    assert press_all(game, (*TO_THE_OUTPUT, "enter", "m", "enter")).startswith(
        "Press Enter to keep"
    )
    wait_for(lambda: any("keep this" in text for text in speech_server.asked()), "the question")
    assert game.press("enter").startswith("Voice and sound. Output: my screen reader.")
    assert 'speech = "reader"' in (home / "settings.toml").read_text()


def test_typed_lines_are_answered_while_an_output_hangs(terminal, sound_server, speech_server):
    servers = (sound_server, speech_server)
    game = terminal(f"{SOLO} --speech text --lines", *servers, keys=False, command=WITHOUT_LIMITS)
    speech_server.process.send_signal(signal.SIGSTOP)
    press_all(game, ("settings\n", "voice and\n", "1\n"))
    game.send("2\nback\nback\nroll\n")
    game.hear("4. No move.")
    speech_server.process.send_signal(signal.SIGCONT)
    wait_for(lambda: "4. No move." in speech_server.asked(), "the answer that has waited")


def test_the_line_mode_tells_of_a_fault_without_waiting_for_a_line(terminal, sound_server):
    game = terminal(f"{SOLO} --speech voice --lines", sound_server, keys=False)
    game.press("help\n")
    sound_server.kill()
    assert game.shows("The game goes on in text.")
