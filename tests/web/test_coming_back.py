"""A reload, a lost connection and a restart, through the protocol."""

import pytest

from labyrinthus_access.games.registry import GAMES

GAME = {"game": "labyrinthus", "seed": "1"}


def test_a_page_that_returns_gets_the_cues_that_it_missed_once(local):
    page = local(GAME)
    heard = page.cues[-1]["n"]
    page.page.disconnect(page.receive)
    draw = page.numbered("key", key="space", shift=False)
    assert page.deliver(draw) == ""
    assert page.connect(heard=heard) == "4. No move."
    assert page.deliver(draw) == ""
    assert page.connect(heard=page.cues[-1]["n"]) == ""
    assert [cue["n"] for cue in page.cues] == list(range(1, len(page.cues) + 1))
    assert page.deliver(page.numbered("quiet", cue=page.cues[-1]["n"])).startswith("Bolt, 4.")


def test_a_report_of_quiet_that_crossed_a_key_plays_no_turn(local):
    page = local(GAME)
    page.deliver(page.numbered("key", key="space", shift=False))
    waiting = page.cues[-1]["n"]
    page.deliver(page.numbered("key", key="escape", shift=False))
    assert page.deliver(page.numbered("quiet", cue=waiting)) == ""


def test_a_reload_says_the_last_words_again_and_sets_the_bots_going(local):
    page = local(GAME)
    page.deliver(page.numbered("key", key="space", shift=False))
    page.view = {}
    assert page.connect() == "4. No move."
    assert page.cues[-1]["kind"] == "wait"
    assert {"words", "frame", "shapes", "history", "panel"} <= set(page.view)


@pytest.mark.parametrize("name", GAMES)
def test_a_new_shell_goes_on_with_the_game_of_the_bookmark(local, name):
    page = local({"game": name, "seed": "1", "lang": "nl"})
    for _press in range(9):
        page.button("main")
    local({"game": "doolhof"})
    again = local(bookmark=page.view["bookmark"], buttons=True)
    assert [part[2:] for part in again.view["parts"]] == [part[2:] for part in page.view["parts"]]
    assert again.button("main") == page.button("main")


@pytest.mark.parametrize("saved", ["../../settings", "gone", ""])
def test_a_bookmark_names_no_file(local, saved):
    local(GAME)
    assert local(bookmark={"saved": saved}).panel["title"] == "Main menu"


@pytest.mark.parametrize(
    "link", [{"puzzle": "doolhof"}, {"puzzle": "shifting", "level": "2"}, {"tutorial": "doolhof"}]
)
def test_a_puzzle_or_a_tutorial_is_set_again(local, link):
    page = local(link)
    assert local(bookmark=page.view["bookmark"]).greeting == page.greeting
