"""What each level of assistance tells, in which order, and what Enter alone achieves."""

from itertools import pairwise

import pytest

from labyrinthus_access.games.doolhof.rules.board import in_reading_order
from labyrinthus_access.games.doolhof.rules.state import Piece
from labyrinthus_access.narration.controls import LINES
from labyrinthus_access.narration.cues import BRAILLE_CELLS
from tests.games.doolhof import plain
from tests.games.doolhof.positions import (
    LANE,
    RING,
    audience_of,
    kit_for,
    placed,
    played,
    played_by_enter,
    random_position,
    said,
)


def chooser(assist, fields, board=RING, **changes):
    kit = kit_for(len(fields.split()), board=board, assist=assist)
    state = kit.rules.start()._replace(**placed(fields, **changes))
    return kit.chooser(audience_of(len(state.pieces)), state)


@pytest.mark.parametrize(
    ("assist", "heard"),
    [
        ("none", "1: To c1: right 1. 2: To c3: down-right 2."),
        ("preview", "1: Goal in 4, at c1, 2 dots. 2: Goal in 5, at c3."),
        ("guide", "1: Goal in 5, at c3. 2: Goal in 4, at c1, 2 dots."),
    ],
)
def test_each_level_has_its_order_and_its_words(assist, heard):
    assert said(chooser(assist, "b1 f3", steps=2).listed()) == heard


@pytest.mark.parametrize(
    ("assist", "heard"),
    [
        ("none", "1: Pay 2 tokens. 2: Wait."),
        ("preview", "1: Pay 2 tokens, and go on. 2: Wait, and miss 2 turns."),
        ("guide", "1: Wait, and miss 2 turns. 2: Pay 2 tokens, and go on."),
    ],
)
def test_only_the_guide_puts_waiting_first_in_a_lost_race(assist, heard):
    pieces = (Piece("r1", -5, False, 2, True), Piece(None, -5, True))
    assert said(chooser(assist, "r1 q1", LANE, pieces=pieces).listed()) == heard


def test_a_preview_of_waiting_names_the_piece_that_stays_pinned():
    pieces = (Piece("m1", -5, False, 1, True), Piece("m1", -5))
    listed = chooser("preview", "m1 m1", LANE, pieces=pieces, arrivals=(1, 0)).listed()
    assert listed[1].text == "2: Wait, and miss 1 turn. Bolt stays pinned."


@pytest.mark.parametrize("assist", ["none", "preview"])
def test_unranked_moves_come_in_reading_order_and_fit_the_display(assist, language):
    kit = kit_for(4, assist=assist)
    for step in played(kit, ["normal"] * 4, 1).replay():
        if step.before.steps:
            offered = kit.chooser(audience_of(4), step.before)
            fields = [choice.action[1] for choice in offered.choices]
            assert fields == in_reading_order(fields)
            assert all(len(offered.item(at).compact) <= BRAILLE_CELLS for at in range(len(fields)))


def test_the_way_that_is_told_is_a_legal_walk():
    for seed in range(60):
        position = random_position(seed) | {"turn": -1}
        board, start, steps = position["board"], position["pieces"][-1], position["steps"]
        stops = {board["goal"], *board["dots"], *position["pieces"]}
        walks = kit_for(1, board=board).rules.walks
        ends, routes = walks.ends(start, steps, stops), walks.routes(start, steps, stops)
        longest = max(map(len, routes.values()), default=0)
        for route in map(routes.__getitem__, ends):
            assert all(b in plain.neighbours(board, a) for a, b in pairwise(route))
            assert len(set(route)) == len(route) <= steps + 1
            assert stops.isdisjoint(route[1:-1])
            assert route[-1] in stops or len(route) == longest


@pytest.mark.parametrize(
    ("assist", "last"),
    [("preview", "7: Goal in 5, at b6."), ("guide", "And 3 more. Type moves for all.")],
)
def test_a_typed_list_is_whole_unless_the_best_come_first(assist, last):
    kit = kit_for(board="small", assist=assist)
    state = kit.rules.start()._replace(**placed("d3 f8", steps=3))
    assert kit.chooser(audience_of(2, controls=LINES), state).offer()[-1].text == last


def test_the_chosen_field_stays_chosen_when_the_assistance_changes(player):
    player.start("doolhof", options={"board": RING}, **placed("b1 f3", steps=2))
    assert player.press("down") == "Goal in 5, at c3. 2 of 2."
    assert player.press("f4").endswith("Goal in 5, at c3. 1 of 2.")


def test_without_assistance_a_move_by_hand_tells_no_distance(player):
    player.start("doolhof", options={"board": RING, "assist": "none"}, **placed("b1 f3", steps=2))
    assert player.press("j", "right") == "At c1. Enter ends here."


@pytest.mark.slow
@pytest.mark.parametrize("race", ["luck", "relay"])
def test_enter_alone_hardly_ever_beats_the_strong_bot(race):
    kit = kit_for(race=race, assist="preview")
    games = (played_by_enter(kit, [None, "strong"], seed) for seed in range(30))
    assert sum(0 in match.state.home_seats for match in games) <= 3


@pytest.mark.slow
@pytest.mark.parametrize("steps", ["throw", *"123456"])
@pytest.mark.parametrize("board", ["small", "full", "random"])
def test_two_people_who_only_press_enter_finish(board, steps):
    kit = kit_for(board=board, steps=steps, seed=1, assist="preview")
    assert played_by_enter(kit, [None, None], 1).state.turns < 1500


@pytest.mark.parametrize("assist", ["none", "preview"])
def test_empty_lines_end_a_game_of_two_people(run, assist):
    heard = run(
        f"play doolhof --players Ana,Bo --board small --seed 1 --assist {assist}", "\n" * 999
    )
    assert (heard.status, heard.text.count(" win")) == (0, 1)
