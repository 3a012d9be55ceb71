import pytest

from labyrinthus_access.narration.refusal import RefusalError
from tests.games.labyrinthus.positions import audience, position, words


def test_before_a_draw_the_hint_names_the_number_to_hope_for():
    kit, state = position("d8 / e8")
    hint = words(kit.adviser(audience()).hint(state, 0))
    assert hint == "Hope for 5: Special Passage. That saves about 21 draws."


def test_where_need_and_score():
    kit, state = position("e2 out / e8 waiting")
    adviser = kit.adviser(audience())
    assert words(adviser.where(state, 0)) == "1 piece out. Level 6, at e2."
    assert words(adviser.where(state, 1)) == "Bolt: Level 2, at e8. 1 piece waiting outside."
    assert words(adviser.need(state, 0)) == (
        "You need 2 or 5. Level 6. Draw 2: Exit Pathway. Draw 5: express chamber."
    )
    assert words(adviser.score(state)).startswith(
        "You lead. Ana, 1 piece out, about 14 draws to go."
    )


def test_the_cursor_says_the_square_then_its_open_sides():
    kit, state = position("e11 / e8")
    guide = kit.guide(audience())
    steps = [("e11", "up"), ("e10", "up"), ("e9", "up"), ("e8", "right"), ("a11", "left")]
    heard = [guide.step(state, *step) for step in steps]
    assert [(square, message.text, message.earcons[0].name) for square, message in heard] == [
        ("e10", "Path to level 2, square 4. Open up, down.", "cursor"),
        ("e9", "Square 2. Open up, down.", "cursor"),
        ("e8", "Level 2, Bolt's piece. Open up, down, left.", "piece"),
        ("e8", "Wall.", "wall"),
        ("a11", "The way in.", "wall"),
    ]


def test_the_way_to_the_goal_by_draws_and_by_hand():
    kit, state = position("e11 / e8")
    guide = kit.guide(audience())
    assert words(guide.way(state, "e8")) == (
        "Draw 6: level 3. Draw 5: Special Passage. Draw 1: express exit. By hand: left 2, up 4."
    )
    for square in kit.rules.movement.board.squares:
        assert "exit" in words(guide.way(state, square))
        assert square in words(guide.around(state, square))


def test_squares_are_found_by_name():
    guide = position("e11")[0].guide(audience())
    assert [guide.find(None, name) for name in ("D8", " d 8 ", "Level 3")] == ["d8"] * 3
    with pytest.raises(RefusalError, match="from a1 to e11"):
        guide.find(None, "f1")
