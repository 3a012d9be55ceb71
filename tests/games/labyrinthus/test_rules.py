import pytest
from hypothesis import given
from hypothesis import strategies as st

from labyrinthus_access.core.rules import IllegalActionError
from labyrinthus_access.games.labyrinthus.rules.events import DrawsAgain, Finished
from tests.games.labyrinthus.positions import drawn, kit_for, played, position, written


def targets(square, draw, **options):
    kit, state = drawn(square, draw, **options)
    return {move[1] for move in kit.rules.legal_moves(state)}


@pytest.mark.parametrize(
    ("square", "draw", "expected"),
    [
        pytest.param("b11", 3, {"c11", "d10"}, id="on 2, a 3 reaches 3 or 5"),
        pytest.param("c10", 3, {"c11", "a11"}, id="on 4, a 3 reaches 3 or 1"),
        pytest.param("a11", 2, {"b11", "c11"}, id="on 1, a 2 reaches 2 or 3"),
        pytest.param("c11", 2, {"d10", "b11", "a11"}, id="on 3, a 2 reaches 5, 2 or 1"),
        pytest.param("c11", 3, set(), id="3 and 3 make no level, and staying is no move"),
        pytest.param("d10", 1, {"a11", "c10"}, id="5 and 1 make no level"),
        pytest.param("d10", 6, {"e11"}, id="a 6 leaves the entrance for level 1"),
        pytest.param("e9", 6, {"e8"}, id="only a 6 reaches level 2"),
        pytest.param("e9", 4, {"e10"}, id="2 and 4 make no level"),
        pytest.param("e6", 6, {"e8"}, id="a 6 leaves the first dead end"),
        pytest.param("d3", 6, {"d5"}, id="a 6 leaves the second dead end"),
        pytest.param("d9", 6, {"b9"}, id="the short cut to level 7"),
        pytest.param("d2", 1, {"c3"}, id="a 1 leaves the express chamber"),
        pytest.param("d2", 4, set(), id="5 less 4 is no exit"),
        pytest.param("c8", 1, {"c4"}, id="a 1 leaves the Special Passage"),
        pytest.param("c8", 4, set(), id="a difference is no exit in the Special Passage"),
        pytest.param("c8", 6, set(), id="the Special Passage never returns to level 3"),
        pytest.param("c6", 6, {"b6"}, id="its 2 returns to level 8 with a 6"),
        pytest.param("b3", 6, {"b2"}, id="only a 6 reaches level 9"),
        pytest.param("e1", 1, {"b1", "a3"}, id="the 1 of the Exit Pathway is no exit"),
        *(
            pytest.param(at, 6, {"a9"}, id=f"{at} to level 10")
            for at in ("b1", "e1", "a3", "a5", "a7")
        ),
    ],
)
def test_the_rulebooks_moves_between_levels(square, draw, expected):
    assert targets(square, draw) == expected


@pytest.mark.parametrize(
    ("square", "ways"),
    {
        "waiting": {1: "a11", 6: "e11"},
        "e11": {4: "e10", 2: "e9", 6: "e8"},
        "e8": {5: "e7", 3: "e6", 6: "d8"},
        "d8": {3: "d7", 5: "c8", 4: "d9", 6: "d5"},
        "d5": {4: "d4", 2: "d3", 6: "e5"},
        "e5": {5: "e4", 3: "e3", 6: "e2"},
        "e2": {2: "e1", 5: "d2"},
        "b9": {1: "b10", 5: "b8", 4: "b7", 6: "b6"},
        "b6": {2: "c6", 5: "b5", 4: "b4", 3: "b3", 6: "b2"},
        "b2": {1: "b1"},
        "a9": {1: "a10"},
    }.items(),
)
def test_the_rulebooks_ways_off_each_level(square, ways):
    found = {draw: targets(square, draw) for draw in range(1, 7) if targets(square, draw)}
    assert found == {draw: {target} for draw, target in ways.items()}


def test_a_3_forces_a_piece_into_the_dead_end_onto_its_own_piece():
    kit, state = drawn("e8 e6", 3)
    assert kit.rules.choices(state) == [("move", "e8", "e6")]
    assert written(played("e8 e6", 3)[1]) == "e6 e8"


def test_a_2_takes_the_piece_on_3_to_5_and_the_piece_there_to_level_2():
    assert written(played("e7 e6", 2, "e6 e7")[1]) == "e8 e7"


def test_another_players_3_frees_a_piece_from_the_dead_end():
    assert written(played("e6 / e8", 3, turn=1)[1]) == "e8 / e6"


def test_the_quick_guide_sends_the_arriving_piece_back_too():
    assert written(played("e11 / e9", 2, bump="everyone")[1]) == "e11 / e11"
    assert written(played("e11 / e10", 2, bump="everyone")[1]) == "e9 / e10"


@pytest.mark.parametrize(
    ("squares", "back"),
    {
        "b11 c11 c10 d10": "a11",
        "e10 e9": "e11",
        "e7 e6": "e8",
        "d7 d9": "d8",
        "c8 c6 b5 b4 b3": "b6",
        "d4 d3": "d5",
        "e4 e3": "e5",
        "d2": "e2",
        "b8 b7": "b9",
        "e1 b1 a3 a5 a7": "b2",
    }.items(),
)
def test_where_bumped_pieces_go(squares, back):
    movement = kit_for(2, 1).rules.movement
    for square in squares.split():
        assert movement.after((("e11",), (square,)), 0, ("e11", square)) == ((square,), (back,))


def test_levels_and_the_first_square_hold_any_number():
    assert written(played("waiting / a11", 1)[1]) == "a11 / a11"
    assert written(played("e9 / e8", 6, bump="everyone")[1]) == "e8 / e8"


@pytest.mark.parametrize("square", ["e11", "b2"])
def test_a_6_draws_again_whether_or_not_it_moves(square):
    _kit, state, events = played(f"{square} / waiting", 6)
    assert (state.turn, state.draw, events[-1]) == (0, None, DrawsAgain(0))


def test_other_draws_pass_the_turn_in_seat_order():
    assert [played("e11 / e11 / e11", 1, turn=turn)[1].turn for turn in range(3)] == [1, 2, 0]


def test_a_player_who_can_move_cannot_draw_instead():
    kit, state = drawn("e8", 5)
    with pytest.raises(IllegalActionError):
        kit.rules.apply(state, ("draw", 6))


@pytest.mark.parametrize(
    "action", [("draw", 0), ("draw", 7), ("move", "e8", "d8"), ("play-on",), ("fly",), ()]
)
def test_illegal_actions_are_refused(action):
    kit, state = position("e8 / e8")
    with pytest.raises(IllegalActionError):
        kit.rules.apply(state, action)


def test_first_six_can_lead_to_the_entrance():
    assert targets("waiting", 6, first_six="entrance") == {"a11"}


def test_an_express_exit_takes_one_piece_or_wins():
    kit, state, _events = played("b9 e8 / e8 e8", 1)
    assert (written(state), kit.rules.winners(state)) == ("out e8 / e8 e8", ())
    kit, state, _events = played("b9 e8 / e8 e8", 1, express="wins")
    assert (kit.rules.winners(state), kit.rules.turn(state)) == ((0,), None)


def test_the_main_exit_never_wins_at_once():
    kit, state, _events = played("a9 e8 / e8 e8", 1, express="wins")
    assert kit.rules.winners(state) == ()


def test_identical_moves_are_offered_once():
    kit, state = drawn("e11 e11 e11", 2)
    assert kit.rules.choices(state) == [("move", "e11", "e9")]
    kit, state = drawn("e7 e6", 2, bump="everyone")
    assert (len(kit.rules.legal_moves(state)), len(kit.rules.choices(state))) == (2, 1)


def test_the_others_can_play_on_for_places():
    kit, state, _events = played("a9 / e8 / a9", 1)
    rules = kit.rules
    assert rules.turn(state) is None
    state = rules.apply(state, rules.play_on(state))[0]
    turns = []
    for action in (("draw", 1), ("draw", 2), ("draw", 1), ("draw", 1), ("move", "a9", "a10")):
        turns.append(rules.turn(state))
        state, events = rules.apply(state, action)
    assert turns == [1, 2, 1, 2, 2]
    assert events[-1] == Finished(2, 2, 2)
    assert (rules.turn(state), rules.play_on(state), rules.winners(state)) == (None, None, (0,))


@given(
    st.integers(1, 6),
    st.integers(1, 3),
    st.sampled_from(["occupants", "everyone"]),
    st.randoms(use_true_random=True),
)
def test_no_piece_is_lost_and_no_small_square_is_shared(seats, pieces, bump, rng):
    rules = kit_for(seats, pieces, bump=bump).rules
    state = rules.start()
    while rules.turn(state) is not None:
        state = rules.apply(state, rng.choice(rules.outcomes(state) or rules.choices(state)))[0]
        assert [len(team) for team in state.pieces] == [pieces] * seats
        small = [at for team in state.pieces for at in team if at in rules.movement.board.bumped_to]
        assert len(small) == len(set(small))
