import datetime
import sys

import pytest

from labyrinthus_access.games.journey import stops
from labyrinthus_access.storage.progress import ProgressFile
from labyrinthus_access.storage.store import Effort, StageResult
from labyrinthus_access.table.standing import Standing
from tests.rig.fuzz import FIXTURES

CLEAN = (FIXTURES / "progress.jsonl").read_text()
CHRISTMAS = datetime.date(2026, 12, 25)


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "progress.jsonl"


def assert_whole(standing):
    assert [standing.level(game) for game in ("doolhof", "shifting", "labyrinthus")] == [3, 1, 1]
    assert (standing.solved("doolhof"), standing.solved("shifting")) == (2, 0)
    assert standing.daily("shifting", CHRISTMAS) == Effort(1, 2, "solved")
    assert standing.streak("shifting", CHRISTMAS) == 2
    assert [standing.stars(stop) for stop in stops()[:2]] == [3, 2]


def test_progress_in_format_1_opens_whole_and_is_written_as_it_was(path, home, tmp_path):
    path.write_text(CLEAN)
    assert_whole(Standing(ProgressFile(home)))
    achieved, faults = ProgressFile(home).read()
    for achievement in achieved:
        ProgressFile(tmp_path).add(achievement)
    assert (faults, (tmp_path / "progress.jsonl").read_text()) == ([], CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", [CLEAN.rstrip(), CLEAN.replace("\n", "\r\n\r\n")], ids=["", "crlf"]
)
def test_a_file_as_an_editor_saves_it_is_read_and_added_to(path, home, text, encoding):
    path.write_bytes((f"\ufeff{text}" if "16" in encoding else text).encode(encoding))
    ProgressFile(home).add(StageResult(stops()[2].id, 1))
    standing = Standing(ProgressFile(home))
    assert_whole(standing)
    assert (standing.faults, standing.next_stop().number) == ([], 4)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"format": 1, "stage": "labyr', "Line 1 of the progress file can't be read."),
        ('{"format": 1, "stage": "labyrinthus-2", "stars": 9}', "Line 1 of"),
        (CLEAN.splitlines()[0].replace('"reached": 2', '"reached": 11'), "Line 1 of"),
        (CLEAN.splitlines()[3].replace("12-24", "02-30"), "Line 1 of"),
        (CLEAN.splitlines()[3].replace('"misses": 0', '"misses": -1'), "Line 1 of"),
        ("[" * 5000, "Line 1 of"),
        ('{"format": 2, "stage": "labyrinthus-2", "stars": 3}', "A newer release wrote line 1"),
    ],
    ids=range(7),
)
def test_a_bad_line_is_named_and_nothing_is_lost(run, path, home, line, cause):
    path.write_text(f"{line}\n{CLEAN}")
    for command in ("journey", "records", "puzzle doolhof --daily"):
        assert cause in run(command).text
    assert cause in run("puzzle doolhof", "answer\n").text
    assert path.read_text().startswith(f"{line}\n{CLEAN}{{")
    assert Standing(ProgressFile(home)).stars(stops()[1]) == 2


def test_a_file_that_can_be_neither_read_nor_written_stops_no_puzzle(run, path):
    path.mkdir()
    heard = run("puzzle doolhof", "answer\n")
    assert heard.status == 0
    cause = "Permission denied" if sys.platform == "win32" else "Is a directory"
    assert f"Can't read {path}: {cause}." in heard.lines
    assert f"That can't be remembered: {cause}." in heard.lines
