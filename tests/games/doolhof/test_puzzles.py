"""The puzzles of each level, and those of the journey."""

import json
from functools import cache
from itertools import pairwise
from math import log
from operator import itemgetter
from random import Random
from statistics import mean

import pytest

from labyrinthus_access.core.chance import SEEDS
from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.doolhof.challenges import CHALLENGES, STAGES
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.cues import BRAILLE_CELLS
from tests.games.doolhof import plain
from tests.games.doolhof.positions import attempt, audience_of, kit_for, said

LEVELS = range(1, 11)
puzzle = cache(CHALLENGES.puzzle)


@pytest.mark.slow
def test_a_plain_search_confirms_200_pars_and_finds_each_level_harder():
    difficulty = []
    for level in LEVELS:
        positions = [puzzle(level, seed).position() for seed in range(20)]
        assert {position["aim"] for position in positions} > {"pin"}
        assert not any(plain.odds_of_puzzle(one, one["par"] - 1) for one in positions)
        odds = [plain.odds_of_puzzle(one, one["par"]) for one in positions]
        assert 0 < min(odds) <= max(odds) < 0.2
        difficulty.append(mean(-log(chance) for chance in odds))
    assert all(easier < harder for easier, harder in pairwise(difficulty))


@pytest.mark.parametrize(
    ("level", "seed", "expected"),
    [
        (1, 1, ("pin", ["e6", "b3"], [3, 5], ["e5", "b3"])),
        (5, 20270131, ("goal", ["e7", "f11", "a5"], [4, 1, 6, 3], ["f10", "f11", "d11", "c12"])),
        (
            7,
            SEEDS[0],
            ("goal", ["f5", "b5", "d10", "a9"], [4, 4, 3, 3, 3], ["g7", "e8", "d9", "b12", "c12"]),
        ),
        (
            10,
            SEEDS[-1],
            (
                "home",
                ["b10", "b9", "e7", "b8", "g3"],
                [5, 5, 3, 3, 1, 5],
                ["d11", "f10", "g7", "g5", "f5", "c1"],
            ),
        ),
    ],
)
def test_a_puzzle_is_the_same_everywhere(level, seed, expected):
    made = puzzle(level, seed)
    position = made.position()
    way = [field for _verb, field in made.solution]
    assert (position["aim"], position["pieces"], position["throws"], way) == expected


def all_puzzles():
    fixed = [make() for stage in STAGES for make in stage.puzzles]
    return [*fixed, *(puzzle(level, 1) for level in LEVELS)]


def test_the_solution_solves_it_and_neither_end_of_the_list_does():
    for made in all_puzzles():
        solution = iter(made.solution)
        assert made.is_solved(attempt(made, lambda _actions, moves=solution: next(moves)))
        assert not made.is_solved(attempt(made, itemgetter(0)))
        assert not made.is_solved(attempt(made, itemgetter(-1)))


@pytest.mark.slow
def test_every_puzzle_has_its_words(language):
    rng = Random(1)
    for made in all_puzzles():
        audience, actions = audience_of(made.seats), attempt(made, rng.choice)
        verdict = made.praise if made.is_solved(actions) else made.why_not
        told = [verdict(audience, actions), made.clues(audience), made.explanation(audience)]
        assert all(said(messages).endswith(".") for messages in told)
        assert made.solution[0][1] in said(made.explanation(audience))
        assert len(made.task(audience)[0].compact) <= BRAILLE_CELLS


def test_analyse_reads_a_puzzle_and_offers_its_first_move():
    made = puzzle(4, 1)
    answer = GAMES["doolhof"].analyse(json.loads(json.dumps(made.position())))
    assert made.solution[0][1] in answer["moves"]
    assert len(answer["moves"]) >= 3


def test_a_miss_is_traced_to_its_move_and_keeps_the_answer_back():
    made, audience = STAGES[2].puzzles[1](), audience_of(2)
    moves = [("move", field) for field in ("b5", "a5", "a6")]
    assert said(made.why_not(audience, moves)) == (
        "Move 1, to b5, went wrong. From there, the shortest way stops you at a5 and a6, "
        "and the rest of a throw is lost."
    )
    assert said(made.explanation(audience)).startswith(
        "Go to b6 with the 3, to c7 with the 2 and to a8 with the 5."
    )


def test_a_puzzle_is_played_by_its_words(run):
    moves = "".join(f"to {field}\n" for _verb, field in puzzle(3, 1).solution)
    heard = run("puzzle doolhof --level 3 --seed 1", moves).text
    assert "Your last throw is" in heard
    assert "Solved!" in heard


def test_the_journey_has_puzzles_and_then_a_game_for_each_chapter():
    assert [len(stage.puzzles) for stage in STAGES] == [3, 0] * 5
    assists = [kit_for(seed=1, **stage.options).options["assist"] for stage in STAGES[1::2]]
    assert assists == ["preview"] * 4 + ["none"]


@pytest.mark.slow
@pytest.mark.parametrize("opening", [(6, 1), (1, 6)])
def test_the_relay_stage_has_no_luck_and_can_be_won_whoever_starts(opening):
    kit = kit_for(**STAGES[5].options)
    matches, seen = [Match(kit.rules, [Seat(""), Seat("Bolt", "bully")], 1, opening)], set()
    while 0 not in kit.rules.winners((match := matches.pop(0)).state):
        if match.turn is None:
            continue
        automatic = match.draw_due or match.bot_to_act
        for action in [match.bot_action(kit.bots)] if automatic else kit.rules.choices(match.state):
            (fork := match.fork()).apply(action)
            if (key := fork.state._replace(turns=0, trail=())) not in seen:
                seen.add(key)
                matches.append(fork)
    assert match.state.turns < 40


def test_a_chase_measures_each_move_against_the_rival_and_not_against_home(run):
    heard = run("puzzle doolhof --level 2 --seed 13", "assist none\nassist preview\n2\n")
    assert heard.lines.count("2: Bolt in 3, at f6.") == 2
    assert "Bolt in 3." in heard.lines
    assert "home" not in heard.text.lower()
