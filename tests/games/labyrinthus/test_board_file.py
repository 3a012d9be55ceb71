from pathlib import Path
from random import Random

import pytest

from labyrinthus_access.games.labyrinthus.boards.data import read_board
from labyrinthus_access.games.labyrinthus.boards.shipped import shipped_board_text
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.tactile.order import FORMATS
from tests.tactile.meshes import check_printable
from tests.tactile.sets import make

parse_board = GAMES["labyrinthus"].board_file.read
TEXT = shipped_board_text()
FIXTURE = Path(__file__).parents[2] / "storage" / "format-1" / "board.toml"

WIDE = """
format = 1
columns = 7
lines = 2
entrance = "a1"
main_exit = "a2"
express_exits = []
doors = { a1 = "up", a2 = "down" }
corridors = ["a1 b1 c1 d1 e1 f1 g1 g2 f2 e2 d2 c2 b2 a2"]
levels = [
    { level = 1, square = "g1", opens = ["f2"] },
    { level = 2, square = "b2", opens = ["a2"] },
]
areas = [
    { kind = "entrance", numbers = { a1 = 1, c1 = 2 }, plain = ["b1", "d1", "e1", "f1"], six = 1 },
    { kind = "path", numbers = { f2 = 3 }, plain = ["g2", "e2", "d2", "c2"], six = 2, bumped = 1 },
]
"""


def test_a_board_in_format_1_opens_whole():
    board = read_board(parse_board(FIXTURE.read_text(encoding="utf-8")))
    assert (len(board.levels), len(board.areas), len(board.pips), len(board.openings)) == (
        10,
        12,
        42,
        56,
    )


@pytest.mark.parametrize(
    ("old", "new", "line_with", "cause"),
    [
        ('"c8", "d9"]', '"c8"]', "level = 7", "No draw can reach level 7."),
        ("e10 = 4, e9 = 2", "e10 = 4, e9 = 4", None, "The area of e9 has the number 4 twice."),
        ("e8 d8 d7 d6", "e8 d8 d6", None, "A corridor jumps from d8 to d6, which don't touch."),
        ("e8 d8 d7 d6", 'e8 d8 d7",\n"d6', "d7 = 3", "A wall cuts d7 off from level 4."),
        ('a10 = "left"', 'a10 = "left", c1 = "up"', None, "The outer wall is broken at c1."),
        ('a10 = "left"', 'a10 = "right"', None, "The outer wall is broken at a10."),
        ('"b6 c6"', '"b6 c6", "a9 b9"', None, "The wall between a9 and b9 is broken"),
        (', a10 = "left"', "", "doors =", "a10 needs a door."),
        ('opens = ["b1"]', "opens = []", "level = 9", "No way leads out from level 9."),
        ('main_exit = "a10"', 'main_exit = "z9"', None, "The board has no square z9."),
        ('plain = ["d6"]', 'plain = ["d5"]', None, "The board uses d5 twice."),
        ('["e10", "e9"]', '["e10", "d11"]', None, "d11 is not a numbered square of an area."),
        ("level = 9,", "level = 3,", 'square = "b2"', "There are two levels 3."),
        ("bumped = 9", "bumpd = 9", None, "There is no key bumpd. Did you mean bumped?"),
        ("six = 10\n", "", 'kind = "exit-pathway"', "six is missing."),
        ("d7 = 3", "d7 = 6", None, "d7 can't be 6."),
        ("c4 = 1", "c4 = 3", "express_exits =", "The exit c4 must have the number 1."),
        ('kind = "passage"', 'kind = "pasage"', None, "Did you mean passage?"),
        ('plain = ["c9"]', "plain = 7", None, "plain has a value of the wrong kind."),
        ("format = 1", "format = 2", None, "for a newer release"),
        ("lines = 11", "lines = 99", None, "from 2 to 26"),
    ],
)
def test_a_bad_board_is_refused_with_its_line_and_the_cause(old, new, line_with, cause):
    text = TEXT.replace(old, new, 1)
    line = text[: text.index(line_with or new)].count("\n") + 1
    with pytest.raises(RefusalError) as refused:
        parse_board(text)
    assert str(refused.value).startswith(f"Line {line}: ")
    assert cause in str(refused.value)


def test_a_file_that_is_not_toml_or_too_large(run, tmp_path):
    path = tmp_path / "board.toml"
    for content, cause in (
        (TEXT.replace("lines = 11", "lines 11"), "line 8"),
        ("#" * 32_001, "32 kilobytes"),
    ):
        path.write_text(content)
        refused = run(["play", "labyrinthus", "--board", str(path)])
        assert (refused.status, refused.lines) == (2, [])
        assert cause in refused.error


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_board_as_people_save_it(run, tmp_path, encoding):
    path = tmp_path / "board.toml"
    path.write_bytes(
        TEXT.upper().replace("\n", "\r\n\r\n").replace(" = ", "\u00a0= ").encode(encoding)
    )
    play = ["play", "labyrinthus", "--players=", "--seed=1"]
    assert run([*play, "--board", str(path)]) == run(play)


@pytest.mark.slow
def test_a_slip_anywhere_is_refused_in_words_or_gives_a_board_that_works():
    rng, lines = (
        Random(1),
        [line for line in TEXT.splitlines() if line and not line.startswith("#")],
    )
    words, accepted = " ".join(lines).split(), 0
    for _ in range(300):
        at = rng.randrange(len(lines))
        line = lines[at].split()
        where = rng.randrange(len(line))
        line[where] = rng.choice(
            [word for word in words if word[-1] == line[where][-1] or word.isdigit()]
        )
        try:
            data = parse_board("\n".join([*lines[:at], " ".join(line), *lines[at + 1 :]]))
        except RefusalError:
            continue
        kit = GAMES["labyrinthus"].set_up({"board": data}, 1)
        assert kit.tour(Audience(()))
        accepted += 1
    assert 20 < accepted < 280


@pytest.mark.slow
@pytest.mark.parametrize("name", FORMATS)
def test_a_board_of_another_shape_prints_and_plays(run, tmp_path, name):
    kit = GAMES["labyrinthus"].set_up({"board": parse_board(WIDE)}, 2)
    content = make(kit.print_set(), name, "letter").content
    assert content
    if name == "stl":
        for file in (file for file in content if file.startswith("board")):
            (tmp_path / file).write_bytes(content[file])
            assert check_printable(tmp_path / file) == 1
        (tmp_path / "wide.toml").write_text(WIDE)
        assert (
            "wins!"
            in run(["play", "labyrinthus", "--players=", f"--board={tmp_path / 'wide.toml'}"]).text
        )
