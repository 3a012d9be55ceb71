import pytest

from labyrinthus_access.core.seats import BOT_LEVELS
from labyrinthus_access.narration.audience import VERBOSITIES
from labyrinthus_access.storage.settings import GROUPS, SETTINGS, Settings
from labyrinthus_access.storage.settings_file import SettingsFile


def open_settings(player, *path):
    player.press(":")
    player.type("settings")
    for label in path:
        player.choose(label)


def test_the_menu_has_every_setting_and_every_value():
    assert set(SETTINGS) == set(vars(Settings())) - {"keys"}
    for setting in SETTINGS.values():
        assert setting.group in ("", *GROUPS)
        assert bool(setting.numbers) != bool(setting.values)
        assert setting.default in (setting.numbers or setting.values)
    assert tuple(SETTINGS["verbosity"].values) == VERBOSITIES
    assert tuple(SETTINGS["bot_level"].values) == BOT_LEVELS


def test_a_setting_explains_itself_applies_at_once_and_can_be_reset(player, home):
    player.play(pieces="e11 / e2")
    open_settings(player, "What is said")
    player.find("Coordinates")
    assert player.press("f1").startswith("Whether news adds the square")
    assert player.press("right") == "Coordinates: always."
    assert SettingsFile(home).settings.coordinates == "always"
    player.will_draw(6)
    assert player.press("escape", "escape", "space") == "6. Up to level 2. At e8. Draw again."
    open_settings(player, "What is said")
    player.find("Coordinates")
    assert player.press("delete") == "Reset. Coordinates: follow the verbosity."
    assert SettingsFile(home).settings == Settings()


def test_resetting_all_asks_first_and_keeps_the_language(player, home):
    player.menu()
    player.press("+", "f2")
    player.set(language="en", keys={"where": "f12"})
    open_settings(player, "Reset all settings", "No")
    assert player.shell.settings.rate == 220
    player.press("enter")
    assert player.choose("Yes").startswith("Reset. Settings.")
    assert (player.shell.settings, SettingsFile(home).settings) == (
        Settings(language="en"),
        Settings(),
    )


def test_the_language_changes_in_the_middle_of_a_choice(player):
    player.play(pieces="c11 / e2")
    player.will_draw(2)
    english = player.press("space", "down")
    open_settings(player)
    player.find("Language")
    assert player.press("left").endswith("Español.")
    assert player.press("escape").endswith("2 de 3.") and english.endswith("2 of 3.")


def test_another_output_must_be_confirmed_or_it_changes_back(player, home):
    player.menu()
    player.set(speech="text")
    open_settings(player, "Voice and sound", "Output")
    assert player.choose("The game's own voice").endswith("it changes back in 10 seconds.")
    assert player.outlet.devices.speech == "voice"
    assert "Changed back. Output." in player.listen()
    assert (player.outlet.devices.speech, (home / "settings.toml").exists()) == ("text", False)
    assert player.press("enter", "enter").startswith("Voice and sound. Output: the game's own")
    assert SettingsFile(home).settings.speech == "voice"


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ["Bolt, 4. No move.", "Gizmo, 6. Up to level 2.", "Gizmo, 1. No move. Your turn."]),
        ({"others_draws": "off"}, ["", "Gizmo, 6. Up to level 2.", "Your turn."]),
        ({"others_draws": "brief"}, ["Bolt 4.", "Gizmo, 6. Up to level 2.", "Gizmo 1. Your turn."]),
        (
            {"others_moves": "brief"},
            ["Bolt, 4. No move.", "Gizmo, level 2.", "Gizmo, 1. No move. Your turn."],
        ),
        ({"bot_pace": "fast"}, ["Gizmo, level 2. Your turn.", "", ""]),
    ],
)
def test_each_kind_of_message_has_its_own_verbosity(player, settings, expected):
    player.set(**settings)
    player.play(bots=2, pieces="e2 / e2 / e11")
    player.will_draw(3, 4, 6, 1)
    assert player.press("space") == "3. No move."
    assert [player.listen() for _turn in expected] == expected
    assert player.shell.announcer.history.messages[-3].text.startswith("Bolt")


def test_slow_bots_leave_a_pause(player):
    player.set(bot_pace="slow")
    player.play()
    player.send("space")
    assert player.outlet.delay == 1.5


def test_automatic_draws_stop_at_a_choice_and_after_an_undo(player):
    player.set(auto_draw="on")
    player.play(bots=0, pieces="c11")
    player.will_draw(3, 2, 2)
    assert player.listen() == "3. No move."
    assert player.listen().startswith("2. Choose.")
    assert player.waiting is None
    assert player.press("u").startswith("Undone.")
    assert player.waiting is None
    assert player.press("space", "enter") and player.waiting


def test_hints_can_come_unasked_but_never_at_a_shared_keyboard(player):
    player.set(hints="always")
    assert "Best: Column" in player.start("shifting")
    player.start("shifting", people=("Ana", "Bo"), bots=0)
    assert "Best" not in player.press("space")


def test_the_bot_level_is_the_default_of_new_games(run, home):
    home.mkdir()
    (home / "settings.toml").write_text('bot_level = "strong"')
    run("play doolhof")
    run("play doolhof --bot-level easy")
    run("", "2\n1\n")
    levels = sorted("strong" in path.read_text() for path in home.glob("games/*"))
    assert levels == [False, True, True]


def test_the_menus_sounds_can_be_left_out(player):
    player.play()
    open_settings(player, "What is said")
    player.find("Sounds")
    player.press("right")
    player.send("down")
    assert player.messages[-1].earcons == ()
    player.press("escape", "escape")
    player.send("space")
    assert player.messages[0].earcons[0].name == "draw-die"


def test_typed_settings_have_help_and_reset(run):
    lines = run("", "settings\nhelp 2\n2\nreset 2\nreset 13\n").lines[-5:-1]
    assert lines[0].startswith("How fast the game's voice speaks.")
    assert lines[1:] == [
        "Speech rate, in words a minute: 220.",
        "Reset. Speech rate, in words a minute: 200.",
        "That item has nothing to reset.",
    ]
