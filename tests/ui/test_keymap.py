import pytest

from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.ui.settings.checks import checked
from labyrinthus_access.ui.shell.keymap import command_sets


def capture(player, group, command):
    player.press(":")
    player.type("settings")
    for label in ("Keys", group, command):
        player.choose(label)


def opened(home, text=None):
    if text is not None:
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_text(text)
    profile = Profile(home)
    return checked(profile), profile.kept_settings.settings.keys


def test_no_two_commands_share_a_key_by_default():
    for commands in command_sets({}):
        keys = [key for command in commands for key in command.keys]
        assert len(keys) == len(set(keys))


def test_a_new_key_works_at_once_is_told_by_help_and_is_remembered(player, home):
    player.play()
    where = player.press("w")
    capture(player, "Keys of every game", "Where am I")
    assert player.press("5") == "5 has a fixed use. Choose another key."
    assert player.press("c-s").startswith("That key can't be used.")
    assert "Where am I? Control W." in player.press("c-w")
    assert player.press("escape", "escape", "escape", "c-w") == where
    assert player.press("w").startswith("W does nothing here.")
    assert "Control W: where am I." in player.press("h")
    assert opened(home) == ([], {"where": "c-w"})


def test_a_clash_is_named_and_the_keys_can_be_swapped_and_reset(player, home):
    player.play()
    capture(player, "Keys of every game", "Where am I")
    assert player.press("n") == "N is in use for: What do I need. Swap the keys? No. 1 of 2."
    player.choose("Yes, the other command gets W")
    assert opened(home) == ([], {"where": "n", "need": "w"})
    assert player.press("delete") == "Reset. Where am I? W."
    assert opened(home) == ([], {})


def test_a_swap_that_would_clash_in_another_game_is_refused(player):
    player.play()
    capture(player, "Shifting Maze", "The spare")
    assert player.press("w") == "W is in use for: Where am I. Choose another key."


def test_a_remapped_direction_makes_a_move_by_hand(player):
    player.set(keys={"down-left": "f12"})
    player.start("doolhof", options={"board": "small"}, starter=0, steps=6)
    assert "Q, A and F12 step leftward" in player.press("j")
    assert player.press("f12").startswith("Hedge.")
    assert player.press("z").startswith("Z does nothing here.")


@pytest.mark.parametrize("written", ["Ctrl+K", "control k", "C-K", " ctrl-k "])
def test_a_key_is_read_as_people_write_it(home, written):
    text = f'[Keys]\nWhere = "{written}"\nneed = "Semicolon"\nhint = "F12"'
    assert opened(home, text) == ([], {"where": "c-k", "need": ";", "hint": "f12"})


def test_a_bad_key_in_the_file_is_named_with_its_line_and_stays_there(player, home):
    text = '[keys]\nwhere = "n"\nhnit = "f12"\nundo = "enter"\nscore = "f11" # mine\n'
    assert opened(home, text) == (
        [
            "In the settings file, line 2: N is in use for: What do I need.",
            "In the settings file, line 3: There is no command hnit. Did you mean hint?",
            "In the settings file, line 4: Enter has a fixed use. Choose another key.",
        ],
        {"score": "f11"},
    )
    player.play()
    capture(player, "Keys of every game", "Whose turn")
    player.press("f10")
    assert text in (home / "settings.toml").read_text()
