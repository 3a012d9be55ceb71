import json

import pytest

from tests.games.shifting import plain
from tests.games.shifting.positions import MAZE, as_position, random_position

POSITION = as_position(MAZE, ["a1", "d7"], "d7", forbidden="b7")
PUSH = {"at": "d1", "spare": "ESW"}


def answers(run, *positions):
    return run("analyse shifting", "".join(f"{json.dumps(one)}\n" for one in positions))


def test_a_push(run):
    (answer,) = answers(run, POSITION | {"push": PUSH}).json
    assert [line[3] for line in answer.pop("tiles")] == ["ESW", "EW", "NS", "NS", "EW", "NS", "NE"]
    assert answer == {
        "spare": "NS",
        "pieces": ["a1", "d1"],
        "forbidden": "d7",
        "goal": "spare",
        "reachable": ["a1", "a2", "a3", "b1", "c1", "c2", "c3", "d1", "e1", "e2"],
    }


def test_a_plan_can_be_fed_back_turn_by_turn(run):
    position = random_position(25)
    (answer,) = answers(run, position).json
    assert answer["turns"] == 3
    for turn in answer["plan"]:
        (after,) = answers(run, position | {"push": turn}).json
        assert turn["to"] in after.pop("reachable")
        after["pieces"][position["turn"]] = turn["to"]
        position |= after
    assert position["pieces"][position["turn"]] == position["goal"]


def test_a_goal_on_the_spare_goes_in_first(run):
    position = POSITION | {"goal": "spare"}
    (answer,) = answers(run, position).json
    assert answer["turns"] == 1
    assert plain.plan_works(position, answer["plan"])


def test_letter_case_and_order_do_not_matter(run):
    tiles = [[tile[::-1].lower() for tile in line] for line in POSITION["tiles"]]
    loose = {
        "Tiles": tiles,
        "spare": " wen",
        "pieces": ["A1", "d7 "],
        "forbidden": "B7",
        "goal": "D7",
    }
    heard = answers(run, loose | {"push": {"AT": "D1", "spare": "wse"}}, POSITION | {"push": PUSH})
    assert heard.json[0] == heard.json[1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"push": {"at": "b7", "spare": "NEW"}}, "The push at b7 is forbidden"),
        ({"push": {"at": "c1", "spare": "NEW"}}, "at can't be c1."),
        ({"push": {"spare": "NEW"}}, "at can't be nothing."),
        ({"push": {"at": "d1", "spare": "NS"}}, "can't lie as NS. It can be NEW, NES, ESW or NSW."),
        ({"push": PUSH | {"to": "g1"}}, "No path leads to g1: f1 has a wall on the left."),
        ({"push": "d1"}, "push must be an object"),
        ({"tiles": POSITION["tiles"][:6]}, "3, 5 or 7 lines"),
        ({"tiles": [["NS"] * 8] * 7}, "3, 5 or 7 lines"),
        ({"tiles": ["NSNSNSN"] * 7}, "3, 5 or 7 lines"),
        ({"tiles": [["NX"] * 7] * 7}, "a1 can't be NX."),
        ({"tiles": [["NN"] * 7] * 7}, "a1 can't be NN."),
        ({"tiles": [[["N"]] * 7] * 7}, "a1 can't be"),
        ({"spare": None}, "spare can't be nothing."),
        ({"pieces": []}, "one to four squares"),
        ({"pieces": ["a1"] * 5}, "one to four squares"),
        ({"pieces": ["h1"]}, "pieces can't be h1."),
        ({"pieces": ["spare"]}, "pieces can't be spare."),
        ({"turn": 2}, "turn can't be 2."),
        ({"turn": True}, "turn can't be True."),
        ({"forbidden": "a1"}, "forbidden can't be a1."),
        ({"goal": None}, "goal can't be nothing."),
        ({"goal": "a8"}, "goal can't be a8."),
    ],
)
def test_a_bad_position_is_refused_with_its_reason_and_the_next_is_answered(run, change, cause):
    heard = answers(run, POSITION, POSITION | change, POSITION)
    first, refused, last = heard.json
    assert (heard.status, first) == (2, last)
    assert cause in refused["error"]
