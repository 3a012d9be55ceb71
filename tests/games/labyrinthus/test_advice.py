"""Danger and hints."""

from itertools import product

import pytest

from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.labyrinthus.bots.reasons import CLOSE, Comparison
from labyrinthus_access.games.labyrinthus.bots.threats import chance_in_a_turn
from labyrinthus_access.narration.cues import BRAILLE_CELLS
from labyrinthus_access.narration.language import TIE
from tests.games.labyrinthus.positions import audience, drawn, kit_for, position, words
from tests.games.labyrinthus.tables import steps_of


@pytest.mark.parametrize(
    ("pieces", "options", "text"),
    [
        (
            "a3 / e1",
            {},
            "Bolt can bump you with 1 or 3. The chance is 33 percent. "
            "Your piece would go back to level 9, and lose about 6 draws.",
        ),
        (
            "c8 e8 / e8 d8",
            {"bump": "everyone"},
            "Bolt can bump your piece on Special Passage, square 5, with 5. "
            "The chance is 20 percent. "
            "Your piece would go back to level 8, and lose about 12 draws. "
            "The rival's piece would go there too.",
        ),
        (
            "e7 / e11",
            {},
            "Bolt can bump you with 6 and then 5. The chance is 3 percent. "
            "Your piece would go back to level 2, which saves it about 6 draws.",
        ),
        ("c8 / e11", {}, "Little danger: a rival must first draw 6 at least twice."),
        ("e10 / e8", {}, "No danger: no rival can reach you in one turn."),
        ("a11 e8 / waiting e11", {}, "No danger: nobody can be bumped where you stand."),
        ("c8", {}, "No danger: you have no rival in the maze."),
    ],
)
def test_danger_names_the_rival_the_piece_the_numbers_and_the_odds(pieces, options, text):
    kit, state = position(pieces, **options)
    assert words(kit.adviser(audience()).danger(state, 0)) == text


def test_the_chance_of_a_bump_is_what_the_rules_give():
    rules = kit_for(2, 2).rules

    def chance(state, sixes):
        if state.pieces[1] != ("c8", "a3"):
            return float(state.pieces[1][0] != "c8")
        if state.turn != 0 or sixes < 0:
            return 0.0
        if choices := rules.choices(state):
            return max(chance(rules.apply(state, choice)[0], sixes) for choice in choices)
        return sum(chance(rules.apply(state, d)[0], sixes - 1) for d in rules.outcomes(state)) / 6

    for team in product(("e11", "e7", "e8", "d8", "b9", "c6"), ("e8", "b6", "a9")):
        state = rules.start()._replace(pieces=(team, ("c8", "a3")))
        assert chance_in_a_turn(rules.movement, team, "c8") == pytest.approx(
            chance(state, 6), abs=1e-3
        )


@pytest.mark.parametrize(
    ("pieces", "draw", "hint"),
    [
        (
            "e8 d8 / e11 e11",
            5,
            "Best is choice 2: Special Passage, square 5, from level 3. "
            "That is about 21 draws nearer to an exit. To go on from there, you must draw 1. "
            "Next best: Level 2 dead end, square 5, from level 2. "
            "That is about 6 draws further from an exit. To go on from there, you must draw 6. "
            "In all, the best move is about 13 draws better.",
        ),
        (
            "e1 / a3",
            1,
            "Best is choice 2: Square 3. Bolt goes back to level 9, and loses about 6 draws. "
            "Next best: Square 1. It sets no rival back. "
            "The best move wins 70 games in 100, and this one 44.",
        ),
        (
            "e11 d9 / a9 a9",
            6,
            "Best is choice 2: Level 7, from path square 4. "
            "After it, only 5 can force you backward. Next best: Level 2, from level 1. "
            "After it, 3 or 5 would force you to level 2 dead end. "
            "The odds are 2 in 6 for each draw. In all, the best move is about 2 draws better.",
        ),
        (
            "a11 / a9",
            2,
            "Best is choice 1: Square 2. Next best: Square 3. The two are about as good.",
        ),
    ],
)
def test_a_hint_sets_the_best_move_beside_the_next_best(pieces, draw, hint):
    kit, state = drawn(pieces, draw)
    assert words(kit.adviser(audience()).hint(state, 0)) == hint


@pytest.mark.parametrize(
    ("pieces", "draw", "reason"),
    [
        ("e1 / b2", 1, "Bolt can bump your piece on Exit Pathway, square 1, with 1."),
        ("e7 e4 / e6 a9", 2, "That bump is a favour: Bolt goes to level 2"),
        (
            "b11 e11 / a9 a9",
            6,
            "spare piece: entrance, square 2. That piece can use up 2, 3, 4 or 5",
        ),
        ("b9 waiting / e8 e8", 1, "It leaves you a spare piece"),
        ("c6 out / e8 e8", 1, "Hope for 1"),
    ],
)
def test_a_hint_gives_the_true_reason(pieces, draw, reason):
    kit, state = drawn(pieces, draw)
    assert reason in words(kit.adviser(audience()).hint(state, 0))


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"bump": "everyone", "board": "random", "seed": 2}])
def test_every_real_difference_is_explained_and_fits_braille(language, options):
    kit = kit_for(3, 3, **options)
    listeners = audience(seats=(Seat("Ana"), Seat("Alexandrina", "easy"), Seat("Bolt", "easy")))
    adviser, kinds = kit.adviser(listeners), set()
    for step in steps_of(kit, ["easy"] * 3, 1):
        state = step.before
        if len(kit.rules.choices(state)) < 2:
            continue
        moves = Comparison(kit.bots.judge, state, *kit.bots.ranked(state)[:2])
        assert moves.reason.kind != "even" or moves.margin <= CLOSE
        kinds.add(moves.reason.kind)
        hint, danger = adviser.hint(state, state.turn), adviser.danger(state, 0)
        assert TIE not in words([*hint, *danger])
        assert (
            max(len(m.compact) for m in (*hint, *danger, *kit.chooser(listeners, state).offer()))
            <= BRAILLE_CELLS
        )
    assert kinds >= {"ground", "trap", "spare", "favour"}
