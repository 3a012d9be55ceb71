import json
import os
from pathlib import Path

import pytest

from labyrinthus_access.core.seats import Seat
from labyrinthus_access.narration.audience import VERBOSITIES
from labyrinthus_access.terminal.outlet import TerminalOutlet
from tests.games.labyrinthus.positions import audience, played

WHOLE_GAME = "\n" * 3000


def told(pieces, draw, verbosity="normal", turn=0, listeners=None, **options):
    kit, state, events = played(pieces, draw, turn=turn, **options)
    return kit.narrator(listeners or audience(verbosity)).tell(events, state)


@pytest.mark.parametrize(
    ("pieces", "draw", "turn", "texts"),
    [
        ("e2 / e8", 3, 0, ("3.", "3. No move.", "3. No move. Level 6. You need 2 or 5.")),
        ("e2 / e2", 3, 1, ("Bolt 3.", "Bolt, 3. No move.", "Bolt, 3. No move. Level 6.")),
        (
            "d8 / e8",
            6,
            0,
            (
                "Level 4. Again.",
                "6. Up to level 4. Draw again.",
                "6. Up to level 4. At d5. Draw 2 or 4: level 4 dead end. "
                "Draw 6: level 5. Draw again.",
            ),
        ),
        (
            "e9 / e11",
            2,
            1,
            (
                "Bumped, level 1. Bolt, to 2.",
                "Bolt bumps you back to level 1. Bolt, 2. Path to level 2, square 2.",
                "Bolt bumps you back to level 1. That is e11. You need 2, 4 or 6. "
                "Bolt, 2. Path to level 2, square 2. At e9.",
            ),
        ),
    ],
)
def test_the_three_verbosities(pieces, draw, turn, texts):
    assert tuple(told(pieces, draw, level, turn)[0].text for level in VERBOSITIES) == texts


def test_brief_text_says_whose_draw_it_was():
    assert told("e2 / e8", 3, listeners=audience("brief", text_only=True))[0].text == "Ana 3."


@pytest.mark.parametrize(
    ("dice", "text"), [("die", "3."), ("doubles", "Double-three."), ("blanks", "Blank-three.")]
)
def test_dominoes_have_their_own_words_and_sound(dice, text):
    (message,) = told("e2 / e8", 3, dice=dice)
    assert (message.text, message.earcons[0].name) == (f"{text} No move.", f"draw-{dice}")


def test_the_referee_says_what_the_hands_must_do():
    assert told("e11 / e9", 2, dice="own")[0].text == (
        "2. Move your circle from column E, line 11, to column E, line 9. That is up 2. "
        "Path to level 2, square 2. Bump. "
        "Move Bolt's square from column E, line 9, to column E, line 11. That is down 2."
    )
    assert told("e11 / e9", 4, "brief", dice="own")[0].text == "4. Your circle: e11 to e10, up 1."


def test_columns_can_be_spelling_words():
    (message,) = told("e8 / e9", 6, listeners=audience("brief", spell=True), dice="own")
    assert "Echo 8 to Delta 8" in message.text


def test_a_step_is_panned_by_column_and_pitched_by_line():
    left, right = told("waiting / e8", 1)[0].earcons[1], told("e2 / e8", 2)[0].earcons[1]
    top = told("b2 / e8", 1)[0].earcons[1]
    assert left.pan < top.pan < 0 < right.pan
    assert top.pitch > left.pitch


def test_a_summary_puts_the_players_loss_first_and_leaves_no_move_out():
    seats = (Seat("Ana"), Seat("Bolt", "easy"), Seat("Gizmo", "easy"))
    kit, state, first = played("e9 / e8 / e11", 6, turn=1)
    events = [
        *first,
        *played("e9 / d8 / e11", 6, turn=1)[2],
        *played("e9 / d5 / e11", 2, turn=2)[2],
    ]
    summary = kit.narrator(audience(seats=seats)).summary(events, state)
    assert [message.text for message in summary] == [
        "Gizmo bumps you back to level 1.",
        "Bolt, level 4.",
        "Gizmo, path to level 2, square 2.",
    ]


@pytest.mark.parametrize(
    ("pieces", "draw", "text", "braille"),
    [
        ("e8 / b11", 5, "Bolt, entrance, square 5.", "Bolt: entry 5"),
        ("e8 / waiting", 1, "Bolt, entrance, square 1.", "Bolt: entry 1"),
        ("e8 e8 e8 / a9 e8 e8", 1, "Bolt, 1 piece out, 2 left.", "Bolt: out 1/3"),
        ("e8 e8 e8 / a9 out e8", 1, "Bolt, 2 pieces out, 1 left.", "Bolt: out 2/3"),
        ("e8 e8 e8 / a9 out out", 1, "Bolt, out.", "Bolt: out"),
    ],
)
def test_a_summary_keeps_the_square_and_the_pieces_that_are_left(pieces, draw, text, braille):
    kit, state, events = played(pieces, draw, turn=1)
    message = kit.narrator(audience()).summary(events, state)[0]
    assert (message.text, message.braille) == (text, braille)


@pytest.mark.parametrize(
    ("pieces", "draw", "verbosity", "text"),
    [
        ("e8 e8 / a9 e8", 1, "normal", "Bolt, 1. One piece out by the main exit, 1 left."),
        ("e8 e8 / a9 out", 1, "normal", "Bolt, 1. Out by the main exit."),
        (
            "e10 e9 / e11 a9",
            2,
            "normal",
            "Bolt bumps your piece from path to level 2, square 2, back to level 1. "
            "Bolt, 2. Path to level 2, square 2.",
        ),
        (
            "c8 e9 / d8 a9",
            5,
            "brief",
            "Bumped from Special Passage, square 5, to level 8. Bolt, Special Passage, square 5.",
        ),
        ("e11 / e11", 4, "brief", "Bolt, to 4."),
        ("e8 / e11", 4, "brief", "Bolt, forward."),
        ("d8 / d8", 5, "brief", "Bolt, Special Passage, square 5."),
        ("e8 / d8", 5, "brief", "Bolt, passage."),
    ],
)
def test_a_rivals_news_says_which_piece_and_which_square(pieces, draw, verbosity, text):
    assert told(pieces, draw, verbosity, turn=1)[0].text == text


def test_the_entrance_is_an_area_so_its_first_square_has_its_number():
    assert told("waiting / e8", 1)[0].text == "1. In at the entrance, square 1."
    assert told("waiting / e8", 1, "brief")[0].text == "Enters."
    bumped = told("d10 / b11", 5, turn=1)[0].text
    assert bumped.startswith("Bolt bumps you back to entrance, square 1.")


@pytest.mark.slow
@pytest.mark.parametrize("players", ["Ana", "Ana,Bo"])
@pytest.mark.parametrize(("verbosity", "most"), [("brief", 3), ("normal", 7)])
@pytest.mark.parametrize(
    ("kind", "assist"), [("text", "guide"), ("text", "preview"), ("voice", "preview")]
)
def test_words_for_each_draw(run, tmp_path, monkeypatch, kind, assist, players, verbosity, most):
    monkeypatch.setattr(TerminalOutlet, "kind", kind)
    words = draws = 0
    for seed in range(15):
        log = tmp_path / "cues.jsonl"
        options = f"--pieces 1 --players {players} --verbosity {verbosity} --seed {seed}"
        options += f" --assist {assist}"
        words += len(
            run(
                [*f"play labyrinthus {options} --cue-log".split(), str(log)], WHOLE_GAME
            ).text.split()
        )
        cues = map(json.loads, log.read_text().splitlines())
        draws += sum(cue["kind"] == "earcon" and cue["text"].startswith("draw") for cue in cues)
    assert words / draws <= most


@pytest.mark.parametrize("verbosity", VERBOSITIES)
def test_the_recorded_transcripts(run, verbosity):
    """To record them anew, set LABYRINTHUS_RECORD=1, and read the difference."""
    path = Path(__file__).with_name("transcripts") / f"en-{verbosity}.txt"
    heard = run(f"play labyrinthus --players Ana --seed 7 --verbosity {verbosity}", WHOLE_GAME)
    if os.environ.get("LABYRINTHUS_RECORD"):
        path.write_text(f"{heard.text}\n", encoding="utf-8")
    assert heard.lines == path.read_text(encoding="utf-8").splitlines()
