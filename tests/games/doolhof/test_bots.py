import json
from random import Random

import pytest

from labyrinthus_access.games.doolhof.rules.actions import PAY, WAIT
from labyrinthus_access.games.doolhof.rules.state import Piece
from tests.games.doolhof.positions import LANE, RING, kit_for, placed, played, random_position


def choice(level, fields, board=LANE, **changes):
    kit = kit_for(len(fields.split()), board=board)
    state = kit.rules.start()._replace(**placed(fields, **changes))
    return kit.bots.choose(state, level, Random(1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seats", "least"),
    [("strong,random", 90), ("strong,normal", 70), ("normal,easy", 70), ("easy,random", 90)],
)
def test_each_level_beats_the_one_below(run, seats, least):
    (answer,) = run(f"simulate doolhof --games 100 --seats {seats} --seed 1").json
    assert answer["wins"][0] >= least
    assert answer["wins"][1] <= 115 - least


def test_normal_takes_the_shortest_way_and_strong_goes_round_the_dots():
    assert choice("normal", "b1 f3", RING, steps=2) == ("move", "c1")
    assert choice("strong", "b1 f3", RING, steps=2) == ("move", "c3")


def test_strong_turns_back_to_pin_a_rival_who_is_about_to_win():
    assert choice("strong", "e1< f1<", steps=1) == ("move", "f1")
    assert choice("strong", "e1< k1<", steps=6) == ("move", "a1")


@pytest.mark.parametrize(("rival", "best"), [("q1", PAY), (None, WAIT)])
def test_strong_pays_in_a_close_race_and_not_once_it_is_lost(rival, best):
    pieces = (Piece("r1", -5, False, 2, True), Piece(rival, -5, rival is None))
    assert choice("strong", "r1 q1", pieces=pieces) == best


@pytest.mark.parametrize(("seed", "steps"), [(9, "2"), (38, "3"), (82, "2")])
def test_strong_bots_do_not_pin_each_other_for_ever(seed, steps):
    board = random_position(seed)["board"]
    seats = len(board["homes"])
    match = played(kit_for(seats, board=board, steps=steps), ["strong"] * seats, seed)
    assert match.state.turns < 200


def test_analyse_answers_good_lines_and_names_the_fault_of_bad_ones(run):
    good = {"board": LANE, "pieces": ["e1", "g1"], "returning": [False, True], "steps": 3}
    cases = [
        (good, {"moves": ["b1", "g1"]}),
        (good | {"turn": 1}, {"moves": ["e1", "j1"]}),
        (good | {"pieces": ["g1", "G1"]}, {"moves": []}),
        (good | {"pieces": ["g1", "g1"], "turn": 1}, {"moves": ["d1", "j1"]}),
        (good | {"pieces": ["home", "c1"], "turn": 1}, {"moves": ["b1", "f1"]}),
        ({"pieces": ["c1", "e1"], "steps": 2}, {"moves": ["d1", "d3"]}),
        (good | {"steps": 7}, "steps can't be 7"),
        (good | {"turn": 2}, "turn can't be 2"),
        (good | {"pieces": ["e1", "e2"]}, "e2 is not among the fields."),
        (good | {"pieces": "e1"}, "pieces must list 1 to 3 fields"),
        (good | {"returning": [1, 0]}, "returning must list true or false"),
        (good | {"board": LANE | {"walls": [["f1", "g1"]]}}, "No way leads from the home a1"),
        (good | {"board": []}, "board has a value of the wrong kind."),
    ]
    answered = run("analyse doolhof", "\n".join(json.dumps(case) for case, _answer in cases))
    assert answered.status == 2
    for answer, (_case, expected) in zip(answered.json, cases, strict=True):
        assert answer == expected if isinstance(expected, dict) else expected in answer["error"]
