from collections import Counter

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.rules import Event
from tests.games.labyrinthus.positions import ANA_AND_BOT, kit_for


def match(seed=1):
    return Match(kit_for(2, 1).rules, ANA_AND_BOT, seed)


def test_draws_are_even():
    counts = Counter(match(seed).draw() for seed in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_undo_takes_back_the_persons_draw_with_its_forced_move_and_the_bots_reply():
    game = match()
    for action in (("draw", 2), ("draw", 3), ("draw", 1), ("move", "waiting", "a11"), ("draw", 4)):
        game.apply(action)
    assert [step.action[1] for step in game.undo()] == [1, "waiting", 4]
    assert (game.turn, game.state.pieces[0], game.state.draws) == (0, ("waiting",), (1, 1))
    assert len(game.undo()) == 2
    assert game.undo() == []


def test_undo_takes_back_a_choice_and_keeps_its_draw():
    game = match()
    for action in (("draw", 1), ("move", "waiting", "a11"), ("draw", 2), ("draw", 2)):
        game.apply(action)
    game.apply(("move", "a11", "c11"))
    game.undo()
    assert (game.state.draw, len(game.rules.choices(game.state))) == (2, 2)


def test_undo_cannot_change_the_next_draw():
    for seed in range(20):
        game = match(seed)
        first = game.apply(game.draw()).action
        game.undo()
        assert game.draw() == first


def test_a_secret_event_is_heard_only_by_its_audience():
    assert [Event(audience=(1,)).heard_by(seat) for seat in (0, 1, None)] == [False, True, False]
    assert Event().heard_by(None)
