import pytest

from labyrinthus_access.games.labyrinthus.rules.order import in_board_order
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.refusal import RefusalError
from tests.games.labyrinthus.positions import audience, drawn, kit_for, position, words
from tests.games.labyrinthus.tables import ENTER, steps_of, wins_a_seat


def offers(pieces, draw, verbosity="normal", **options):
    kit, state = drawn(pieces, draw, **options)
    return [choice.message.text for choice in kit.chooser(audience(verbosity), state).choices]


def test_the_three_levels_of_one_choice():
    dead_end = "Level 2 dead end, square 5, from level 2."
    passage = "Special Passage, square 5, from level 3"
    facts = f"{passage}, bumps Bolt, express exit in reach."
    assert offers("d8 e8 / c8 e11", 5, assist="none") == [dead_end, f"{passage}."]
    assert offers("d8 e8 / c8 e11", 5, assist="preview") == [dead_end, facts]
    assert offers("d8 e8 / c8 e11", 5, assist="guide") == [f"Best: {facts}", dead_end]


def test_a_guide_calls_none_of_two_equal_moves_the_best():
    assert offers("a11 / a9", 2, assist="guide") == ["Square 2.", "Square 3."]


def test_a_preview_tells_each_kind_of_fact():
    assert "Level 8, from level 7, away from the express exit." in offers("b9 e11 / e8 e8", 6)
    assert "Path to level 2, square 2, from level 1, bumps Bolt, you go back too." in offers(
        "e11 b11 / e9 e8", 2, bump="everyone"
    )
    assert "Express exit, from level 7, wins." in offers("b9 waiting / e8 e8", 1, express="wins")
    assert offers("e1 / b2", 1) == ["Square 1, Bolt can then bump you with 1.", "Square 3."]
    assert offers("e1 / b2", 1, "brief") == ["Square 1, at risk.", "Square 3."]


def test_the_boards_order_runs_from_the_entrance_onward():
    board = kit_for(1, 1).rules.movement.board
    squares = "waiting a11 d10 e11 e9 e10 e8 e6 d8 d7 d5 d3 e5 e3 e2 d2 d9 b9 b6 b3 b2 b1 a9"
    moves = [(square, "e11") for square in squares.split()]
    assert in_board_order(board, reversed(moves)) == moves


@pytest.mark.parametrize("assist", ["none", "preview"])
def test_the_order_depends_on_the_players_own_squares_alone(assist):
    kit = kit_for(2, 3, assist=assist)
    states = [s.before for s in steps_of(kit, ["easy", "easy"], 1) if s.seat == 0 and not s.drawn]
    for state in states:
        alone = state._replace(pieces=(state.pieces[0][::-1], ("waiting",) * 3))
        one, other = (kit.chooser(audience(), each).choices for each in (state, alone))
        shared = {choice.action for choice in one} & {choice.action for choice in other}
        assert [c.action for c in one if c.action in shared] == [
            c.action for c in other if c.action in shared
        ]
        assert "best" not in words(choice.message for choice in one).lower()
    assert len(states) > 30


def test_only_a_guide_ranks_the_numbers_that_a_piece_needs():
    kit, state = position("e2 / e8", assist="guide")
    ranked = "Draw 5: express chamber. Draw 2: Exit Pathway."
    assert words(kit.adviser(audience()).need(state, 0)).endswith(ranked)


@pytest.mark.slow
def test_enter_alone_seldom_beats_strong():
    assert wins_a_seat(kit_for(2, 3, assist="preview"), [ENTER, "strong"], 120)[ENTER] <= 0.3


def test_a_head_start_is_told_and_saved():
    kit = GAMES["labyrinthus"].set_up({"head-start": 3}, 2)
    again = GAMES["labyrinthus"].set_up(kit.options, 2)
    assert again.rules.start().pieces == (("d8", "d8"),) * 2
    assert again.narrator(audience()).opening() == "All pieces start on level 3."
    assert "head-start" not in kit_for(2, 2).options


@pytest.mark.parametrize("level", [0, 11, "far", None, [3]])
def test_a_bad_head_start_is_refused(level):
    with pytest.raises(RefusalError, match="head-start"):
        GAMES["labyrinthus"].set_up({"head-start": level}, 2)
