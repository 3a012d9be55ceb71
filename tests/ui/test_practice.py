import pytest

from labyrinthus_access.games.labyrinthus.game import LABYRINTHUS
from labyrinthus_access.narration.audience import Audience


@pytest.fixture
def pupil(player):
    """On square 3 of the entrance, with a 2 to come."""
    player.play(bots=0, pieces="c11", practice="yes")
    player.will_draw(2, 2)
    return player


def test_right_answers_are_confirmed_and_the_last_one_moves(pupil):
    assert pupil.press("space").startswith("You drew 2, on square 3. What is 3 plus 2? Type")
    assert pupil.type("5") == "Correct. What is 3 minus 2?"
    assert pupil.type("1").endswith("Which can you go to with your 2? Answer 0 for none.")
    assert pupil.table.match.replay() == []
    assert pupil.type("1") == "Correct. 2. To square 1."


def test_a_wrong_answer_or_none_is_explained(pupil):
    pupil.press("space")
    assert pupil.type("12").startswith("Not quite. 3 plus 2 is 5. Count on from 3: 4, 5.")
    assert pupil.press("f9").startswith("3 minus 2 is 1. Count back from 3: 2, 1.")
    assert pupil.type("4").startswith(
        "Not quite. The draw itself is 2. You can go there. 3 plus 2 is 5. You can go there. "
        "3 minus 2 is 1. You can go there. 2. Choose."
    )


def test_a_slip_can_be_erased_and_no_draw_can_be_skipped(pupil):
    assert pupil.press("d").startswith("In practice, you work out each draw.")
    assert pupil.press("space", "escape") == "Your turn."
    assert pupil.press("space", "7", "backspace", "5", "enter").startswith("Correct.")


def test_typed_answers(run):
    play = "play labyrinthus --practice --bots 0 --pieces 1 --seed 1"
    lines = run(play, "\n" * 9 + "seven\nrepeat\n99\n").lines
    at = next(at for at, line in enumerate(lines) if line.startswith("seven is not a number."))
    assert lines[at - 1] == lines[at + 1]
    assert lines[at + 2].startswith("Not quite.")


def test_the_right_answers_are_exactly_the_moves_of_the_rules():
    kit = LABYRINTHUS.set_up({"practice": "yes", "pieces": 1}, 1)
    board, asked = kit.rules.movement.board, 0
    for square in board.pips:
        state = kit.rules.start()._replace(pieces=((square,),))
        for draw in kit.rules.outcomes(state):
            if problems := kit.practice(Audience(()), state, draw):
                moves = set(kit.rules.choices(kit.rules.apply(state, draw)[0]))
                assert set(problems[-1].answers.values()) == (moves or {None}), (square, draw)
                asked += 1
    assert asked > 100
