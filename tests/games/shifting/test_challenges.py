"""Puzzles, the review and the stages of the journey."""

from itertools import pairwise
from random import Random
from statistics import correlation, mean, stdev

import pytest

from labyrinthus_access.core.chance import SEEDS
from labyrinthus_access.core.levels import PUZZLE_LEVELS
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.shifting.analysis import analyse
from labyrinthus_access.games.shifting.challenges import STAGES, puzzle, review
from labyrinthus_access.games.shifting.challenges.luck import luck
from labyrinthus_access.games.shifting.challenges.past import past_turns
from labyrinthus_access.games.shifting.rules.geometry import NAMES
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import BRAILLE_CELLS
from tests.games.shifting import plain
from tests.games.shifting.games import play
from tests.games.shifting.positions import as_position, kit_for


def audience_of(posed):
    seats = tuple(Seat("") if s == posed.seat else Seat("Bolt", "easy") for s in range(posed.seats))
    return Audience(seats, confidant=posed.seat)


def attempt(posed, choose):
    """``choose`` takes the chooser and the actions so far, and returns the next."""
    kit, state, actions = kit_for(posed.seats, **posed.options), posed.start, []
    while not posed.is_over(state):
        assert kit.rules.turn(state) == posed.seat
        actions.append(choose(kit.chooser(audience_of(posed), state), actions))
        state = posed.play(kit.rules, state, actions[-1])[0]
    return actions


def by_enter(chooser, _actions):
    return reply if isinstance(reply := chooser.confirm(), tuple) else chooser.confirm()


def by_the_last(chooser, _actions):
    return chooser.choices[-1].action


def is_solved_by_its_solution(posed):
    actions = attempt(posed, lambda _chooser, done: posed.solution[len(done)])
    return actions == list(posed.solution) and posed.is_solved(actions)


@pytest.mark.slow
def test_a_plain_search_confirms_200_puzzles_and_works_harder_at_each_level():
    efforts = []
    for level in PUZZLE_LEVELS:
        tried = []
        for seed in range(20):
            posed = puzzle(level, seed)
            position, par = posed.position(), len(posed.solution) // 2
            assert plain.fewest_turns(position, 3) == analyse(position)["turns"] == par
            assert is_solved_by_its_solution(posed)
            searches = 1 if par == 3 else 10
            tried += [plain.pushes_tried(position, Random(f"{seed} {n}")) for n in range(searches)]
        efforts.append(mean(tried))
    assert all(easier < harder for easier, harder in pairwise(efforts)), efforts


@pytest.mark.parametrize("seed", [SEEDS[0], 0, SEEDS[-1]])
def test_the_first_level_and_the_last(seed):
    first, last = (puzzle(level, seed).position() for level in (1, 10))
    assert (len(first["tiles"]), analyse(first)["turns"]) == (3, 1)
    assert (len(last["tiles"]), analyse(last)["turns"]) == (7, 3)


@pytest.mark.parametrize(
    ("level", "seed", "pinned"),
    [
        (1, 1, "b2 b3 EW b3 EW b2"),
        (4, 20270131, "e4 c1 SW b5 NE c1"),
        (5, -3, "a1 c4 SW a4 NE d4"),
        (8, 20270131, "a5 d2 EW a4 NS a5 b1 ES d2"),
        (10, 7, "f2 b6 NES a6 NEW g3 b1 NES g3 a2 EW c6"),
    ],
)
def test_a_puzzle_is_the_same_everywhere(level, seed, pinned):
    posed = puzzle(level, seed)
    position, moves = posed.position(), [word for _verb, *rest in posed.solution for word in rest]
    assert " ".join([*position["pieces"], position["goal"], position["spare"], *moves]) == pinned


@pytest.mark.slow
@pytest.mark.parametrize("choose", [by_enter, by_the_last])
def test_no_habit_solves_puzzles(choose):
    for level in PUZZLE_LEVELS:
        puzzles = [puzzle(level, seed) for seed in range(12)]
        assert sum(posed.is_solved(attempt(posed, choose)) for posed in puzzles) <= 2, level


@pytest.mark.parametrize("level", [1, 6, 7])
def test_a_miss_is_explained_and_every_line_fits_the_display(language, level):
    for seed in range(3):
        posed, rng = puzzle(level, seed), Random(seed)
        audience = audience_of(posed)
        actions = attempt(posed, lambda chooser, _done, rng=rng: rng.choice(chooser.choices).action)
        told = [*posed.task(audience), *posed.explanation(audience)]
        told += (posed.praise if posed.is_solved(actions) else posed.why_not)(audience, actions)
        assert all(len(message.compact) <= BRAILLE_CELLS for message in told), told


def test_a_miss_names_the_push_or_the_walk_that_lost_par():
    posed = puzzle(7, 1)
    audience, (push, walk, last_push, _last_walk) = audience_of(posed), posed.solution

    def why_not(*first):
        def choose(chooser, done):
            return first[len(done)] if len(done) < len(first) else by_the_last(chooser, done)

        return " ".join(told.text for told in posed.why_not(audience, attempt(posed, choose)))

    assert why_not(("push", "a4", posed.start.spare)).startswith("After your push in turn 1, no")
    assert why_not(push, ("walk", "d3")) == "Your push in turn 1 was good, but not your stop on d3."
    assert why_not(push, walk).startswith("All was well until the last turn. No path leads to")
    assert "A path led to the tulip, but you stopped" in why_not(push, walk, last_push)


def test_a_puzzle_is_solved_by_its_last_clue(run):
    clue = run("puzzle shifting --level 4 --seed 2", "hint\n" * 3).lines[-2]
    push, shape = clue.split(".")[0].split(", with the spare ")
    heard = run("puzzle shifting --level 4 --seed 2", f"{push} {shape}\n\n").text
    assert "Solved!" in heard
    assert not any(word in heard for word in ("home", "win", "Next:"))


def position_of(posed):
    start = posed.start
    pieces = [NAMES[piece] for piece in start.pieces]
    return as_position(start.maze, pieces, NAMES[start.goals(0)[0]])


def test_the_stages_take_turns_and_can_be_played():
    assert [len(stage.puzzles) for stage in STAGES] == [3, 0] * 5
    assists = [kit_for(**stage.options).options["assist"] for stage in STAGES[1::2]]
    assert "guide" not in assists
    assert assists[-1] == "none"
    for make in (make for stage in STAGES for make in stage.puzzles):
        posed = make()
        assert is_solved_by_its_solution(posed)
        assert not posed.is_solved(attempt(posed, by_enter))


def test_each_stages_puzzles_need_its_idea():
    first, turning, edge, ahead, blocking = (
        [make() for make in stage.puzzles] for stage in STAGES[::2]
    )
    for posed in first:
        assert posed.start.spare in [w for _at, w in plain.one_turn_pushes(position_of(posed))]
    for posed in turning:
        assert posed.start.spare not in [w for _at, w in plain.one_turn_pushes(position_of(posed))]
    for posed in edge:
        position = position_of(posed)
        lines = plain.lines(plain.board_of(position))
        ends = {plain.name(lines[at][-1]) for at, _way in plain.one_turn_pushes(position)}
        assert ends == set(position["pieces"])
    assert [plain.fewest_turns(position_of(posed), 2) for posed in ahead] == [2, 2, 2]
    for posed in blocking:
        verdicts = set()
        for at, way in plain.one_turn_pushes(position_of(posed)):
            after = posed.start.pushed(posed.start.grid.entries[at], way)
            pieces, home = [NAMES[piece] for piece in after.pieces], NAMES[after.home(1)]
            wins = plain.one_turn_pushes(as_position(after.maze, pieces, home, after.forbidden, 1))
            walk = ("walk", NAMES[after.goals(0)[0]])
            assert posed.is_solved([("push", at, way), walk]) == (not wins)
            verdicts.add(not wins)
        assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("levels", "options"),
    [
        (["normal", "easy"], {"cards": 2, "assist": "guide"}),
        (["easy", "easy", "strong"], {"cards": 2, "children": "yes"}),
        (["easy"], {"cards": 3}),
    ],
)
def test_a_moment_is_missed_by_the_move_played_and_solved_by_the_best(levels, options):
    kit, steps = play(levels, 3, size="5", **options)
    seat = levels.index("easy")
    result = review(kit, steps, seat)
    own = [step.action for step in steps if step.seat == seat]
    assert result.moments
    assert [m.cost for m in result.moments] == sorted(
        (m.cost for m in result.moments), reverse=True
    )
    assert sum(moment.cost for moment in result.moments) <= result.cost
    for moment in result.moments:
        posed, actions = moment.puzzle, own[2 * moment.turn - 2 : 2 * moment.turn]
        audience = audience_of(posed)
        assert not posed.is_solved(actions)
        assert is_solved_by_its_solution(posed)
        assert posed.options["assist"] != "guide"
        assert posed.start == kit.rules.view(posed.start, seat)
        assert actions[1][1] in moment.played(audience)
        assert posed.task(audience) and posed.why_not(audience, actions)


def test_a_game_that_is_cut_short_or_has_not_begun_is_reviewed():
    kit, steps = play(["easy", "easy"], 1, size="5")
    assert review(kit, [], 0)[1:] == (0, 0, 0, 0, [])
    assert review(kit, steps[:5], 0)[:5] == review(kit, steps[:4], 0)[:5]


@pytest.mark.slow
def test_better_players_lose_less_by_their_choices():
    def cost_a_choice(level):
        reviews = [review(*play([level, "normal"], seed, size="5"), 0) for seed in range(8)]
        return sum(r.cost for r in reviews) / sum(r.choices for r in reviews)

    assert cost_a_choice("easy") > cost_a_choice("normal") > cost_a_choice("strong")


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"children": "yes"}])
def test_luck_is_zero_on_average_and_goes_with_the_result(options):
    games = [play(["normal", "normal"], seed, cards=3, **options) for seed in range(200)]
    lucks = [luck(past_turns(kit, steps, 0), 0) for kit, steps in games]
    assert abs(mean(lucks)) < 2.5 * stdev(lucks) / len(lucks) ** 0.5
    assert correlation(lucks, [int(steps[-1].after.winner == 0) for _kit, steps in games]) > 0.2
