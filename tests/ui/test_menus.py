"""Every menu, walked in a real terminal by its words alone."""

import re
import tomllib

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import LANGUAGES, _
from labyrinthus_access.storage.settings import SETTINGS, Settings
from labyrinthus_access.storage.settings_file import SettingsFile


def place(text):
    """An item's label and how many items there are, or None if this is no item."""
    pattern = re.escape(_("{number} of {count}.", number="\0", count="\1"))
    found = re.fullmatch("(.*) " + pattern.replace("\0", r"\d+").replace("\1", r"(\d+)"), text)
    return found and (found[1], int(found[2]))


class Walker:
    def __init__(self, game):
        self.game, self.labels, self.menus = game, [], 0
        # These would leave the menus, or change how they are walked. Other tests choose them.
        self.passed = (
            *(_("Tutorial: {game}", game=_(game.title)) for game in GAMES.values()),
            _("Practise sums with {game}", game=_("Labyrinthus")),
            _("Start, with {players}", players=""),
            *map(_, ("Quit", "Continue the last game", "Language", "Play with one switch")),
            *map(_, ("Verbosity", "Board on the screen", "Write the set")),
        )
        self.only_read = (
            *map(_, ("Output", "Sound device", "Profiles", "Saved games")),
            *map(_, ("Reset all settings", "Reset all keys")),
            *map(_, ("The journey", "Daily puzzles", "Puzzles")),
        )

    def walk(self, *, choosing=True):
        self.menus += 1
        press, number = self.game.press, 1
        label, count = place(press("home"))
        while True:
            self.labels.append(label)
            about = press("f1")
            if choosing and not label.startswith(self.passed):
                self.choose(label, about)
            label, count = place(press("down"))
            if (number := number + 1) > count:
                return

    def choose(self, label, about):
        press = self.game.press
        answer = press("enter")
        if place(answer):
            self.walk(choosing=not label.startswith(self.only_read))
            assert place(press("escape"))
        elif press("f1") != about:
            assert place(press("escape")), label
        elif about in {_(s.help, folder="") for s in SETTINGS.values()}:
            assert press("delete").startswith(_("Reset."))


def test_every_menu_with_real_keys(terminal, language, home, run, tmp_path):
    run("play doolhof --board small --seed 1", "\n" * 200)
    run("play shifting --seed 1", "save Friday\n")
    game = terminal("--speech text --no-sounds", env={"HOME": str(tmp_path), "XDG_CONFIG_HOME": ""})
    walker = Walker(game)
    walker.walk()
    settings = [s for s in SETTINGS.values() if s.name != "voice"]
    heard = " ".join(game.texts())
    assert [s.name for s in settings if _(s.help, folder=home / "sounds") not in heard] == []
    assert walker.menus == 34
    assert "{" not in heard
    assert (SettingsFile(home).settings, SettingsFile(home).faults) == (Settings(), [])
    assert len(list(tmp_path.glob("doolhof-history.txt"))) == 1


def test_the_game_menu_with_real_keys(terminal, language):
    game = terminal("play shifting --seed 1 --speech text --no-sounds")
    assert place(game.press("escape"))
    walker = Walker(game)
    walker.walk(choosing=False)
    assert walker.labels[0] == _("Continue") + "."
    game.press("down")
    assert place(game.press("enter"))
    walker.walk(choosing=False)
    assert len(walker.labels) > 60


def test_the_first_launch_sets_up_a_newcomer_in_their_language(
    terminal, sound_server, language, home
):
    game = terminal("", sound_server, env={"LANGUAGE": "en"})
    assert game.texts()[0].startswith("Welcome. Which language?")
    game.press("up")
    for _step in range(list(LANGUAGES).index(language) + 1):
        name = game.press("down")
    assert name.startswith(LANGUAGES[language])
    assert game.press("enter").startswith(_("How do you want to hear the game?"))
    assert game.press("enter").startswith(_("Is this speed right for you?"))
    assert game.press("2") == _("Rate {rate}.", rate=180)
    assert game.press("1") == _("A sound on the left.")
    game.hear(_("Did they come from those sides?"))
    assert game.press("2").startswith(_("All set. Learn a game now?"))
    assert game.press("enter").startswith(_("Tutorial: {game}", game=_("Labyrinthus")))
    assert tomllib.loads((home / "settings.toml").read_text()) == {
        "format": 1,
        "language": "auto" if language == "en" else language,
        "speech": "auto",
        "rate": 180,
        "channels": "swapped",
    }
    assert terminal("", sound_server, env={"LANGUAGE": "en"}).texts()[0].startswith(_("Main menu"))


def test_the_set_up_can_be_skipped_for_good_and_is_never_piped_into(terminal, run):
    assert run("").lines[0].startswith("Main menu.")
    game = terminal("--speech text")
    assert game.press("down").startswith("Português.")
    assert game.press("escape").startswith("Main menu.")
    assert terminal("--speech text").texts()[0].startswith("Main menu.")


def test_the_print_menu_has_each_games_own_boards_and_writes_its_set(player, tmp_path):
    player.menu()
    player.choose("Print a board")
    player.find("For")
    while "embosser" not in player.press("right"):
        pass
    boards = []
    for _game in GAMES:
        boards += [item for item in player.shell.modes.top.panel().items if "Board" in item]
        player.choose("Write the set")
        player.scheduler.drain()
        player.find("Game")
        player.press("right")
    assert len(set(boards)) == 2 and boards[0] in player.shell.modes.top.panel().items
    written = {path.name.partition("-")[0] for path in tmp_path.glob("*.brf")}
    assert written == {"labyrinthus", "shifting", "doolhof"}
