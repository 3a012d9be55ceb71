"""The shipped boards, random ones, and those that people type."""

import json
from pathlib import Path

import pytest

from labyrinthus_access.games.doolhof.boards.data import board_data, read_board
from labyrinthus_access.games.doolhof.boards.generator import random_board
from labyrinthus_access.games.doolhof.boards.shipped import shipped_board
from labyrinthus_access.games.registry import GAMES
from tests.games.doolhof.positions import kit_for, played

FIXTURE = Path(__file__).parents[2] / "storage" / "format-1" / "board-doolhof.toml"
TYPED = """\
goal = "c4"
homes = ["a1", "c1"]
fields = ["a1-c1", "a2 b2", "a3-c3", "c4"]
walls = ["a2 b2"]

[dots]
b3 = 2
"""
BOARDS = {name: shipped_board(name) for name in ("small", "full")}
BOARDS |= {f"seed {seed}": random_board(seed) for seed in range(8)}


def typed(text):
    return board_data(read_board(GAMES["doolhof"].board_file.read(text)))


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_a_board_has_six_equal_homes_and_a_route_to_choose(board):
    assert {home[1:] for home in board.homes} == {"1"}
    assert (len(board.homes), set(board.dots.values())) == (6, {1, 2})
    assert set(board.distances[board.goal]) == set(board.fields)
    assert sum(map(len, board.ways.values())) // 2 > len(board.fields), "it has loops"
    lengths = {
        (len(board.routes(home)[board.goal]), len(board.fastest(home, board.goal)))
        for home in board.homes
    }
    ((shortest, fastest),) = lengths
    assert 9 < shortest < fastest


@pytest.mark.slow
@pytest.mark.parametrize("name", ["small", "full"])
def test_the_shortest_way_takes_more_turns_than_the_best_even_if_every_dot_is_paid(name):
    kit = kit_for(1, board=name)
    kit.bots.should_pay = lambda _state: True
    strong, normal = (
        sum(played(kit, [level], seed).state.turns for seed in range(150))
        for level in ("strong", "normal")
    )
    assert strong < 0.95 * normal


def test_a_random_board_depends_on_the_seed_alone(run):
    asked = [run(f"play doolhof --board random --seed {seed}", "board\n") for seed in (1, 1, 2)]
    assert asked[0] == asked[1] != asked[2]
    run("board doolhof --board random --seed 1 -o kept.toml")
    assert run("play doolhof --board kept.toml --seed 1", "board\n") == asked[0]
    assert "Add --seed" in run("print doolhof --format brf --board random").error


def test_a_board_in_format_1_opens_whole():
    expected = json.loads(FIXTURE.with_suffix(".json").read_text())
    assert typed(FIXTURE.read_text(encoding="utf-8")) == expected


def test_the_example_in_the_manual_is_the_board_that_it_describes():
    assert TYPED in (Path(__file__).parents[3] / "docs" / "doolhof.md").read_text(encoding="utf-8")
    board = read_board(typed(TYPED))
    assert board.ways["b2"] == {
        "up-left": "b1",
        "up-right": "c1",
        "down-right": "c3",
        "down-left": "b3",
    }


@pytest.mark.parametrize(
    "saved",
    [
        TYPED.encode("utf-8-sig"),
        TYPED.encode("utf-16"),
        TYPED.replace("\n", "\r\n\r\n").encode(),
        TYPED.upper().encode(),
        TYPED.replace("a1-c1", "a1 \u2013 c1").replace("a2 b2", "a2, b2").encode(),
        TYPED.replace('"a2 b2"]', '["b2", "a2"]]').replace("= 2", '= "2"').encode(),
    ],
    ids=["BOM", "UTF-16", "CRLF", "capitals", "dashes and commas", "lists and quotes"],
)
def test_a_file_as_people_save_it_plays_like_a_clean_one(run, saved):
    Path("clean.toml").write_text(TYPED)
    Path("saved.toml").write_bytes(saved)
    clean, other = (
        run(f"play doolhof --seed 1 --board {name}.toml", "board\n" + "\n" * 200)
        for name in ("clean", "saved")
    )
    assert (other, "win" in other.text) == (clean, True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('["a2 b2"]', '["c3 c4"]', "Line 1: No way leads from the home a1 to the goal c4."),
        ('"c4"]', '"c4", "a41"]', "Line 3: There is no field a41. Fields have a letter, a to z,"),
        ('"c4"]', '"c4", "aa1"]', "There is no field aa1."),
        (
            '"c4"]',
            '"c4", ' + ", ".join(f'"a{line}-z{line}"' for line in range(5, 30)) + "]",
            "Line 3: A board can have at most 600 fields.",
        ),
        ("[dots]", "#" * 40_000 + "\n[dots]", "32 kilobytes"),
        ('goal = "c4"', 'goal = "d4"', "Line 1: d4 is not among the fields."),
        ('goal = "c4"', "", "goal is missing."),
        ('goal = "c4"', 'goal = "c4 c3"', "A board has one goal."),
        ('"a1", "c1"', '"a1", "a1"', "Line 2: A board has up to six homes, each on a field of"),
        ('"a1", "c1"', '"a1"', "This board has 1 home, and 2 players need one each."),
        ('"a3-c3"', '"a3-c4"', "a3-c4 must go from left to right along one line."),
        ('"a3-c3"', '"a3-c3 b3"', "b3 is listed twice."),
        ('["a2 b2"]', '["a1 b2"]', "Line 4: A wall needs two fields that touch, and a1 b2 do not."),
        ("b3 = 2", "b3 = 3", "Line 7: b3 can't be 3. Use a whole number from 1 to 2."),
        ("walls", "wals", "Line 4: There is no key wals. Did you mean walls?"),
        ("walls =", "format = 2\nwalls =", "This board is for a newer release."),
        ("b3 = 2", "b3 2", "The board can't be read"),
    ],
    ids=range(17),
)
def test_a_bad_board_is_refused_with_its_cause(run, home, old, new, cause):
    Path("mine.toml").write_text(TYPED.replace(old, new))
    refused = run("play doolhof --board mine.toml")
    assert (refused.status, cause in refused.error) == (2, True), refused.error
    assert not list(home.rglob("*.jsonl"))


def test_a_misspelt_name_gets_the_right_one(run):
    assert run("play doolhof --board smal").error.endswith("Did you mean small?\n")


def test_a_saved_game_keeps_its_board(run):
    Path("mine.toml").write_text(TYPED)
    told = run("play doolhof --board mine.toml --seed 1", "\n\nboard\n").lines[-2]
    Path("mine.toml").unlink()
    assert told in run("resume", "board\n").lines
