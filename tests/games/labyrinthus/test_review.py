from statistics import correlation, mean, stdev

import pytest

from labyrinthus_access.core.match import Match
from labyrinthus_access.games.registry import GAMES
from tests.games.labyrinthus.positions import ANA_AND_BOT, audience, kit_for, position, words
from tests.games.labyrinthus.tables import ENTER, steps_of

GAME = GAMES["labyrinthus"]
review = GAME.challenges().review


def test_a_slip_is_counted_told_and_offered_again():
    kit, state = position("e8 d8 / e11 e11", assist="guide", dice="own")
    match = Match(kit.rules, ANA_AND_BOT, 1)
    match.state = state
    found = review(kit, [match.apply(("draw", 5)), match.apply(("move", "e8", "e7"))], 0)
    (moment,) = found.moments
    assert (found.choices, found.sound, round(found.cost), moment.turn) == (1, 0, 13, 1)
    assert found.luck > 0
    assert moment.played(audience()) == (
        "You drew 5, and chose: Level 2 dead end, square 5, from level 2."
    )
    assert moment.puzzle.options["assist"] == "preview"
    assert moment.puzzle.is_solved([("move", "d8", "c8")])
    assert not moment.puzzle.is_solved([("move", "e8", "e7")])


def test_a_game_with_no_steps_has_nothing_to_review():
    assert review(kit_for(2, 2), [], 0) == ("draws", 0, 0, 0, 0, [])


@pytest.mark.parametrize(("seats", "pieces"), [(1, 2), (2, 1), (2, 2)])
def test_the_strong_bot_has_nothing_to_regret(seats, pieces):
    kit = kit_for(seats, pieces)
    found = review(kit, list(steps_of(kit, ["strong"] * seats, 2)), seats - 1)
    assert (found.sound, found.cost, found.moments) == (found.choices, 0, [])


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"bump": "everyone"}, {"board": "random", "seed": 3}])
def test_the_moments_are_the_worst_first_and_can_be_played(options):
    kit = kit_for(2, 3, **options)
    for seed in range(6):
        found = review(kit, list(steps_of(kit, ["normal", ENTER], seed)), 1)
        costs = [moment.cost for moment in found.moments]
        assert costs == sorted(costs, reverse=True)
        assert 0 < sum(costs) <= found.cost + 1e-9
        for puzzle in (moment.puzzle for moment in found.moments):
            again = GAME.set_up(puzzle.options, puzzle.seats)
            listeners = audience(seats=ANA_AND_BOT[::-1])
            assert puzzle.solution[0] in again.rules.choices(puzzle.start)
            assert puzzle.is_solved(puzzle.solution)
            assert "Best is choice" in words(puzzle.clues(listeners))


@pytest.mark.slow
@pytest.mark.parametrize("seats", [1, 2, 3])
def test_luck_is_zero_on_average_and_tied_to_the_result(seats):
    kit, lucks, results = kit_for(seats, 2), [], []
    for seed in range(100):
        steps = list(steps_of(kit, ["normal"] * seats, seed))
        lucks.append(review(kit, steps, 0).luck)
        end = steps[-1].after
        results.append(-end.draws[0] if seats == 1 else float(end.places[0] == 0))
    assert abs(mean(lucks)) < 2.5 * stdev(lucks) / len(lucks) ** 0.5
    assert correlation(lucks, results) > 0.6
