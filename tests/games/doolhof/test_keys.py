"""Playing by keys and typed commands, on the tests' own boards."""

import pytest

from labyrinthus_access.narration.audience import Audience
from tests.games.doolhof.positions import LANE, RING, placed
from tests.rig.player import command


@pytest.fixture
def start(player):
    def begin(fields="b1 a1", throw=None, board=RING, people=("Ana",), **options):
        bots = len(fields.split()) - len(people)
        changes = placed(fields, steps=throw)
        return player.start("doolhof", people, bots, 1, {"board": board} | options, **changes)

    return begin


def test_the_guide_ranks_the_list_and_says_why_a_nearer_place_is_not_first(player, start):
    start("b1 f3", assist="guide")
    player.will_draw(2)
    assert player.press("space") == "2. Choose. Goal in 5, at c3. 1 of 2."
    assert player.press("i").endswith("The shortest way over c1 has 3 dots.")
    assert player.press("m") == "Move 2 steps. 1: Goal in 5, at c3. 2: Goal in 4, at c1, 2 dots."
    assert player.press("down", "enter") == "Goal in 4, 2 dots."
    start("c1 e1", 6, "full", assist="guide")
    assert player.press("down") == "Goal in 11, at e6, but slower. 2 of 4."


def test_a_move_with_no_choice_plays_itself(player, start):
    start("a1 u1", board=LANE)
    player.will_draw(4)
    assert player.press("space") == "4. Goal in 19."


def test_a_move_by_hand_changes_nothing_until_enter(player, start):
    start(throw=3)
    before = player.state
    assert player.press("j").startswith(
        "By hand. Goal in 5, at b1. 3 to go. Ways: right, down-right, left."
    )
    assert player.press("z") == "Hedge. 3 to go. Ways: right, down-right, left."
    assert player.press("right") == "Goal in 4, at c1, 2 dots. Enter ends here."
    assert player.press("right") == "The move can go no further. Enter ends here."
    assert player.press("A", "down") == "Goal in 6, at b2. 2 to go. Ways: down-right."
    assert player.press("enter").startswith("A move of 3 steps can't end on b2.")
    assert player.press("w") == "Preview: Goal in 6, at b2."
    assert player.press("down", "right") == "Goal in 4, at d3. Enter ends here."
    assert player.state is before
    assert player.press("enter") == "Goal in 4."
    assert player.state.pieces[0].field == "d3"


def test_escape_goes_back_from_the_hand_to_the_list(player, start):
    start(throw=3)
    heard = player.press("j", "down", "escape")
    assert heard == "Back to the list. Goal in 6, at a1, pins Bolt. 1 of 3."


def test_typed_moves(player, start):
    start(throw=3)
    assert command(player, "to c9").startswith("There is no field c9.")
    assert command(player, "to D3") == "Goal in 4."


@pytest.mark.parametrize(
    ("key", "field"),
    list(
        zip(
            ("q", "home", "up", "right", "down", "z", "end", "a", "left"),
            ("b1", "b1", "c1", "c2", "c3", "b3", "b3", "a2", "a2"),
            strict=True,
        )
    ),
)
def test_the_cursor_goes_in_six_directions(player, start, key, field):
    start("b2 a1", board={"fields": "a1-c1 a2-c2 a3-c3", "homes": "a1 c1", "goal": "a3"})
    assert player.press("e", key).startswith(f"{field}, ")
    assert player.state.pieces[0].field == "b2"


def test_the_cursor_tells_stacks_hedges_and_landmarks(player, start):
    start("d1 d1", people=("Ana",))
    assert player.press("e").startswith(
        "Exploring. d1, 1 dot, Bolt on you, goal in 3. Ways: right, left."
    )
    assert player.press("up") == "Hedge. Ways: right, left."
    assert player.press("g") == "g1, the goal. Ways: left."
    assert player.press("g") == "a1, your home, goal in 6. Ways: right."


def test_questions_tell_the_distance_the_fork_the_way_and_the_tokens(player, start):
    start("a1 c3")
    assert player.press("n") == (
        "6 steps to the goal, then 6 back. Fork in 1 step, at b1. Bolt, 3 steps ahead, at c3."
    )
    assert player.press("y") == (
        "Fork in 1 step, at b1. Right: 5 steps, 3 dots. Down-right: 7 steps, no dots."
    )
    assert player.press("f5") == "Bolt, 3 steps ahead, at c3."
    assert player.press("$") == "The cashbox holds 10 tokens. Ana, minus 5. Bolt, minus 5."
    assert player.press("f").startswith(
        "The fastest way has 8 steps, no dots. The shortest has 6 steps, 3 dots. By hand: right 1,"
    )


def test_paying_and_undoing_it(player, start):
    start("q1 e1", 1, LANE)
    player.will_draw(1)
    command(player, "to r1")
    assert player.listen().endswith("Your turn. Pay 2 tokens, and go on. 1 of 2.")
    assert command(player, "to s1").startswith("You are on 2 dots. Pay or wait first.")
    assert player.press("enter") == "Paid 2 tokens."
    assert "Ana, minus 7." in player.press("$")
    assert "Ana, minus 5." in player.press("u", "$")
    assert player.press("down", "enter") == "You wait."


def test_with_real_dice_the_game_is_the_referee(player, start):
    start("a1 u1", board=LANE, dice="own")
    assert player.press("space") == "Throw, and press the number."
    assert player.press("7") == "A draw is from 1 to 6."
    assert player.press("4") == "4. Move your circle right 4, to column E, line 1. Goal in 19."
    assert "Move Bolt's square right 3, to column X" in player.listen()
    assert "Move your circle left 4, to column A, line 1." in player.press("u")


def test_a_rematch_is_the_next_game_of_the_series(player, start):
    start("b1< u1", 1, LANE)
    assert player.press("enter") == "Home. This is the last round."
    assert "Ana wins! 10 tokens. Ana, plus 5. Bolt, minus 5." in player.listen()
    assert "Game 2 of the series." in player.press("down", "enter")
    assert player.press("$").startswith("The cashbox holds 10 tokens. Ana, even. Bolt, minus 10.")


def test_the_menu_asks_for_steps_only_in_a_relay_race(player):
    player.menu()
    player.press("p", "p", "enter")
    assert player.press("r", "down").startswith("Throw with")
    assert player.press("up", "right", "down", "right", "right") == "Steps in a relay race: 2."
    assert "Every move is 2 steps." in player.press("home", "enter")
    player.press("escape", "m", "enter", "p", "p", "p", "enter", "r", "right", "down", "right")
    assert "The highest throw starts." in player.press("up", "left", "home", "enter")


def test_the_screen_shows_ways_marks_and_stacks_without_colour(player, start):
    start("d1 d1")
    guide = player.table.kit.guide(Audience(player.table.match.seats))
    rows = guide.draw(player.state, "a1").rows
    assert ["".join(char for _style, char in row).rstrip() for row in rows] == [
        "    a   b   c   d   e   f   g",
        " 1  ^---^---2--1AB--o---o---#",
        "         \\             /",
        " 2        o           o",
        "           \\         /",
        " 3          o---o---o---o",
    ]


def test_a_number_during_a_bots_turn_never_picks_a_move_that_was_not_offered(player):
    player.start(
        "doolhof",
        options={"race": "relay", "steps": "6", "dice": "own"},
        starter=1,
        turn=1,
        steps=6,
    )
    assert "Your turn." in player.press("1")
    assert len(player.table.match.actions) == 1
