import json
import os
from pathlib import Path

import pytest

from labyrinthus_access.narration.audience import VERBOSITIES
from labyrinthus_access.narration.cues import BRAILLE_CELLS
from tests.games.doolhof.listener import play_first_offers

WHOLE_GAME = "\n" * 2000


@pytest.mark.parametrize("verbosity", VERBOSITIES)
def test_the_recorded_transcripts(run, verbosity):
    """To record them anew, set LABYRINTHUS_RECORD=1, and read the difference."""
    path = Path(__file__).with_name("transcripts") / f"en-{verbosity}.txt"
    command = f"play doolhof --players Ana --bots 2 --board small --seed 2 --verbosity {verbosity}"
    heard = run(command, "\n" * 5 + "need\nfork\nahead\nhint\ntokens\n" + WHOLE_GAME)
    if os.environ.get("LABYRINTHUS_RECORD"):
        path.write_text(f"{heard.text}\n", encoding="utf-8")
    assert heard.lines == path.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "options",
    ["", "--players=", "--players Ana,Bo --board random", "--race relay", "--steps 1 --bots 5"],
)
def test_empty_lines_play_a_whole_game_and_exit(run, options):
    heard = run(f"play doolhof --seed 1 {options}", WHOLE_GAME + "rematch\n")
    assert (heard.status, heard.text.count(" win"), heard.text.count("Doolhof")) == (0, 1, 1)


@pytest.mark.slow
@pytest.mark.parametrize("race", ["luck", "relay"])
@pytest.mark.parametrize(("people", "bots"), [(("Ana",), 5), (("Ana", "Bo"), 1)])
def test_a_turn_takes_three_keys_and_another_players_eight_words(player, people, bots, race):
    player.shell.settings.verbosity = "brief"
    for seed in range(5):
        keys, others = play_first_offers(player, people, bots, seed, race=race)
        assert min(len(keys), len(others)) > 3
        assert max(keys) <= 3
        assert max(len(text.split()) for text in others) <= 8


def test_the_referee_keeps_to_eight_words_with_spelled_fields(run, home):
    home.mkdir()
    (home / "settings.toml").write_text('squares = "words"\nverbosity = "brief"')
    heard = run("play doolhof --players= --bots 6 --dice own --seed 1").lines[2:-1]
    assert any("pays" in line and "pins" in line and "dots" in line for line in heard)
    assert max(len(line.split()) for line in heard) <= 8


def test_each_throw_has_one_earcon_and_no_braille_needs_a_second_page(run, home, tmp_path):
    log = tmp_path / "cues.jsonl"
    command = "play doolhof --players Alexandrina,Bo --bots 4 --seed 1 --cue-log"
    run([*command.split(), str(log)], WHOLE_GAME)
    cues = [json.loads(line) for line in log.read_text().splitlines()]
    braille = [cue["text"] for cue in cues if cue["kind"] == "braille"][2:]
    assert all(len(text) <= BRAILLE_CELLS and not text.endswith(" >") for text in braille)
    earcons = [cue["text"] for cue in cues if cue["kind"] == "earcon"]
    assert earcons.count("draw-die") == next(home.glob("games/*.jsonl")).read_text().count(
        '["throw"'
    )
    assert {"dots-1", "dots-2", "pay", "bump", "goal", "out"} <= set(earcons)


def test_a_series_resumes_in_mid_turn_and_goes_on_as_an_unbroken_one(run):
    play = "play doolhof --players Ana --bots 2 --board small --seed 2"
    first = "\n" * next(n for n in range(99) if " win" in run(play, "\n" * n).text) + "rematch\n"
    unbroken = run(play, f"{first}\n\n\n\n\n\n\n\ntokens\n").lines
    run(play, f"{first}\n\n\n")
    resumed = run("resume", "\n\n\n\n\ntokens\n").lines
    assert resumed[-8:] == unbroken[-8:]
    assert resumed[-2].endswith("Game 2 of the series.")


def test_steps_do_not_go_with_the_luck_race(run):
    refused = run("play doolhof --race luck --steps 3")
    assert (refused.status, refused.error.startswith("Steps are for the relay race.")) == (2, True)
