"""Several people at one keyboard."""

from random import Random

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.ui.shell.commands import GENERAL, game_commands
from tests.games.shifting.positions import known
from tests.rig import wait_for

GROUP = ("Ana", "Bo")
PROMPT = "Bo, take the keyboard and press Space."


def start(player, cards="drum fish / tiger sofa", **options):
    return player.start("shifting", GROUP, 0, 1, options, **known("a1 g7", cards))


def test_a_goal_is_told_only_on_a_key_after_the_hand_over(player):
    assert start(player).endswith("Ana, take the keyboard and press Space.")
    for key in "ni1r":
        assert player.press(key) == "Ana, take the keyboard and press Space."
    assert "rum" not in player.press("space")
    assert player.press("n").startswith("Drum at e3")
    assert "rum" not in player.press("down") + player.press("w") + player.press("a")
    assert "from the drum" in player.press("z")
    assert "rum" not in player.press("z")


def test_nothing_is_left_for_the_next_player(player):
    start(player, "cake fish / tiger sofa", assist="guide")
    player.press("space", "n", "z", "w", "a", "f", "j", "i", "enter", "n", "tab", "tab", "tab")
    assert player.press("enter").endswith(PROMPT)
    left = [player.press(key) for key in ("l", "n", "b", "<", *"." * 12, "p", "y", "v", "s")]
    shell = player.shell
    screen = [
        shell.modes.top.panel(),
        shell.modes.top.drawing(),
        shell.announcer.shown.fresh,
        shell.announcer.history.messages,
    ]
    assert "cake" not in str([left, screen]).lower()
    assert "tiger" not in str([left, screen]).lower()


def test_the_next_card_waits_for_its_owners_next_turn_and_undo_shows_none(player):
    start(player, "cake fish / tiger sofa")
    player.press("space", *["up"] * 2, "enter")
    assert player.press("enter") == f"Found the cake. 1 to go. {PROMPT}"
    player.press("space", "z", "down", "enter", "enter", "space", "z")
    assert player.press("u") == "Undone. Bo at g7. 2 cards to go. Bo's turn. Press Space."
    assert "fish" not in player.press("l").lower()


@pytest.mark.slow
@pytest.mark.parametrize("children", ["no", "yes"])
@pytest.mark.parametrize("assist", ["none", "look", "preview", "guide"])
def test_unasked_no_word_sound_or_picture_depends_on_a_card(player, assist, children):
    commands = (*GENERAL, *game_commands(GAMES["shifting"]))
    kept_out = {"secret", "quit", "menu", "next", "type", "commands", "verbosity"}
    keys = [c.keys[0] for c in commands if c.keys and not c.private and c.name not in kept_out]
    keys = [key for key in keys if key not in ("f7", "f8", "-", "+")]

    def everything(cards):
        rng, told = Random(1), [start(player, cards, assist=assist, children=children)]
        player.shell.announcer.history.messages.clear()
        # The walk stays put, since where it ends is public and may follow the card.
        for ending in (["space"], ["down", "enter"], [*":stay", "enter"]) * 2:
            for key in (*rng.choices([k for k in keys if k != "u"], k=60), "escape", "escape"):
                player.send(key)
                mode = player.shell.modes.bottom
                told.append((player.messages, mode.panel(), mode.drawing()))
                player.heard()
            while len(player.shell.modes) > 1:
                player.press("escape")
            told.append(player.press(*ending))
        assert player.state.turns == 2
        return told

    assert everything("drum fish / tiger sofa") == everything("zebra moon / apple panda")


def test_a_secret_is_wiped_from_a_real_terminal(terminal):
    game = terminal("play shifting --players Ana,Bo --seed 2 --speech text --no-sounds")
    game.press("space")
    assert game.press("n").startswith("Train")
    game.shows("Train at f6")
    for key in ("down", "enter", "enter"):
        game.press(key)
    game.shows(PROMPT)
    assert "Train" not in "\n".join(game.screen().display)
    assert game.raw.index(b"\x1b[3J") > game.raw.rindex(b"Train")


def test_a_secret_leaves_the_screen_view(terminal, home):
    home.mkdir()
    (home / "settings.toml").write_text('board = "on"')
    game = terminal("play shifting --players Ana,Bo --seed 2 --speech text --no-sounds")
    for key in ("space", "z"):
        game.press(key)
    game.shows("* train")
    for key in ("down", "enter", "enter"):
        game.press(key)
    game.shows("Bo, take the keyboard")
    wait_for(lambda: "train" not in "".join(game.screen().display).lower(), "a clean screen")
    assert not any("*" in row[:44] for row in game.screen().display)
