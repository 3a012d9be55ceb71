"""What a player with low vision sees, in a real terminal."""

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.terminal.frame import frame
from labyrinthus_access.terminal.themes import styles
from tests.rig import wait_for

SMALL = (12, 40)
PLAY = "--speech text --no-sounds --players Ana,Bo,Cy,Di --seed 1"


def luminance(colour):
    parts = (int(colour.removeprefix("#")[at : at + 2], 16) / 255 for at in (0, 2, 4))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    """As WCAG 2 defines it."""
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def with_settings(home, **settings):
    home.mkdir(exist_ok=True)
    lines = (f'{name} = "{value}"' for name, value in {"board": "on", **settings}.items())
    (home / "settings.toml").write_text("\n".join(lines))


def under_cursor(game):
    screen = game.screen()
    return screen.display[screen.cursor.y][screen.cursor.x]


@pytest.mark.parametrize("colours", ["full", "plain", "yellow"])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_every_role_has_a_contrast_of_seven_to_one(theme, colours):
    roles = styles(theme, colours)
    for role, style in roles.items():
        words = f"{roles['text']} {style}".split()
        ink = [word for word in words if word.startswith("#")][-1]
        paper = [word for word in words if word.startswith("bg:")][-1][3:]
        assert contrast(ink, paper) >= 7, role


@pytest.mark.parametrize(("theme", "paper"), [("dark", "000000"), ("light", "ffffff")])
def test_the_terminal_really_gets_that_contrast_in_every_cell(terminal, home, theme, paper):
    with_settings(home, theme=theme)
    game = terminal(f"play doolhof {PLAY} --bots 2", env={"TERM": "xterm-256color"})

    def pairs():
        rows = game.screen().buffer
        return {(rows[y][x].fg, rows[y][x].bg) for y in range(24) for x in range(79)}

    wait_for(lambda: ("default", "default") not in pairs(), "the whole screen in the theme")
    assert len(pairs()) > 8
    assert min(contrast(*pair) for pair in pairs()) >= 7
    assert game.screen().buffer[23][0].bg == paper


@pytest.mark.parametrize("zoom", [1, 3])
def test_the_view_follows_the_cursor_in_forty_by_twelve(terminal, home, zoom):
    with_settings(home, zoom=zoom)
    game = terminal("play shifting --speech text --players Ana --bots 0 --seed 3", size=SMALL)
    wait_for(lambda: under_cursor(game) == "A", "the cursor on the piece")
    assert game.shows("A" * zoom)
    game.press("e")
    assert "honey" in game.press("g")
    game.shows("honey, your goal")
    wait_for(lambda: under_cursor(game) == "*", "the cursor on the goal")


def test_long_words_come_in_pages_and_resizing_lays_all_out_anew(terminal, home):
    with_settings(home)
    game = terminal("play labyrinthus --speech text --players Ana --seed 1", size=SMALL)
    game.press("h")
    game.shows("B shows more.")
    for _page in range(3):
        game.send("b")
    game.shows("Escape opens the menu.")
    game.resize(30, 100)
    screen = game.shows("A Ana: 2 waiting")
    assert game.shows(" 1 |") and game.shows("11 >")
    game.resize(*SMALL)
    wait_for(lambda: under_cursor(game) == " " and "11 >" in "".join(game.screen().display), "less")
    assert "A Ana" in "".join(screen.display) and "A Ana" not in "".join(game.screen().display)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("zoom", [1, 2, 3])
def test_every_size_holds_the_cursor_and_the_selection(player, language, game, zoom):
    player.set(zoom=zoom, board="on")
    player.start(game, people=("明明明明明明明明",), options={"pieces": 1})
    for key in [*["enter"] * 6, "down", "h", "e", "down", "escape", "k", "end", "escape", ":", "x"]:
        player.press(key)
        for columns, rows in ((40, 12), (80, 24), (200, 60), (20, 6), (3, 1)):
            lines, (x, y), _more = frame(player.shell, columns, rows)
            texts = ["".join(text for _role, text in line) for line in lines]
            assert len(texts) <= rows
            if rows >= 12:
                assert max(map(len, texts)) <= columns
                assert x < columns and 0 <= y < len(texts)
                assert player.shell.modes.top.panel().cursor is None or "> " in texts[y]
