import re
from pathlib import Path

import pytest

from labyrinthus_access.core.grid import beside
from labyrinthus_access.ui.menus import print_job
from tests.games.labyrinthus.positions import kit_for


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return Path.cwd()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("craft", b"%PDF"),
        ("swell", b"%PDF"),
        ("large-print", b"%PDF"),
        ("brf", b",LABYRINTHUS3 ,RULES"),
        ("pef", b"<?xml"),
    ],
)
def test_a_format_that_is_one_file(run, here, name, start):
    done = run(f"print labyrinthus --format {name} --paper letter --lang en -o out")
    assert (done.status, [path.name for path in here.iterdir()]) == (0, ["out"])
    assert done.lines[0].startswith(f"Wrote out in {here}. ")
    assert "actual size" in done.lines[1] or "32 cells a line" in done.lines[1]
    assert Path("out").read_bytes().startswith(start)


def test_a_folder_gets_its_usual_name_and_shows_progress(run, monkeypatch):
    monkeypatch.setattr(print_job, "PROGRESS_INTERVAL", 0)
    done = run("print labyrinthus --format svg --paper a3 --black-and-white")
    assert done.error.count("percent.") == len(list(Path("labyrinthus-svg").glob("*.svg"))) - 1


def test_a_file_is_not_replaced_unasked(run):
    Path("out").write_text("mine")
    refused = run("print labyrinthus --format brf -o out")
    assert (refused.status, Path("out").read_text()) == (2, "mine")
    assert "out exists already. Add --force" in refused.error
    assert run("print labyrinthus --format brf -o out --force").status == 0
    assert Path("out").read_text() != "mine"


def test_a_folder_keeps_its_other_files_and_is_written_whole_or_not_at_all(run):
    Path("out").mkdir()
    for name in ("notes.txt", "key.svg"):
        Path("out", name).write_text("mine")
    assert run("print labyrinthus --format svg -o out").status == 2
    assert len(list(Path("out").iterdir())) == 2
    assert run("print labyrinthus --format svg -o out --force").status == 0
    assert Path("out/notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--format brf -o missing/out", "Can't write"),
        ("--format svg -o file/out", "Can't write"),
        ("--format svg -o file --force", "Can't write file"),
        ("--format brf -o . --force", "is a folder or a device"),
        ("--format swel", "Did you mean swell?"),
        ("-o out", "Add --format with craft, swell"),
        ("--format brf --paper tabloid", "Tabloid is too long for a braille page"),
        ("--format stl --paper tabloid", "A 3D set takes no tabloid paper."),
        ("--format swell --parts key,labels", "has its braille already"),
        ("--format large-print --parts labels", "has no braille"),
        ("--format stl --parts rules", "Only the board and the pieces are 3D models."),
        ("--format craft --parts bord", "Did you mean board?"),
        ("--format craft --parts=", "--parts can't be"),
        ("--format craft --players 7", "from 1 to 6"),
        ("--format brf --braille contracted --lang nl", "alleen voor Engelse"),
        ("--format brf --board missing", "Can't read missing"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(run, here, arguments, cause):
    Path("file").write_text("mine")
    refused = run(f"print labyrinthus {arguments}")
    assert (refused.status, [path.name for path in here.iterdir()]) == (2, ["file"])
    assert cause in refused.error


@pytest.mark.parametrize("name", ["brf", "svg"])
def test_a_full_disk_leaves_no_half_written_file(run, here, monkeypatch, name):
    write = Path.write_bytes

    def fill_up(path, data):
        write(path, data[:9])
        if name == "brf" or len(list(path.parent.iterdir())) > 3:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    refused = run(f"print labyrinthus --format {name} -o out")
    assert "Can't write out: No space left on device." in refused.error
    assert list(here.iterdir()) == []


def test_a_corrected_board_is_played_printed_toured_and_saved(run):
    assert run("board labyrinthus -o mine.toml").status == 0
    path = Path("mine.toml")
    path.write_text(path.read_text().replace("e10 = 4, e9 = 2", "e10 = 4, e9 = 3"))
    play = "play labyrinthus --players Ana,Bo --pieces 1 --dice own"
    assert "column E, line 9" in run(f"{play} --board mine.toml", "6\n3\n").text
    assert "pass 4 pips and 3 pips" in run("tour labyrinthus --board mine.toml", "\n" * 99).text
    run("print labyrinthus --format svg --board mine.toml -o out")
    instructions = Path("out/instructions.txt").read_text()
    assert "e9: path to level 2, square 3." in instructions
    assert "reconstruction" not in instructions
    path.unlink()
    assert "Ana: Path to level 2, square 3, at e9." in run("resume", "player Ana\n").lines


def test_following_the_tours_words_leads_from_the_entrance_to_the_exit(run):
    board, heard = kit_for(1, 1).rules.movement.board, run("tour labyrinthus", "\n" * 99)
    hand, felt = None, set()
    for line in heard.lines:
        if place := re.search(r"column (\w), line (\d+)", line):
            hand = place[1].lower() + place[2]
        elif slide := re.match(r"Go (\w+) (\d+)", line):
            for _ in range(int(slide[2])):
                assert slide[1] in board.open_sides(hand)
                hand = beside(hand, slide[1])
                felt.add(hand)
    assert hand == board.main_exit
    assert felt >= set(board.pips) - {board.entrance}
    for symbol in (
        "triangle",
        "walls",
        "arrow",
        "pip",
        "level",
        "rough floor",
        "two smiling",
        "one smiling",
    ):
        assert symbol in heard.text


def test_paper_braille_and_parts_are_read_in_any_letter_case(run):
    options = ["--paper=11X11.5", "--braille=Contracted", "--parts=Pieces, KEY,", "--players=2"]
    done = run(["print", "labyrinthus", "--format=brf", *options, "-o", "out"])
    assert "40 cells a line" in done.text
    assert "North American Braille ASCII" in done.text
    assert "There are pieces for 2 players." in done.lines
    headings = [page.split("  ")[0] for page in Path("out").read_text().split("\f")[:-1]]
    assert [heading.split(" ", 1)[1] for heading in headings] == [",KEY", ",PIECES", ",NUMB] C>DS"]


def test_a_board_with_few_homes_refuses_more_players(run):
    Path("two.toml").write_text('goal = "c1"\nhomes = "a1 e1"\nfields = ["a1-e1"]')
    refused = run("print doolhof --format craft --board two.toml --players 3")
    assert (refused.status, "room for 2 players" in refused.error) == (2, True)
