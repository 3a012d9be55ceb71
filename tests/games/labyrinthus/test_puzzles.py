import json
import re
from functools import cache
from itertools import pairwise
from math import log2
from statistics import mean

import pytest

from labyrinthus_access.core.chance import SEEDS
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.cues import BRAILLE_CELLS
from tests.games.labyrinthus.plain_search import MOVEMENT, worths
from tests.games.labyrinthus.positions import audience, kit_for, words, written
from tests.games.labyrinthus.tables import steps_of

GAME = GAMES["labyrinthus"]
CHALLENGES = GAME.challenges()
LEVELS = range(1, 11)
TABLE = (Seat(""), *(Seat(name, "strong") for name in ("Bolt", "Gizmo", "Alexandrina")))


@cache
def puzzles(level):
    return [CHALLENGES.puzzle(level, seed) for seed in range(20)]


def offered(puzzle):
    kit = kit_for(puzzle.seats, **puzzle.options)
    return [choice.action for choice in kit.chooser(audience(seats=TABLE), puzzle.start).choices]


@pytest.mark.parametrize(
    ("level", "seed", "pieces", "draw", "answer"),
    [
        (1, 1, "d2 d5 waiting", 6, "d5 e5"),
        (4, SEEDS[0], "b7 b9 b11 / b8 c11 e5", 5, "b11 d10"),
        (7, 20270101, "c11 b9 d3 / b7 d10 d9 / d4 e10 e1", 4, "c11 c10"),
        (10, SEEDS[-1], "b8 c11 a3 / b11 e5 e8 / d2 d3 e6 / e1 d4 d9", 1, "a3 e1"),
    ],
)
def test_a_seed_always_gives_the_same_puzzle(level, seed, pieces, draw, answer):
    puzzle = CHALLENGES.puzzle(level, seed)
    assert (written(puzzle.start), puzzle.start.draw) == (pieces, draw)
    assert puzzle.solution == [("move", *answer.split())]


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_a_plain_search_and_analyse_find_the_same_clear_answer(level):
    for puzzle in puzzles(level):
        found = worths(puzzle.start.pieces, puzzle.start.draw)
        best, second, *rest = sorted(found, key=found.get, reverse=True)
        assert [("move", *best)] == puzzle.solution
        assert found[best] - found[second] > 0.25
        assert rest
        answer = GAME.analyse(json.loads(json.dumps(puzzle.position())))["best"]
        assert (answer["from"], answer["to"]) == best
        assert [a for a in offered(puzzle) if puzzle.is_solved([a])] == puzzle.solution


def difficulty(puzzle):
    """Pieces to keep in mind and moves to weigh, and more where the answer is close or hidden."""
    pieces, found = puzzle.start.pieces, worths(puzzle.start.pieces, puzzle.start.draw)
    best, second, *_rest = sorted(found, key=found.get, reverse=True)
    bumping = [move for move in found if any(move[1] in team for team in pieces[1:])]
    hidden = best not in bumping and best[1] not in MOVEMENT.board.exits and bool(bumping)
    return sum(map(len, pieces)) + len(found) + hidden - log2(found[best] - found[second])


@pytest.mark.slow
def test_difficulty_rises_with_each_level():
    means = [mean(map(difficulty, puzzles(level))) for level in LEVELS]
    assert all(easier < harder for easier, harder in pairwise(means)), means


@pytest.mark.slow
@pytest.mark.parametrize("habit", [0, 1, -1])
def test_no_place_in_the_list_solves_more_than_chance(habit):
    made = [puzzle for level in LEVELS for puzzle in puzzles(level)]
    assert mean(puzzle.is_solved([offered(puzzle)[habit]]) for puzzle in made) < 0.4


@pytest.mark.slow
def test_every_word_of_a_puzzle_is_there_and_the_answer_is_kept_back(language):
    for puzzle in (puzzle for level in LEVELS for puzzle in puzzles(level)[:4]):
        listeners = audience(seats=TABLE[: puzzle.seats])
        answer = puzzle.explanation(listeners)[0].text.partition(": ")[2].partition(".")[0]
        misses = [puzzle.why_not(listeners, [a]) for a in offered(puzzle) if [a] != puzzle.solution]
        *clues, last = puzzle.clues(listeners)
        for told in (*misses, clues, puzzle.task(listeners)[:1]):
            assert all(message.text for message in told)
            assert answer not in words(told)
        assert answer in last.text
        assert len(puzzle.task(listeners)[0].compact) <= BRAILLE_CELLS
        assert all(message.text for message in puzzle.praise(listeners, puzzle.solution))


def test_a_move_ends_the_attempt_without_another_draw():
    puzzle = CHALLENGES.stages[8].puzzles[0]()
    kit = GAME.set_up(puzzle.options, puzzle.seats)
    state, events = puzzle.play(kit.rules, puzzle.start, puzzle.solution[0])
    assert (puzzle.is_over(puzzle.start), puzzle.is_over(state)) == (False, True)
    assert words(kit.narrator(audience(seats=TABLE[:1])).tell(events, state)) == "Up to level 2."


@pytest.mark.parametrize(
    ("chapter", "kind"), list(enumerate(("ground", "bump", "safety", "trap", "spare")))
)
def test_a_stages_puzzles_need_its_idea_and_no_habit_solves_them_all(chapter, kind):
    made = [make() for make in CHALLENGES.stages[2 * chapter].puzzles]
    assert [puzzle.lesson.reason.kind for puzzle in made] == [kind] * 3
    assert all(sum(p.is_solved([action]) for action in offered(p)) == 1 for p in made)
    assert not any(all(p.is_solved([offered(p)[habit]]) for p in made) for habit in (0, 1, -1))


@pytest.mark.slow
def test_the_journeys_games_are_short_and_the_last_is_unaided():
    games = CHALLENGES.stages[1::2]
    assert [stage.options["assist"] for stage in games] == ["preview"] * 4 + ["none"]
    for stage, most in zip(games, (90, 90, 90, 90, 270), strict=True):
        kit = GAME.set_up({**stage.options, "seed": 1}, 2)
        ends = [list(steps_of(kit, ["normal"] * 2, seed))[-1].after for seed in range(10)]
        assert mean(sum(end.draws) for end in ends) < most
    assert all(2 <= len(stage.title.split()) <= 4 for stage in CHALLENGES.stages)
    assert all(len(re.findall(r"\.( |$)", stage.idea)) <= 3 for stage in CHALLENGES.stages)
