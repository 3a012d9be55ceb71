import re
from itertools import count

import pytest

from labyrinthus_access.games.journey import stops
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.games.story import CHAPTERS
from labyrinthus_access.storage.store import StageResult
from labyrinthus_access.table.standing import Standing
from labyrinthus_access.ui.challenges import stages
from labyrinthus_access.ui.challenges.journey_menu import journey_menu
from tests.rig.solver import miss, solve
from tests.rig.traveller import Traveller


@pytest.fixture(autouse=True)
def settled_luck(monkeypatch):
    monkeypatch.setattr(stages, "fresh_seed", count(1).__next__)


def reach(player, number):
    """Opens the journey with all before this stage done."""
    for stop in stops()[: number - 1]:
        player.shell.store.progress.add(StageResult(stop.id, 1))
    return player.open(journey_menu)


def stars(player, number):
    return Standing(player.shell.store.progress).stars(stops()[number - 1])


def play_out(player):
    while "What next?" not in (heard := player.hear_out("enter")):
        pass
    return heard


def test_there_are_thirty_stages_and_the_last_three_are_games_against_strong():
    assert len({stop.id for stop in stops()}) == len({s.stage.title for s in stops()}) == 30
    assert len({chapter.style for chapter in CHAPTERS}) == 5
    final = [(s.game.name, s.chapter.style, s.stage.options["assist"]) for s in stops()[-3:]]
    assert final == [(game, "strong", "none") for game in GAMES]
    assert [stop.number for stop in stops() if stop.is_final] == [28, 29, 30]


@pytest.mark.slow
def test_a_scripted_player_finishes_it_by_the_words_alone(typist):
    def send(line):
        typist.messages = []
        typist.enter(line)
        return [message.text for message in typist.messages if message.text]

    typist.open(journey_menu)
    traveller = Traveller(send)
    traveller.travel()
    done = re.findall(r"Stage (\d+) done", " ".join(traveller.transcript))
    assert done == [str(number) for number in range(1, 31)]
    assert all(chapter.closing in traveller.transcript for chapter in CHAPTERS)
    typist.heard()
    assert typist.open(journey_menu).startswith("The journey is complete")


def test_every_stage_is_introduced_with_the_players_own_controls(player, typist, language):
    for someone in (player, typist):
        for stop in stops():
            heard = someone.open(
                lambda shell, stop=stop: stages.StagePlay(shell, stop).introduction()
            )
            assert str(stop.number) in heard
            assert not set("{}‿") & set(heard)


def test_the_story_is_skipped_with_one_key_and_stars_only_ever_grow(player):
    reach(player, 1)
    assert CHAPTERS[0].opening in player.press("enter")
    assert player.press("enter").startswith("Stage 1, ")
    for earned in (2, 3, 2):
        before = stars(player, 1)
        for number in (1, 2, 3):
            assert player.press("enter").startswith(f"Puzzle {number} of 3.")
            if earned == 2:
                miss(player)
                player.press("enter")
            heard = solve(player)
        assert f"Stage 1 done: {earned} stars." in heard
        assert ("For the third star" in heard, stars(player, 1)) == (
            not before,
            max(before, earned),
        )
        assert "Next: Stage 2" in heard
        player.open(journey_menu)
        player.choose("Chapter 1")
        assert player.choose("Stage 1").startswith("Stage 1, ")


def test_only_what_has_been_reached_is_listed(player):
    reach(player, 8)
    assert len(player.shell.modes.top.panel().items) == 3
    player.choose("Chapter 2")
    first, second, story = player.shell.modes.top.panel().items
    assert (first.endswith("1 star"), second.endswith("no stars yet")) == (True, True)
    assert player.choose(story) == CHAPTERS[1].opening


def test_a_game_that_is_left_goes_on_from_the_journey_or_by_resume(player, run):
    reach(player, 6)
    assert "Doolhof. You and Momo." in player.press("enter", "enter")
    player.hear_out("enter")
    player.open(journey_menu)
    assert player.press("enter").startswith("Doolhof resumed.")
    heard = run("resume", "\n" * 400)
    assert "Stage 6 done" in heard.text
    assert CHAPTERS[0].closing in heard.lines
    assert "Against easy bots." in run("records").text


def test_the_last_games_allow_no_help_and_must_be_won(player):
    player.set(hints="always")
    reach(player, 29)
    assert "You must win" in player.press("enter")
    player.press("enter")
    for key in ("i", "u", "f4"):
        assert player.press(key).startswith("This game is played with no help.")
    assert player.shell.modes.top._sitting.handle.aids == {"none"}
    assert play_out(player).endswith("Play this stage again. 1 of 4.")
    assert stars(player, 29) == 0
    assert player.choose("Review this game").startswith("Review.")


def test_one_switch_goes_from_the_menu_through_a_stage(player):
    player.set(switch="on")
    player.menu()
    player.take("Journey and puzzles")
    for _press in range(60):
        if "Stage 1 done" in player.press("space"):
            break
    assert stars(player, 1) >= 1
