from random import Random

import pytest

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import BOT_LEVELS, STYLES, Seat
from labyrinthus_access.games.shifting.bots.outlook import plan_for
from labyrinthus_access.games.shifting.bots.players import ShiftingBots
from labyrinthus_access.games.shifting.print.full_size import SQUARES
from labyrinthus_access.games.shifting.rules.geometry import NAMES
from tests.games.shifting import plain
from tests.games.shifting.games import habits, play, wins_a_seat
from tests.games.shifting.positions import as_position, dealt, kit_for


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seats", "games", "least"),
    [
        ("strong,random", 12, 1),
        ("strong,normal", 20, 0.6),
        ("normal,easy", 30, 0.6),
        ("easy,random", 30, 0.6),
    ],
)
def test_each_level_beats_the_one_below(run, seats, games, least):
    (result,) = run(f"simulate shifting --seats {seats} --games {games} --seed 1").json
    assert sum(result["wins"]) == result["games"] == games
    assert result["wins"][0] >= least * games


@pytest.mark.slow
@pytest.mark.parametrize("level", BOT_LEVELS + STYLES)
@pytest.mark.parametrize("options", ["--cards 3", "--cards 3 --children", "--cards 3 --size 5"])
@pytest.mark.parametrize("seats", [1, 4])
def test_every_table_of_bots_finishes(run, level, options, seats):
    table = ",".join([level] * seats)
    (result,) = run(f"simulate shifting --seats {table} --games 2 --seed 1 {options}").json
    assert sum(result["wins"]) == 2
    assert 3 * seats - 3 <= result["mean_turns"] < 100 * seats


@pytest.mark.parametrize("level", BOT_LEVELS + STYLES)
def test_no_bot_sees_a_hidden_card(level):
    seen = []

    class Spy(ShiftingBots):
        def choose(self, view, level, rng):
            seen.append(view)
            return super().choose(view, level, rng)

    match = Match(kit_for(3).rules, [Seat("", level)] * 3, 4)
    match.deal()
    for _ in range(30):
        match.apply(match.bot_action(Spy()))
    assert len(seen) > 15
    for view in seen:
        shown = [
            (s, at) for s, stack in enumerate(view.cards) for at, c in enumerate(stack) if c != "?"
        ]
        assert shown == [(view.turn, 0)]
        assert all(event.audience is None for turn in view.recent for event in turn)


def strong_turn(rules, state):
    seat = state.turn
    for _half in ("push", "walk"):
        action = ShiftingBots().choose(rules.view(state, seat), "strong", Random(0))
        state = rules.apply(state, action)[0]
    return state


@pytest.mark.slow
def test_alone_the_strong_bot_takes_the_fewest_turns():
    lengths = set()
    for seed in range(120):
        rules, state = dealt(seed, 1, cards=1)
        turns = len(plan_for(rules.view(state, 0)).turns)
        for _ in range(turns):
            state = strong_turn(rules, state)
        assert state.found[0], seed
        lengths.add(turns)
    assert lengths == {1, 2, 3}


@pytest.mark.slow
def test_the_strong_bot_stops_a_rival_from_winning_whenever_a_push_can():
    def can_win(state):
        pieces = [NAMES[piece] for piece in state.pieces]
        return bool(
            plain.one_turn_pushes(as_position(state.maze, pieces, "g7", state.forbidden, 1))
        )

    mattered = 0
    for seed in range(30):
        rules, state = dealt(seed)
        near = Random(seed).choice([at for at in SQUARES if at % 7 > 3 and at // 7 > 3])
        state = state._replace(pieces=(0, near), cards=(state.cards[0], ()))
        threats = {can_win(rules.apply(state, push)[0]) for push in rules.choices(state)}
        if threats == {True, False}:
            mattered += 1
            assert not can_win(strong_turn(rules, state)), seed
    assert mattered > 10


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 9])
def test_strong_bots_do_not_block_one_another_for_ever(seed):
    """With endless patience, these two games go round in a circle."""
    kit = kit_for(4)
    match = Match(kit.rules, [Seat("", "strong")] * 4, seed)
    match.deal()
    while match.turn is not None and match.state.turns < 200:
        match.apply(match.bot_action(kit.bots))
    assert match.turn is None


@pytest.mark.slow
@pytest.mark.parametrize("children", ["no", "yes"])
@pytest.mark.parametrize(
    "table", ["strong normal", "strong strong normal", "strong normal normal normal"]
)
def test_strong_does_at_least_as_well_as_normal_at_any_table(table, children):
    wins = wins_a_seat(table.split(), 48, size="5", cards=3, children=children)
    assert wins["strong"] >= wins["normal"]


@pytest.mark.slow
def test_the_styles_differ_in_what_a_player_hears():
    racer, bully, wary = (habits(style, 15, size="5") for style in STYLES)
    assert bully["slides"] > 1.5 * max(racer["slides"], wary["slides"])
    assert wary["fixed"] > 0.9 > 0.5 > max(racer["fixed"], bully["fixed"])
    assert racer["finds"] > bully["finds"]


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_no_style_is_stronger_than_strong(style):
    wins = wins_a_seat([style, "strong"], 20, size="5", cards=3)
    assert wins["strong"] > wins[style]


def test_a_seed_gives_the_game_that_it_always_gave():
    _kit, steps = play(["strong", "normal"], 1, cards=2)
    assert (
        " ".join(step.action[1] for step in steps)
        == "b7 b1 f7 e6 b7 a5 g6 d6 b7 g7 f7 d5 g4 e7 a6 d5 b1 f7 a6 d5 f1 a1"
    )
