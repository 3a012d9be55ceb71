import shutil
from pathlib import Path

import pytest

from labyrinthus_access.storage.settings import SETTINGS, Settings
from labyrinthus_access.storage.settings_file import SettingsFile

FIXTURE = Path(__file__).with_name("format-1") / "settings.toml"


def opened(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_bytes(
        content if isinstance(content, bytes) else content.encode()
    )
    return SettingsFile(home)


def test_settings_in_format_1_open_whole(home):
    home.mkdir()
    shutil.copy(FIXTURE, home)
    file = SettingsFile(home)
    assert file.faults == []
    assert file.settings == Settings(
        verbosity="brief",
        speech="voice",
        voice="gmw/en",
        rate=260,
        volume=40,
        squares="words",
        board="on",
    )


def test_a_change_is_remembered_but_a_flag_is_not(run, home):
    play = "play labyrinthus --players Ana --seed 1"
    run(f"{play} --verbosity detailed", "faster\n")
    assert run(play, "roll\nverbosity brief\n").lines[2] == "4. No move."
    assert run(play, "roll\n").lines[1] == "Ana 4."
    assert (home / "settings.toml").read_text() == 'format = 1\nrate = 220\nverbosity = "brief"\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it(home, encoding):
    file = opened(home, '# Zoë\r\n\r\n  Verbosity = "BRIEF"\r\nrate = "300"\r\n'.encode(encoding))
    assert (file.faults, file.settings) == ([], Settings(verbosity="brief", rate=300))


def test_a_bad_value_is_named_and_the_rest_is_used(home):
    file = opened(home, 'rate = 9000\nvolume = 30\nverbosty = "brief"')
    assert file.settings == Settings(volume=30)
    assert file.faults == [
        "In the settings file, line 1: rate can't be 9000. Use a whole number from 80 to 450.",
        "In the settings file, line 3: There is no setting verbosty. Did you mean verbosity?",
    ]


def test_writing_keeps_comments_and_unknown_settings(home):
    file = opened(home, "# mine\nformat = 1\nRate = 100 # slow\nfuture = true\n")
    file.settings.rate = 120
    file.remember("rate")
    assert (
        home / "settings.toml"
    ).read_text() == "# mine\nformat = 1\nRate = 120 # slow\nfuture = true\n"


def test_a_broken_file_is_explained_and_kept(home):
    file = opened(home, "volume = 30\nrate = = 3")
    assert "line 2" in file.faults[0]
    file.remember("rate")
    assert (home / "settings.broken-1.toml").read_text() == "volume = 30\nrate = = 3"
    assert SettingsFile(home).faults == []


def test_every_setting_in_format_1_opens_whole(home):
    file = opened(home, FIXTURE.with_name("settings-all.toml").read_bytes())
    assert file.faults == []
    assert [
        name for name, value in vars(Settings()).items() if getattr(file.settings, name) == value
    ] == []


def test_the_game_starts_with_all_that_a_broken_file_still_says(run, home):
    text = 'language = "nl"\nverbosity = brief\nzoom = 2\nzoom = 3\n[keys]\nwhere = "f12"\n'
    file = opened(home, text)
    assert file.settings == Settings(language="nl", zoom=3, keys={"where": "f12"})
    assert [fault[:29] for fault in file.faults] == [
        f"In the settings file, line {n}:" for n in (2, 4)
    ]
    heard = run("play labyrinthus", "faster\n")
    assert "regel 2" in heard.text and "settings.broken-1.toml" in heard.text
    assert (home / "settings.broken-1.toml").read_text() == text
    assert SettingsFile(home).settings == Settings(
        language="nl", zoom=3, rate=220, keys={"where": "f12"}
    )


def test_a_setting_under_the_heading_of_the_keys_is_named(run, home):
    opened(home, '[keys]\nwhere = "f12"\nrate = 300')
    assert "line 3" in run("").text


def test_the_manual_shows_the_defaults(home):
    manual = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")
    shown = manual.split("```toml")[1].split("```")[0]
    file = opened(home, shown)
    assert (file.faults, file.settings) == ([], Settings())
    assert all(f"\n{name} = " in shown for name in SETTINGS)
