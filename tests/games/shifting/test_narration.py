import json
import os
import subprocess
from difflib import SequenceMatcher
from itertools import combinations
from pathlib import Path

import pytest

from labyrinthus_access.games.shifting.rules.layout import TREASURES
from labyrinthus_access.games.shifting.speech.shapes import SHAPE_NAMES, shape_sign
from labyrinthus_access.games.shifting.speech.treasures import name_of
from labyrinthus_access.narration.audience import VERBOSITIES
from labyrinthus_access.narration.cues import BRAILLE_CELLS
from labyrinthus_access.output.own_voice import ESPEAK_DEFAULTS
from tests.conftest import require
from tests.games.shifting.listener import play_guided

WHOLE_GAME = "\n" * 5000
UNDO_AFTER = "\n" * 7


@pytest.mark.parametrize("verbosity", VERBOSITIES)
def test_the_recorded_transcripts(run, verbosity):
    """To record them anew, set LABYRINTHUS_RECORD=1, and read the difference."""
    path = Path(__file__).with_name("transcripts") / f"en-{verbosity}.txt"
    turn = "regions\ntry\nrotate\nhint\n\n\nchanges\n"
    heard = run(f"play shifting --players Ana --seed 7 --cards 3 --verbosity {verbosity}", turn * 6)
    if os.environ.get("LABYRINTHUS_RECORD"):
        path.write_text(f"{heard.text}\n", encoding="utf-8")
    assert heard.lines == path.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--bots 0 --cards 3",
        "--players Ana,Bo --cards 2",
        "--children --assist none",
        "--players=",
    ],
)
def test_empty_lines_play_a_whole_game_and_exit(run, options):
    heard = run(f"play shifting --seed 1 {options}", WHOLE_GAME + "rematch\n")
    assert (heard.status, heard.text.count("win"), heard.text.count("Shifting Maze")) == (0, 1, 1)


@pytest.mark.slow
@pytest.mark.parametrize("squares", ["letters", "words"])
@pytest.mark.parametrize("table", ["--players Ana --bots 3", "--players Ana,Bo,Cy --bots 1"])
@pytest.mark.parametrize(("verbosity", "most"), [("brief", 12), ("normal", 25)])
def test_another_players_turn_is_short(run, home, squares, table, verbosity, most):
    home.mkdir()
    (home / "settings.toml").write_text(f'squares = "{squares}"')
    heard = (
        run(f"play shifting {table} --seed {seed} --verbosity {verbosity}", WHOLE_GAME).lines
        for seed in range(4)
    )
    turns = [
        line for lines in heard for line in lines if line.startswith(("Bolt", "Gizmo", "Pixel"))
    ]
    assert len(turns) > 50
    assert max(len(line.split()) for line in turns) <= most


@pytest.mark.slow
@pytest.mark.parametrize("people", [("Ana",), ("Ana", "Bo")])
def test_a_guided_turn_takes_few_keys_and_words(player, people):
    games = [play_guided(player, people, seed) for seed in range(3)]
    keys, words, turns = (sum(game[at] for game in games) for at in range(3))
    assert keys / turns <= 6
    assert words / turns <= 40


def test_the_braille_of_a_turn_needs_no_second_page(run, tmp_path):
    log = tmp_path / "cues.jsonl"
    for assist in ("preview", "guide"):
        command = (
            f"play shifting --players Alexandrina --bots 3 --seed 1 --assist {assist} --cue-log"
        )
        run([*command.split(), str(log)], WHOLE_GAME)
        cues = [json.loads(line) for line in log.read_text().splitlines()]
        braille = [cue["text"] for cue in cues if cue["kind"] == "braille"]
        assert len(braille) > 30
        assert all(len(text) <= BRAILLE_CELLS and not text.endswith(" >") for text in braille)


def test_each_shape_has_its_own_name_and_cell():
    assert len(set(SHAPE_NAMES.values())) == len(set(map(shape_sign, SHAPE_NAMES))) == 10
    assert [shape_sign(tile) for tile in ("NS", "EW", "NE")] == ["⠭", "⠒", "⠙"]


def test_any_two_treasures_differ_by_two_sounds_or_more(language):
    require("espeak-ng")
    spoken = subprocess.check_output(
        ["espeak-ng", "-q", "-x", "--sep=/", "-v", ESPEAK_DEFAULTS.get(language, language)],
        input=".\n".join(map(name_of, TREASURES)),
        encoding="utf-8",
    )
    sounds = [
        word.replace("'", "").replace(",", "").strip("/").split("/") for word in spoken.split()
    ]
    assert len(sounds) == 24
    assert max(len(name_of(treasure)) for treasure in TREASURES) <= 5, "the room on a tile"
    for one, other in combinations(sounds, 2):
        edits = SequenceMatcher(None, one, other).get_opcodes()
        assert sum(max(b - a, d - c) for kind, a, b, c, d in edits if kind != "equal") >= 2, (
            one,
            other,
        )


def test_a_game_resumes_in_mid_turn_and_goes_on_as_an_unbroken_one(run):
    play = "play shifting --players Ana --bots 2 --seed 5 --assist guide"
    unbroken = run(play, "\n" * 12).lines
    run(play, "\n" * 5)
    resumed = run("resume", "\n" * 7).lines
    assert "Choose where to walk." in resumed[2]
    assert resumed[3:] == unbroken[-len(resumed[3:]) :]


def test_an_undo_that_hides_a_bots_card_is_saved(run):
    asking = "board\nline 3\n"
    heard = run("play shifting --seed 5", f"{UNDO_AFTER}undo\n{asking}\n\n\n\nsave all\n")
    assert "Bolt's card was shown, so it is shuffled back." in heard.lines
    run("play shifting --seed 5", f"{UNDO_AFTER}undo\n")
    resumed = run("resume", f"{asking}\n\n\n\nsave all\n").lines
    assert resumed[4:] == heard.lines[-len(resumed[4:]) :]


def test_too_many_cards_are_refused(run):
    refused = run("play shifting --bots 3 --cards 7")
    assert (refused.status, refused.error) == (
        2,
        "With 4 players, each can have at most 6 cards.\n",
    )
