import shutil

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.storage.saves import Saves
from labyrinthus_access.ui.settings.checks import checked
from tests.rig import wait_for
from tests.rig.fuzz import FIXTURES
from tests.rig.player import Player
from tests.rig.tables import load_table

FOR_SCRIPTS = {"labyrinthus": "guide", "shifting": "preview", "doolhof": "guide"}


def saved_assistance(home):
    return load_table(Saves(home).find(None), Saves(home)).kit.options["assist"]


@pytest.mark.parametrize("game", GAMES)
def test_a_script_keeps_the_moves_it_always_had(run, home, game):
    run(f"play {game}")
    assert saved_assistance(home) == FOR_SCRIPTS[game]
    run([], f"play {GAMES[game].title}\nstart\n")
    assert (len(Saves(home).recent()), saved_assistance(home)) == (2, FOR_SCRIPTS[game])


@pytest.mark.parametrize("game", ["labyrinthus", "doolhof"])
def test_a_save_from_before_the_option_resumes_with_ranked_moves(home, game, tmp_path):
    path = shutil.copy(FIXTURES / f"save-{game}.jsonl", tmp_path / "old.jsonl")
    assert load_table(path, Saves(home)).kit.options["assist"] == "guide"


@pytest.mark.parametrize("lines", ["", "--lines"])
def test_a_person_at_a_terminal_gets_unranked_moves(terminal, home, lines):
    terminal(f"play labyrinthus --speech text --no-sounds {lines}", keys=not lines).hear("enter")
    wait_for(Saves(home).recent, "the saved game")
    assert saved_assistance(home) == "preview"


@pytest.mark.parametrize("game", GAMES)
def test_the_key_and_the_menu_change_it_in_every_game(player, home, game):
    player.menu()
    player.choose(f"Play {GAMES[game].title}")
    assert len(player.shell.modes.top.panel().items) <= 11
    player.press("enter")
    assert saved_assistance(home) == "preview"
    assert player.press("f4").startswith("Assistance: a guide that ranks moves.")
    player.press("escape")
    player.choose("Assistance: a guide")
    assert player.choose("facts only").startswith("Assistance: facts only.")
    assert saved_assistance(home) == "none"


def test_a_key_of_the_players_own_from_before_wins_over_the_new_use_of_f4(home):
    home.mkdir()
    (home / "settings.toml").write_text('format = 1\n[keys]\nlevel = "F4"\n')
    player = Player(Profile(home))
    assert checked(player.shell.store) == []
    player.play()
    assert player.press("f4").startswith("Exploring.")


def test_help_lists_only_what_applies_to_this_game(player, typist):
    player.start("shifting")
    alone = player.press("h")
    assert not any(word in alone for word in ("F9", "children", "shared keyboard"))
    player.start("shifting", ("Ana", "Bo"), options={"children": "yes"})
    assert all(word in player.press("h") for word in ("children", "shared keyboard"))
    typist.start("shifting")
    typist.enter("help")
    assert not {"why,", "card,", "secret."} & set(typist.heard().split())
