"""The mazes of 3 by 3 and 5 by 5."""

import json
import re
from collections import Counter
from random import Random

import pytest

from labyrinthus_access.games.shifting.analysis import analyse
from labyrinthus_access.games.shifting.rules.geometry import NAMES
from labyrinthus_access.narration.audience import Audience
from tests.games.shifting import plain
from tests.games.shifting.positions import dealt, kit_for, random_position
from tests.games.shifting.test_keys import sounds
from tests.games.shifting.test_solver import check
from tests.rig.player import command

OFF_THE_BOARD = re.compile(r"\b([fg]\d|[a-g][67]|[Cc]olumn [FG]|[Ll]ine [67])\b")


def test_the_box_of_five_by_five():
    _rules, state = dealt(1, size="5")
    assert [NAMES[piece] for piece in state.pieces] == ["a1", "e5"]
    assert [NAMES[piece] for piece in dealt(1, 4, size="5")[1].pieces] == ["a1", "e1", "e5", "a5"]
    assert list(state.grid.entries) == ["b1", "b5", "d1", "d5", "a2", "e2", "a4", "e4"]
    loose = Counter(tile.shape for tile in state.tiles if tile.number)
    assert loose == {"NS": 6, "NE": 8, "NEW": 3}
    assert list(map(len, state.cards)) == [6, 6]
    assert sorted(state.cards[0] + state.cards[1]) == sorted(state.treasures)


@pytest.mark.parametrize("size", ["3", "5"])
def test_pushes_and_plans_agree_with_the_plain_search(size):
    for seed in range(30):
        position = random_position(seed, size)
        check(position, 2)
        board, (piece,), goal, forbidden = plain.start_of(position)
        at = Random(seed).choice([at for at in plain.lines(board) if at != forbidden])
        after = analyse(position | {"push": {"at": at}})
        board, pieces, goal, barred = plain.push(board, at, board["spare"], [piece], goal)
        assert (plain.board_of(after), after["forbidden"]) == (board, barred)
        assert after["goal"] == plain.name(goal)
        assert after["reachable"] == sorted(map(plain.name, plain.reach(board, pieces)))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"goal": "f1"}, "goal can't be f1. Name a square from a1 to e5."),
        ({"pieces": ["a6"], "turn": 0}, "pieces can't be a6."),
        ({"forbidden": "b7"}, "forbidden can't be b7."),
        ({"push": {"at": "f1"}}, "at can't be f1."),
        ({"tiles": [["NS"] * 7] * 5}, "3, 5 or 7 lines"),
        ({"tiles": [["NS"] * 4] * 4}, "3, 5 or 7 lines"),
    ],
)
def test_analyse_refuses_what_lies_off_a_small_maze(run, change, cause):
    heard = run("analyse shifting", json.dumps(random_position(1, "5") | change))
    assert heard.status == 2
    assert cause in heard.json[0]["error"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("push f down", "Columns B and D slide, and so do lines 2 and 4."),
        ("push b7", "There is no push b7."),
        ("go f1", "There is no square f1. Name one from a1 to e5"),
        ("go zebra", "No tile of this maze holds the zebra."),
        ("line 6", "from 1 to 5"),
        ("column f", "Name one from A to E."),
        ("board", "The maze has columns A to E and lines 1 to 5."),
        ("tiles", "The printed set is 7 by 7"),
    ],
)
def test_answers_and_refusals_fit_the_size(player, line, answer):
    player.start("shifting", options={"size": "5"})
    assert answer in command(player, line)


def test_the_cursor_the_sounds_and_the_drawing_end_at_the_edge(player):
    player.start("shifting", options={"size": "5"})
    rows = player.shell.modes.top.drawing().rows
    assert len(rows) == 17
    assert "".join(text for _role, text in rows[0]).split() == ["a", "bv", "c", "dv", "e"]
    assert [player.press("j")[:6] for _ in range(6)][-2:] == ["Line 5", "Line 1"]
    player.press("e", *["right"] * 4, *["down"] * 4)
    assert player.press("right") == player.press("down") == "Edge."
    assert sounds(player, "down")[0].pan == pytest.approx(0.8)


def test_a_whole_small_game_never_speaks_of_the_large_maze(run):
    turn = "regions\nneed\ntry\nrotate\nline\ncolumn\nhint\n\nhint\n\nchanges\n"
    heard = run("play shifting --size 5 --cards 2 --bots 2 --seed 1", turn * 30)
    assert "win" in heard.text
    assert not OFF_THE_BOARD.search(heard.text)


def test_a_small_game_is_resumed_at_its_size(run):
    run("play shifting --size 5 --seed 1", "\n\n\n")
    assert "columns A to E" in run("resume", "board\n").text


def test_the_tour_says_when_it_is_of_another_maze():
    small, full = (kit_for(size=size).tour(Audience(())) for size in "57")
    assert "The maze in play is smaller." in small[0].text
    assert small[1:] == full


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--size 3", "Use 7 or 5."), ("--size 5 --cards 7", "each can have at most 6 cards.")],
)
def test_a_bad_size_or_too_many_cards_are_refused(run, options, cause):
    refused = run(f"play shifting {options}")
    assert refused.status == 2
    assert cause in refused.error
