import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from labyrinthus_access.storage import files, names
from labyrinthus_access.storage import saves as saves_module
from labyrinthus_access.storage.saves import Saves
from labyrinthus_access.ui.play.table_words import notice_in_words
from tests.rig.tables import load_table

PLAY = "play labyrinthus --players Ana --seed 3"
FIXTURE = Path(__file__).with_name("format-1") / "save-labyrinthus.jsonl"


def actions(home):
    saves = Saves(home)
    return [step.action for step in load_table(saves.find(None), saves).match.replay()]


def test_a_resumed_game_goes_on_exactly_as_an_unbroken_one(run, home):
    run(PLAY, "\n" * 60)
    unbroken = actions(home)
    run(PLAY, "\n" * 25)
    run("resume", "\n" * 35)
    assert actions(home) == unbroken
    assert len(Saves(home).recent()) == 2


@pytest.mark.parametrize(
    ("name", "questions"),
    [
        ("labyrinthus", "player Bo\nplayer Bolt\n"),
        ("shifting", "need\nscore\nboard\ntiles\n"),
        ("shifting-children", "need\nscore\nboard\ntiles\n"),
        ("doolhof", "board\ntokens\n"),
    ],
)
def test_a_save_in_format_1_opens_whole(run, home, name, questions):
    """Later releases must keep these files opening, unchanged or through a migration."""
    fixture = FIXTURE.with_name(f"save-{name}.jsonl")
    (home / "saves").mkdir(parents=True)
    shutil.copy(fixture, home / "saves")
    told = fixture.with_suffix(".txt").read_text(encoding="utf-8")
    assert run(f"resume {name}", questions).lines == told.splitlines()


def test_undo_is_saved(run, home):
    run(PLAY, "\n" * 9)
    before = actions(home)
    run("resume", "\nundo\n")
    assert actions(home) == before


def test_a_named_save_stays_as_it_was_saved(run):
    where = run(PLAY, "\n" * 20 + "save Café night\nwhere\n").lines[-2]
    for _ in range(2):
        assert run(["resume", "CAFE", "Night"], "\n" * 30).lines[1] == where
    assert run("resume cafe nihgt").error == (
        "No game is saved as cafe nihgt. Did you mean cafe night?\n"
    )


@pytest.mark.parametrize("name", ["../up", "con", "a/b\\c:d*", "..", "%41", "{0}", "迷路"])
def test_any_name_is_only_a_name(run, home, name):
    assert f"Saved as {name}." in run(PLAY, f"save {name}\n").lines
    assert list(Saves(home).named()) == [name]
    assert run(["resume", name]).status == 0


def test_any_name_works_where_the_names_of_files_are_ascii(run, home, monkeypatch):
    monkeypatch.setattr(names, "sys", SimpleNamespace(getfilesystemencoding=lambda: "ascii"))
    run(PLAY, "save João\n")
    assert Saves(home).find("joão").name == "save-jo%c3%a3o.jsonl"


def test_reusing_a_name_keeps_the_other_game_under_a_name_that_is_told(run, home):
    run(PLAY, "\n\nsave mine\n")
    first = Saves(home).find("mine").read_bytes()
    for pieces, name in ((1, "mine 2"), (3, "mine 3")):
        told = run(f"{PLAY} --pieces {pieces}", "save Mine\n").text
        assert f"The game that had this name is now {name}." in told
    assert Saves(home).find("mine 2").read_bytes() == first


def test_saving_the_same_game_again_makes_no_second_copy(run, home):
    assert "had this name" not in run(PLAY, "save mine\n\n\nhint\nundo\n\nsave mine\n").text
    assert list(Saves(home).named()) == ["mine"]


def test_saves_that_were_renamed_by_hand_each_have_a_name(run, home):
    run(PLAY, "save café\n")
    for stem in ("café", "My Game"):
        shutil.copy(Saves(home).find("café"), home / "saves" / f"{stem}.jsonl")
    assert sorted(Saves(home).named()) == ["My Game", "café", "café 2"]
    assert run("resume my game").status == run("resume café 2").status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage", [b'["dra', b'["move", "a1", "e9"]\n', b"\0\xff" * 9, b"[" * 99_999]
)
def test_a_damaged_save_gives_back_all_before_the_damage(run, home, damage):
    run(PLAY, "\n" * 20)
    path, before = Saves(home).find(None), actions(home)
    spoiled = path.read_bytes() + damage
    path.write_bytes(spoiled)
    assert f"damaged at line {len(before) + 2}." in run("resume").text
    assert (actions(home), path.read_bytes()) == (before, spoiled)


def test_a_save_cut_between_a_draw_and_its_forced_move_plays_the_move(run, home):
    run(PLAY)
    with Saves(home).find(None).open("a") as file:
        file.write('["draw", 1]\n')
    assert "In at the entrance, square 1." in run("resume").lines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_went_through_a_windows_editor_opens(run, home, encoding):
    run(PLAY, "\n" * 20)
    path, before = Saves(home).find(None), actions(home)
    path.write_bytes(path.read_text().replace("\n", "\r\n\r\n").encode(encoding))
    assert "damaged" not in run("resume").text
    assert actions(home) == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "A newer release"),
        ({"game": "chess"}, "no game called chess"),
        ({"seats": []}, "for 1 to 6 players"),
        ({"seats": [{"name": "A", "bot": []}]}, "first line is damaged"),
        ({"options": {"pieces": 9}}, "pieces can't be 9"),
        ({"options": {"board": [1]}}, "board can't be [1]"),
        ({"padding": "x" * 4_000_000}, "larger than 4000 kilobytes"),
    ],
)
def test_a_save_that_cannot_be_opened_is_refused_with_the_cause(run, home, change, cause):
    run(PLAY)
    path = Saves(home).find(None)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    refused = run("resume")
    assert refused.status == 2
    assert cause in refused.error


def draw(table, number):
    """Play this number, whoever's turn it is."""
    table._play([("draw", number)])


def test_two_copies_of_one_game_never_write_over_each_other(run, home):
    run(PLAY)
    saves = Saves(home)
    one, other = (load_table(saves.find(None), saves) for _ in range(2))
    draw(one, 2)
    draw(other, 3)
    draw(one, 4)
    saved = [
        [step.action[1] for step in load_table(path, saves).match.replay()]
        for path in saves.recent()
    ]
    assert sorted(saved) == [[2, 4], [3]]


def test_a_home_that_cannot_be_written_is_explained_once_and_the_game_goes_on(run, home):
    home.write_text("a file where the folder should be")
    played = run(PLAY, "\n\n\nsave mine\nverbosity brief\n")
    assert played.status == 0
    assert played.text.count("The game can't be saved") == 1
    assert "That can't be saved" in played.text
    assert "That can't be remembered" in played.text
    assert played.lines[-1] == "The game could not be saved. Goodbye."


def test_saving_catches_up_when_the_disk_works_again(run, home, monkeypatch):
    run(PLAY)
    saves = Saves(home)
    table = load_table(saves.find(None), saves)
    saves.find(None).unlink()
    with monkeypatch.context() as broken:
        broken.setattr(saves_module, "write_atomically", lambda *_what: home.read_bytes())
        draw(table, 2)
    draw(table, 3)
    assert notice_in_words(table.saving.notices[-1]) == "Saving works again."
    assert actions(home) == [("draw", 2), ("draw", 3)]


def test_on_windows_a_file_that_is_held_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def held(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(Path, "replace", held)
    files.write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"
