"""Danger, hints, and the words that a player needs for the next choice."""

import pytest

from labyrinthus_access.core.rules import all_of
from labyrinthus_access.games.doolhof.bots.threats import threats
from labyrinthus_access.games.doolhof.rules.events import Moved
from labyrinthus_access.games.doolhof.rules.state import Piece
from labyrinthus_access.narration.cues import BRAILLE_CELLS
from tests.games.doolhof.positions import LANE, RING, audience_of, kit_for, placed, played, said


def asked(question, fields, board=LANE, options=(), **changes):
    kit = kit_for(len(fields.split()), board=board, **dict(options))
    state = kit.rules.start()._replace(**placed(fields, **changes))
    return said(getattr(kit.adviser(audience_of(len(state.pieces))), question)(state, 0))


SAFE = "Nobody can pin you at {}."


@pytest.mark.parametrize(
    ("fields", "heard"),
    [
        ("h1 e1", "Bolt can pin you at h1 with 3 or more, a chance of 4 in 6."),
        ("k1 e1", "Bolt can pin you at k1 with 6, a chance of 1 in 6."),
        ("f1 e1", "Bolt can pin you at f1 for sure, from 1 step away."),
        ("l1 e1", SAFE.format("l1")),
        ("n1 l1", SAFE.format("n1")),
        ("b1 e1<", SAFE.format("b1")),
        ("e1 e1", "Bolt pins you already."),
        (
            "h1 k1 d1",
            "Bolt can pin you at h1 with 3 or more, a chance of 4 in 6. Gizmo can pin you at h1 "
            "with 4 or more, a chance of 3 in 6. Together, a chance of 83 in 100.",
        ),
        ("h1 e1 e1", "Gizmo can pin you at h1 with 3 or more, a chance of 4 in 6."),
    ],
)
def test_danger_names_the_rival_the_throws_and_the_odds(fields, heard):
    assert asked("danger", fields, turn=1) == heard


def test_a_pinned_rival_is_a_danger_if_it_is_freed_in_time():
    heard = asked("danger", "h1 e1 e1", turn=1, arrivals=(0, 2, 1))
    assert "a chance of 4 in 6. Bolt must move away first." in heard


def test_a_rival_on_dots_is_a_danger_only_while_it_may_pay():
    def on_dots(may_pay):
        pieces = (Piece("t1", -5), Piece("r1", -5, False, 2, may_pay))
        return asked("danger", "t1 r1", turn=1, pieces=pieces)

    assert on_dots(True).endswith("a chance of 5 in 6. Bolt must pay 2 tokens for it.")
    assert on_dots(False) == SAFE.format("t1")


def test_a_rival_whose_turn_comes_after_the_last_round_is_no_danger():
    pieces = (Piece("h1", -5), Piece("g1", -5), Piece(None, -5, True))
    heard = asked("danger", "h1 g1 c1", pieces=pieces, starter=1, steps=2)
    assert heard == SAFE.format("g1 or j1")


def test_in_a_relay_race_danger_is_certain_or_absent():
    relay = {"options": {"steps": "3"}, "turn": 1, "steps": 3}
    assert (
        asked("danger", "h1 f1", **relay) == "Bolt can pin you at h1 for sure, from 2 steps away."
    )
    assert asked("danger", "j1 f1", **relay) == SAFE.format("j1")


def test_while_choosing_danger_is_about_the_move(player):
    assert asked("danger", "h1 a1", steps=3) == (
        "Nobody can pin you at k1. Bolt can pin you at e1 with 4 or more, a chance of 3 in 6."
    )
    assert asked("danger", "h1 a1 k1", steps=1).startswith(
        "Bolt with 6 and Gizmo with 4 or more can pin you at g1, a chance of 58 in 100."
    )
    player.start("doolhof", options={"board": LANE}, **placed("h1 a1", steps=3))
    assert player.press("!") == "Bolt can pin you at e1 with 4 or more, a chance of 3 in 6."
    assert player.press("down", "!") == SAFE.format("k1")
    assert player.press("j", "left", "!") == (
        "Preview: Bolt can pin you at g1 with 6, a chance of 1 in 6."
    )


@pytest.mark.parametrize("race", ["luck", "relay"])
def test_every_pin_of_whole_games_was_foretold(race):
    kit, pins = kit_for(4, board="small", race=race), 0
    for seed in range(4):
        foretold = {}
        for step in played(kit, ["bully", "easy", "bully", "normal"], seed).replay():
            for moved in all_of(step.events, Moved):
                if moved.pins is not None and foretold.get(moved.pins) is not None:
                    pins += 1
                    assert step.before.steps >= foretold[moved.pins][moved.seat]
                after = kit.rules.moved(step.before, moved.target)[0]
                found = threats(kit.rules, after, moved.seat)
                foretold[moved.seat] = {threat.rival: threat.steps for threat in found}
            # What was foretold holds until the seat's next turn, even if it misses that.
            for turn in range(step.before.turns + 1, step.after.turns + 1):
                foretold.pop((step.after.starter + turn) % 4, None)
    assert pins > 10


@pytest.mark.parametrize(
    ("fields", "board", "steps", "parts"),
    [
        ("b1 f3", RING, 2, ["turns from c3, and", "The shortest way over c1 has 3 dots."]),
        ("e1< f1<", LANE, 1, ["Bolt needs about", "loses one under you at f1."]),
        ("e1< k1<", LANE, 6, ["Best: Home, at a1. That ends your race."]),
        ("h1 a1", LANE, 3, ["Bolt can pin you at e1 with 4 or more", "Nobody can at k1."]),
        ("h1 k1", LANE, None, ["Hope for 3 or more, a chance of 4 in 6.", "pins Bolt"]),
    ],
)
def test_a_hint_names_the_fields_the_rivals_and_the_numbers(fields, board, steps, parts):
    heard = asked("hint", fields, board, steps=steps)
    assert [part for part in parts if part not in heard] == [], heard


def test_a_hint_on_dots_weighs_the_turns_and_the_tokens():
    def hint(rival):
        pieces = (Piece("r1", -5, False, 2, True), Piece(rival, -5, rival is None))
        return asked("hint", "r1 q1", pieces=pieces)

    assert hint("q1").startswith(
        "Best: pay. You save 2 turns for 2 tokens, and the cashbox holds 10."
    )
    assert hint(None).startswith("Best: wait. Bolt is home, so this is your last turn.")


def test_hints_and_dangers_of_a_whole_game_fit_the_display(language):
    kit = kit_for(3, board="small")
    adviser = kit.adviser(audience_of(3))
    for step in played(kit, ["easy"] * 3, 2).replay()[6:]:
        told = adviser.hint(step.before, step.seat) + adviser.danger(step.before, step.seat)
        assert [m.compact for m in told if m.braille and len(m.compact) > BRAILLE_CELLS] == []


def test_ahead_also_tells_how_far_the_other_rivals_are(player):
    player.start("doolhof", options={"board": LANE}, **placed("o1 k1"))
    assert player.press("f5") == "Nobody is in the way. Bolt, 4 steps away, at k1, behind 1 dot."


@pytest.mark.parametrize(
    ("verbosity", "heard"),
    [("normal", "Bolt: Goal in 16, at h1."), ("brief", "Bolt, goal 16 at h1.")],
)
def test_a_summary_names_the_field_that_a_pin_depends_on(verbosity, heard):
    kit = kit_for(board=LANE)
    state = kit.rules.start()._replace(**placed("k1 e1", turn=1, steps=3))
    after, events = kit.rules.apply(state, ("move", "h1"))
    assert said(kit.narrator(audience_of(2, verbosity=verbosity)).summary(events, after)) == heard


def test_the_subject_is_named_whenever_it_changes():
    kit = kit_for(board=LANE)
    narrator = kit.narrator(audience_of(2))
    state = kit.rules.start()._replace(**placed("h1 e1", steps=3))
    after, events = kit.rules.apply(state, ("move", "e1"))
    assert said(narrator.tell(events, after)).endswith("Bolt is pinned. You go again.")
    after, events = kit.rules.apply(state._replace(turn=1), ("move", "h1"))
    assert said(narrator.tell(events, after)) == (
        "Bolt: Pins you at h1. Bolt, goal in 16. You are pinned."
    )
    assert said(narrator.summary(events, after)).endswith("You missed 1 turn.")
