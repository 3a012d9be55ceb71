"""One switch: only Space is pressed, and the rest is waiting."""

import pytest

from labyrinthus_access.games.registry import GAMES


@pytest.fixture
def user(player):
    player.set(switch="on")
    return player


def test_the_menus_and_a_name_with_one_switch(user):
    user.menu()
    user.take("Play Doolhof")
    user.take("People")
    user.take("B")
    user.take("O")
    assert "People: bo." in user.press("space")
    assert user.take("Back").startswith("Main menu.")
    user.take("Settings")
    assert user.take("Speech rate").endswith("220.")


def test_the_scan_rests_after_three_rounds_and_the_next_press_chooses_nothing(user):
    user.play()
    heard = [user.listen() for _offer in range(12)]
    assert heard[:4] == ["A hint with its reason", "Where am I?", "Game menu", "Space draws."]
    assert (heard[-1], user.waiting) == ("Paused. Press the switch to go on.", None)
    assert user.press("space") == "Space draws."
    assert user.table.match.replay() == []


def test_the_switch_takes_the_move_that_was_last_offered(user):
    user.play(bots=0, pieces="c11")
    user.will_draw(2)
    user.press("space")
    assert user.take("Square 1") == "To square 1."


def test_the_spare_can_be_turned(user):
    user.start("shifting", bots=0)
    before = user.take("Column D up")
    assert before.startswith("Pushed column D up.")
    user.press("u")
    assert user.take("Turn the spare").startswith("Column B down, vertical.")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(user, game):
    user.start(game, options={"pieces": 1, "cards": 2})
    for _press in range(2000):
        if user.over:
            break
        if user.table.match.bot_to_act:
            user.listen()
        elif game == "shifting" and not user.state.walking:
            user.take("A hint")
            user.press("space")
        else:
            user.press("space")
    assert user.press("space").startswith("Game menu. Rematch.")


def test_the_scan_runs_by_itself_in_a_real_terminal(terminal, home):
    home.mkdir()
    (home / "settings.toml").write_text("rate = 450\nscan_seconds = 1")
    game = terminal("--switch --speech text --no-sounds")
    game.hear("Play Shifting Maze. 2 of")
    assert game.press("space").startswith("New game.")


def test_the_menu_after_a_tutorial_is_scanned_once(user):
    user.set(switch="off")
    user.tutorial("shifting")
    for key in ["n", "a", "i", "enter", "enter", "i", "r", "i", "enter"]:
        user.press(key)
    user.set(switch="on")
    assert "Tutorial done." in user.press("enter")
    assert user.listen() == "Main menu. 2 of 2."
