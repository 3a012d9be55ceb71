"""The review: what choices cost, what luck did, and the moments to try again."""

from operator import itemgetter
from statistics import correlation, mean, stdev

import pytest

from labyrinthus_access.games.doolhof.bots.accounts import Accounts
from labyrinthus_access.games.doolhof.challenges import review
from labyrinthus_access.games.doolhof.rules.actions import PAY, WAIT
from labyrinthus_access.games.doolhof.rules.state import Piece
from labyrinthus_access.games.doolhof.rules.walks import THROWS
from tests.games.doolhof.positions import (
    LANE,
    attempt,
    audience_of,
    kit_for,
    placed,
    played,
    said,
)


def reviewed(levels, seed=1, **options):
    kit = kit_for(len(levels), board="small", **options)
    return review(kit, played(kit, levels, seed).replay(), 0)


def costs(fields, **changes):
    kit = kit_for(board=LANE)
    state = kit.rules.start()._replace(**placed(fields, **changes))
    return Accounts(kit.rules, kit.bots).costs(state)


def test_the_strong_bots_own_game_cost_it_nothing():
    found = reviewed(["strong", "normal"])
    assert (found.sound, found.cost, found.moments) == (found.choices, 0, [])
    assert found.choices > 2


def test_walking_back_and_waiting_cost_turns():
    back = costs("f1 u1", steps=4)
    assert back["move", "j1"] == 0
    assert 1.5 < back["move", "b1"] < 3
    on_dots = (Piece("r1", -5, False, 2, True), Piece("q1", -5))
    assert costs("r1 q1", pieces=on_dots) == {PAY: 0, WAIT: 2}


def test_no_move_costs_anything_in_a_last_round_that_is_lost():
    assert set(costs("f1 u1", steps=4, pieces=(Piece("f1", -5), Piece(None, -5))).values()) == {0}


@pytest.mark.parametrize("race", ["luck", "relay"])
def test_the_costliest_moments_can_be_tried_again(race):
    found, audience = reviewed(["random", "easy", "easy"], race=race, dice="own"), audience_of(3)
    lost = [moment.cost for moment in found.moments]
    assert len(lost) == 3
    assert lost == sorted(lost, reverse=True)
    assert found.cost >= sum(lost)
    for moment in found.moments:
        puzzle = moment.puzzle
        assert puzzle.is_solved(attempt(puzzle, lambda _actions, p=puzzle: p.solution[0]))
        assert moment.played(audience).startswith(("With", "You waited"))
        assert said(puzzle.explanation(audience)).startswith("Best:")
        assert all((puzzle.task(audience), puzzle.clues(audience)))
        assert said(puzzle.praise(audience, puzzle.solution))
        for actions in (attempt(puzzle, itemgetter(at)) for at in (0, -1)):
            assert puzzle.is_solved(actions) or "That costs" in said(
                puzzle.why_not(audience, actions)
            )


def test_a_game_that_stops_short_is_reviewed_too():
    found = review(kit_for(), [], 1)
    assert (found.choices, found.luck, found.moments) == (0, 0, [])


def test_the_six_throws_of_any_position_add_up_to_no_luck():
    kit = kit_for(3, board="small")
    accounts = Accounts(kit.rules, kit.bots)
    steps = played(kit, ["easy"] * 3, 1).replay()
    for state in (step.before for step in steps if step.drawn and step.before.turns):
        assert sum(accounts.luck(state, number) for number in THROWS) == pytest.approx(0)


def test_a_relay_race_has_no_luck():
    assert reviewed(["normal", "normal"], race="relay").luck == 0


@pytest.mark.slow
def test_luck_is_nothing_on_average_and_follows_the_result():
    kit = kit_for(board="small")
    games = [played(kit, ["strong"] * 2, seed) for seed in range(80)]
    luck = [review(kit, match.replay(), 0).luck for match in games]
    results = [(0 in game.state.home_seats) - (1 in game.state.home_seats) for game in games]
    assert abs(mean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5
    assert correlation(luck, results) > 0.6
