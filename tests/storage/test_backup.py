"""All that the game keeps, as one file."""

import json
import os
from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage import backup
from labyrinthus_access.storage.profiles import open_profile
from labyrinthus_access.table.standing import Standing

FIXTURE = (Path(__file__).parent / "format-1/backup.zip").read_bytes()
MARKER = {"backup.json": '{"format": 1}'}


def zipped(files):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def files_of(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_backup_of_the_first_release_opens_whole(home, run):
    assert backup.unpack(FIXTURE, home) == 3
    assert contents(home) | {"backup.json": b'{"format": 1}'} == files_of(FIXTURE)
    assert open_profile(home, None).name == "Zoë"
    assert "resumed" in run("resume", "quit\n").text
    assert backup.unpack(FIXTURE, home) == 0


def test_a_backup_that_an_editor_has_laid_out_anew_adds_nothing(home):
    def laid_out(line):
        return json.dumps(json.loads(line), sort_keys=True, separators=(" ,", " : "))

    files = files_of(FIXTURE)
    for name in (name for name in files if name.endswith(".jsonl")):
        files[name] = "\ufeff" + "\r\n\r\n".join(map(laid_out, files[name].splitlines()))
    backup.unpack(FIXTURE, home)
    before = contents(home)
    assert backup.unpack(zipped(files), home) == 0
    assert contents(home) == before


def test_packing_keeps_the_order_of_the_games(tmp_path):
    for age, name in enumerate("bca"):
        (path := tmp_path / f"old/games/{name}.jsonl").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(name)
        os.utime(path, (2e9 - 10 * age,) * 2)
    backup.unpack(backup.pack(tmp_path / "old"), tmp_path / "new")
    assert [key.stem for key in open_profile(tmp_path / "new", None).saves.recent()] == list("bca")


@pytest.mark.parametrize(
    ("here", "packed", "after"),
    [
        ("a\n", "a\nb\n", {"x": "a\nb\n"}),
        ("a\nb\n", "a\n", {"x": "a\nb\n"}),
        ("a\nb\n", "a\nc\n", {"x": "a\nb\n", "x-2": "a\nc\n"}),
    ],
)
def test_no_game_is_lost_or_doubled(home, here, packed, after):
    backup.unpack(zipped(MARKER | {"saves/x.jsonl": here}), home)
    for _time in range(2):
        backup.unpack(zipped(MARKER | {"saves/x.jsonl": packed}), home)
    assert contents(home) == {f"saves/{name}.jsonl": text.encode() for name, text in after.items()}


@pytest.mark.parametrize(
    ("here", "packed", "after"), [("ab", "abc", "abc"), ("abc", "a", "abc"), ("xaa", "ab", "xaab")]
)
def test_lines_of_progress_are_merged(home, here, packed, after):
    for lines in (here, packed, packed):
        backup.unpack(zipped(MARKER | {"progress.jsonl": "\n".join(lines)}), home)
    assert (home / "progress.jsonl").read_text().split() == list(after)


def test_a_game_is_still_the_same_after_a_hint(home):
    head = '{"format": 1, "game": "doolhof", "seed": 1, "seats": []'
    early, late = f'{head}}}\n["wait"]\n', f'{head}, "aids": ["hint"]}}\n["wait"]\n'
    for content in (early, late, early):
        backup.unpack(zipped(MARKER | {"games/x.jsonl": content}), home)
    assert contents(home) == {"games/x.jsonl": late.encode()}


@pytest.mark.parametrize("order", ["ab", "ba", "aba", "bab"])
def test_restoring_lowers_no_level_and_breaks_no_streak(home, order):
    def line(outcome, **facts):
        return json.dumps({"format": 1, "misses": 0, "hints": 0, "outcome": outcome, **facts})

    def progress(level, outcome):
        puzzle = line("solved", puzzle="doolhof", level=level - 1, reached=level)
        return f"{puzzle}\n{line(outcome, daily='doolhof', date='2027-01-04')}\n"

    copies = {"a": progress(8, "open"), "b": progress(2, "solved")}
    for name in order:
        backup.unpack(zipped(MARKER | {"progress.jsonl": copies[name]}), home)
    standing = Standing(open_profile(home, None).progress)
    assert (standing.level("doolhof"), standing.solved("doolhof")) == (8, 2)
    assert standing.streak("doolhof", date(2027, 1, 4)) == 1


def test_one_that_was_unzipped_edited_and_zipped_again_works(tmp_path):
    edited = {
        f"My backup/{name}": b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")
        for name, content in files_of(FIXTURE).items()
    }
    backup.unpack(zipped(edited | {"__MACOSX/._backup.json": b"\0"}), tmp_path / "edited")
    backup.unpack(FIXTURE, tmp_path / "clean")
    assert contents(tmp_path / "edited") == contents(tmp_path / "clean")


def test_only_the_games_own_files_are_written(tmp_path):
    names = ("../x.jsonl", "/games/x.jsonl", "games/../../x.jsonl", "profiles/../settings.toml")
    backup.unpack(zipped(MARKER | dict.fromkeys((*names, "games/x.py"), "x")), tmp_path / "a/b")
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (FIXTURE[:-40], "damaged"),
        (FIXTURE[:200] + bytes(40) + FIXTURE[240:], "damaged"),
        (zipped({"photo.jpg": ""}), "not a backup"),
        (zipped({"backup.json": "[]"}), "not a backup"),
        (zipped({"backup.json": json.dumps({"format": 2})}), "newer release"),
        (zipped(MARKER | {"games/x.jsonl": bytes(10_001)}), "larger than"),
        (zipped(MARKER | dict.fromkeys(map(str, range(20)), "")), "at most 20 files"),
    ],
    ids=["cut", "spoiled", "other", "no format", "newer", "large", "many"],
)
def test_a_bad_one_is_refused_and_changes_nothing(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(backup, "UNPACKED_LIMIT", 10_000)
    monkeypatch.setattr(backup, "MOST_FILES", 20)
    with pytest.raises(RefusalError, match=cause):
        backup.unpack(content, tmp_path)
    assert contents(tmp_path) == {}
