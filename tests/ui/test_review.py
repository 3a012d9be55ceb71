import re

import pytest

from labyrinthus_access.games.registry import GAMES
from tests.rig.solver import solve

SHORT = {"labyrinthus": "--pieces 2", "shifting": "--size 5 --cards 2", "doolhof": "--board small"}
TO_THE_END = "\n" * 2000


def finish(run, game, more=""):
    """Enter alone, with unranked moves, makes mistakes enough."""
    run(
        f"play {game} {SHORT[game]} --assist preview --bot-level strong --seed 1 {more}", TO_THE_END
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_costliest_moments_can_be_tried_again_and_the_game_stays_as_it_was(run, player, game):
    finish(run, game)
    saved = player.shell.store.saves.find(None)
    before = saved.read_bytes()
    player.menu()
    player.choose("Records")
    player.choose("Finished games")
    player.press("enter")
    heard = player.choose("Review this game")
    assert re.match(r"Review\. You found the best move in \d+ of \d+ choices\..* Luck ", heard)
    moments = player.shell.modes.top.panel().items[:-2]
    assert 1 <= len(moments) <= 3
    for moment in moments:
        assert player.choose(moment).startswith(moment.partition(".")[0])
        assert "Solved!" in solve(player)
        assert player.press("enter").startswith("Which moment will you try again?")
    assert saved.read_bytes() == before
    assert player.shell.store.progress.read() == ([], [])


def test_the_command_takes_the_last_finished_game_or_a_named_one(run):
    assert run("review").error == "No game has been finished yet.\n"
    finish(run, "doolhof")
    last = run("review", "\n")
    assert last.lines[0].startswith("Review. You found the best move")
    assert run("resume", "save Friday\nreview\n").lines[-len(last.lines) :] == last.lines
    run("play doolhof --players= --seed 1")
    assert "Only bots played" in run("review").error
    assert run("review Friday").lines == last.lines


def test_an_unfinished_game_has_no_review(run):
    assert "The game isn't over yet." in run("play doolhof", "review\nsave half\n").lines
    refused = run("review half")
    assert (refused.status, refused.error) == (2, "The game isn't over yet.\n")


def test_each_of_several_people_has_their_own_review(run):
    finish(run, "doolhof", "--players Ana,Bo --bots 1")
    ana, bo = (run("review", f"{name}\n").lines for name in ("Ana", "Bo"))
    assert ana[:3] == ["Whose review?", "1: Ana", "2: Bo"]
    assert ana[3].startswith("Review.")
    assert ana != bo
