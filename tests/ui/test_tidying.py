"""Reaching, renaming and deleting saved games and profiles."""

import os
import shutil
import unicodedata

import pytest

from labyrinthus_access.storage.profiles import Profile, open_profile
from labyrinthus_access.storage.saves import Saves
from tests.rig.player import Player

PLAY = "play labyrinthus --players Ana --seed 3"


@pytest.fixture
def saves(run, home):
    run(PLAY, "\nsave one\nsave two\n")
    return Saves(home)


def tidy(player, start):
    player.menu()
    for item in ("Saved games", "Rename or delete", start):
        heard = player.choose(item)
    return heard


def test_a_game_is_reached_however_many_came_after_it(run, home, player):
    run("play doolhof --players Old", "\n")
    os.utime(Saves(home).find(None), (1, 1))
    run(PLAY, "\n")
    for number in range(120):
        shutil.copy(Saves(home).find(None), home / "games" / f"{number}.jsonl")
    player.menu()
    player.choose("Saved games")
    player.choose("Older games")
    assert player.press("end").startswith("Doolhof, Old and ")
    assert player.press("enter").startswith("Doolhof resumed.")


def test_a_long_list_reads_only_the_games_near_the_selection(saves, home, player, monkeypatch):
    for number in range(300):
        shutil.copy(home / "saves" / "save-one.jsonl", home / "saves" / f"save-{number}.jsonl")
    read, reading = [], Saves.read
    monkeypatch.setattr(Saves, "read", lambda self, key: read.append(key) or reading(self, key))
    player.menu()
    assert ": Labyrinthus, Ana and " in player.choose("Saved games")
    assert len(player.shell.modes.top.panel().items) == 304
    assert len(read) < 40


def test_a_save_is_deleted_only_after_a_yes(saves, player):
    tidy(player, "one")
    assert player.choose("Delete it").startswith("Delete one for good? No")
    player.press("enter")
    assert "one" in saves.named()
    player.choose("Delete it")
    assert player.choose("Yes").startswith("Deleted. Which game? ")
    assert list(saves.named()) == ["two"]


def test_a_save_is_renamed_only_to_a_free_name_and_after_a_yes(saves, player):
    before = saves.find("one").read_bytes()
    tidy(player, "one")
    player.choose("Rename it")
    assert player.type("TWO") == "A game is saved as TWO already. Try again."
    assert player.type("s").startswith("Rename one to TWOs? No")
    assert "one" in saves.named()
    assert player.choose("Yes").startswith("Renamed to TWOs.")
    assert (sorted(saves.named()), saves.find("twos").read_bytes()) == (["two", "twos"], before)


def test_typed_lines_name_a_game_that_saved_itself_and_delete_the_last(run):
    run(PLAY, "\n")
    heard = run("", "saved\nrename\n1\n1\nmine\nyes\nmine\ndelete\nyes\nsaved\n").text
    assert "Renamed to mine." in heard and "Deleted.\nMain menu." in heard
    assert "There are no saved games yet." in heard


def test_a_damaged_save_is_listed_and_can_be_deleted(saves, player):
    saves.find("one").write_text("junk")
    tidy(player, "one: a game that can't be opened")
    player.choose("Delete it")
    player.choose("Yes")
    assert list(saves.named()) == ["two"]


@pytest.fixture
def ana(run, home):
    """At the keys in Ana's profile, which has a game. Bo has a profile too."""
    for name in ("Bo", "Ana"):
        Profile(home, name).make_usual()
    run(PLAY, "save mine\n")
    player = Player(open_profile(home, None))
    player.menu()
    player.choose("Profiles")
    player.choose("Rename or delete")
    return player


def test_the_profile_in_use_keeps_all_under_its_new_name(ana, home):
    ana.choose("Ana")
    ana.choose("Rename it")
    assert ana.type("bo") == "There is a profile bo already. Try again."
    assert ana.type("b").startswith("Rename Ana to bob? No")
    assert "Main menu, bob." in ana.choose("Yes")
    usual = open_profile(home, None)
    assert (usual.name, list(usual.saves.named())) == ("bob", ["mine"])
    assert usual.profile_names() == ["Bo", "bob"]


@pytest.mark.parametrize(("name", "left", "in_use"), [("Ana", "Bo", ""), ("Bo", "Ana", "Ana")])
def test_a_profile_is_deleted_only_after_a_yes(ana, home, name, left, in_use):
    ana.choose(name)
    assert "with its settings, games and records? No" in ana.choose("Delete it")
    assert ana.shell.store.profile_names() == ["Ana", "Bo"]
    assert ana.choose("Yes").startswith("Deleted.")
    assert ana.shell.store.profile_names() == [left]
    assert ana.shell.store.name == open_profile(home, None).name == in_use


@pytest.mark.parametrize(
    ("folder", "name"),
    [
        ("profile-Ana Maria", "Ana Maria"),
        (unicodedata.normalize("NFD", "profile-João"), "João"),
        ("Zoë's", "Zoë's"),
        ("profile-Ana - Copy of the one from 2026", "Ana - Copy of the one from 2026"),
    ],
)
def test_a_profile_folder_that_was_renamed_by_hand_is_used(run, home, folder, name):
    (home / "profiles" / folder).mkdir(parents=True)
    (home / "profiles" / folder / "settings.toml").write_text('language = "nl"')
    assert run(["--profile", name]).lines[0].startswith(f"Hoofdmenu, {name}.")
    assert f"Hoofdmenu, {name}." in run("", "profiles\n2\n").text
    assert open_profile(home, None).name == name
    assert len(list((home / "profiles").iterdir())) == 1


def test_a_last_profile_that_has_been_renamed_by_hand_is_missed_aloud(run, home):
    (profile := Profile(home, "Ana")).make_usual()
    profile.folder.rename(profile.folder.with_name("Anna"))
    assert "The profile that was used last can't be found." in run("", "profiles\nanna\n").text
    assert "can't be found" not in run("").text
