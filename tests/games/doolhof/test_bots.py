import json
from collections import Counter
from functools import cache
from random import Random

import pytest

from labyrinthus_access.core.rules import all_of
from labyrinthus_access.core.seats import STYLES
from labyrinthus_access.games.doolhof.bots.lookahead import NEAREST, Lookahead
from labyrinthus_access.games.doolhof.bots.pace import Pace
from labyrinthus_access.games.doolhof.rules.actions import PAY, WAIT
from labyrinthus_access.games.doolhof.rules.events import Moved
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


def wins_a_seat(kit, levels, games):
    """By level, in 100 games. Every entry has every home, and starts, equally often."""
    seats, wins = len(levels), Counter()
    for game in range(games):
        seated = [levels[(game + seat) % seats] for seat in range(seats)]
        opening = [("throw", 6 if seat == game // seats % seats else 1) for seat in range(seats)]
        wins.update(seated[seat] for seat in played(kit, seated, game, opening).state.home_seats)
    return {level: 100 * wins[level] / games / levels.count(level) for level in levels}


@pytest.mark.slow
def test_two_strong_bots_do_not_hand_a_relay_race_to_a_normal_one(run):
    table = "--race relay --steps 3 --seats strong,strong,normal"
    (answer,) = run(f"simulate doolhof --games 60 --seed 1 {table}").json
    *strong, normal = answer["wins"]
    assert min(strong) >= normal


@pytest.mark.slow
@pytest.mark.parametrize(
    ("strong", "normal", "games"), [(1, 1, 4), (2, 1, 9), (1, 2, 9), (3, 1, 8), (5, 1, 6)]
)
def test_strong_does_as_well_as_normal_at_any_table_of_a_relay_race(strong, normal, games):
    levels, wins = ["strong"] * strong + ["normal"] * normal, Counter()
    for steps in range(1, 7):
        board = ("full", "small", "random")[steps % 3]
        kit = kit_for(len(levels), board=board, seed=1, steps=steps)
        wins.update(wins_a_seat(kit, levels, games))
    assert wins["strong"] >= wins["normal"]


@pytest.mark.slow
@pytest.mark.parametrize(("board", "steps"), [("full", 3), ("small", 1)])
def test_four_strong_bots_do_not_all_queue_on_one_way(board, steps):
    wins = wins_a_seat(kit_for(5, board=board, steps=steps), ["strong"] * 4 + ["normal"], 25)
    assert wins["strong"] >= wins["normal"]


def test_relay_races_differ_by_their_seed_while_advice_stays_the_same():
    kit, opening = kit_for(3, board="small", steps=3), [("throw", 6), ("throw", 1), ("throw", 1)]
    races = [played(kit, ["strong"] * 3, seed, opening) for seed in (1, 1, 2, 3, 4)]
    assert races[0].actions == races[1].actions
    assert len({tuple(race.actions) for race in races}) > 1
    fresh = kit_for(3, board="small", steps=3).bots
    for step in races[0].replay():
        if step.action[0] == "move":
            assert kit.bots.ranked(step.before) == fresh.ranked(step.before)


@pytest.mark.slow
@pytest.mark.parametrize("strong", [2, 5])
def test_strong_does_as_well_as_normal_in_a_crowd_of_its_own_kind(strong):
    wins = wins_a_seat(kit_for(strong + 1), ["strong"] * strong + ["normal"], 144)
    assert wins["strong"] >= wins["normal"]


@pytest.mark.parametrize(("seats", "steps"), [(2, 2), (4, 3), (6, 5)])
def test_a_race_played_out_in_the_mind_ends_as_it_does_by_the_rules(seats, steps):
    kit = kit_for(seats, board="small", steps=steps)
    rules = kit.rules
    lookahead = Lookahead(rules, Pace(rules.walks), steps)
    moves = [s for s in played(kit, ["easy"] * seats, 1).replay() if s.action[0] == "move"]
    for step in moves[::4]:
        state, _events = rules.apply(step.before, step.action)
        while not state.over:
            left = rules.board.distances[rules.target(state, state.turn)]
            ends = rules.ends(state, state.turn, steps)
            action = ("move", min(ends, key=left.get)) if state.steps else PAY
            state, _events = rules.apply(state, action)
        after, _moved = rules.moved(step.before, step.action[1])
        expected = [kit.bots.turns_alone(state, seat) for seat in range(seats)]
        assert lookahead.play_out(after, [NEAREST] * seats) == expected


@pytest.mark.slow
@pytest.mark.parametrize("steps", [2, 3])
def test_strong_bots_play_a_relay_race_alike_from_every_home(steps):
    kit, winners = kit_for(6, steps=steps), set()
    for starter in range(6):
        opening = [("throw", 6 if seat == starter else 1) for seat in range(6)]
        state = played(kit, ["strong"] * 6, 1, opening).state
        winners.add(frozenset((seat - starter) % 6 for seat in state.home_seats))
    assert len(winners) == 1


@cache
def against_strong(level, games=100):
    """A game's mean wins, pins made and pins suffered, in the luck race on the full board."""
    kit, counts = kit_for(), Counter()
    for game in range(games):
        seat = game % 2
        match = played(kit, ["strong", level] if seat else [level, "strong"], game)
        counts.update("wins" if home == seat else "losses" for home in match.state.home_seats)
        moves = (moved for step in match.replay() for moved in all_of(step.events, Moved))
        counts.update("pins" if m.seat == seat else "pinned" for m in moves if m.pins is not None)
    return {name: count / games for name, count in counts.items()}


@pytest.mark.slow
def test_the_styles_differ_and_none_beats_strong():
    racer, bully, wary = map(against_strong, STYLES)
    assert bully["pins"] > 2 * racer["pins"] > 2.5 * wary["pins"]
    assert wary["pinned"] < 0.7 * racer["pinned"]
    assert all(style["wins"] <= style["losses"] for style in (racer, bully, wary))


def test_each_style_shows_in_its_choice():
    assert choice("racer", "h1 f1", steps=2) == choice("wary", "h1 f1", steps=2) == ("move", "j1")
    assert choice("bully", "h1 f1", steps=2) == ("move", "f1")
    assert choice("bully", "c1< d1<", steps=2) == ("move", "a1")
    on_a_rival = (Piece("m1", -5, False, 1, True), Piece("m1", -5))
    paying = [choice(style, "m1 m1", pieces=on_a_rival, arrivals=(1, 0)) for style in STYLES]
    assert paying == [PAY, WAIT, PAY]


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_a_table_of_one_style_finishes(style):
    for seats, race in ((2, {"steps": 1}), (2, {"steps": 3}), (6, {"steps": 2}), (6, {})):
        match = played(kit_for(seats, board="small", **race), [style] * seats, 1)
        assert match.state.turns < 80 * seats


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
