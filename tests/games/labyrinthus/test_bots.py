import os
from itertools import product
from random import Random

import pytest

from labyrinthus_access.core.seats import STYLES
from labyrinthus_access.games.labyrinthus.bots.solver import solve_duel
from labyrinthus_access.games.labyrinthus.bots.trios import FILE, solved_trios, trios_text
from labyrinthus_access.games.labyrinthus.rules.actions import Movement, Variant
from tests.games.labyrinthus.plain_search import MOVEMENT, draws_to_go
from tests.games.labyrinthus.positions import drawn, kit_for
from tests.games.labyrinthus.tables import habits, wins_a_seat


@pytest.mark.parametrize(("square", "draws"), [("a9", 6), ("e2", 14), ("d8", 31.14)])
def test_the_known_draws_for_one_piece(square, draws):
    assert kit_for(1, 1).bots.judge.draws_left((square,)) == pytest.approx(draws, abs=0.005)


def test_two_pieces_share_the_draws_that_get_them_out():
    judge = kit_for(1, 2).bots.judge
    assert judge.draws_left(("a9", "a9")) == pytest.approx(12, abs=0.01)
    assert judge.draws_left(("waiting", "waiting")) < 2 * judge.draws_left(("waiting",))


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"bump": "everyone"}, {"first_six": "entrance"}])
def test_the_duel_table_is_what_best_play_by_the_rules_gives(options):
    """The game always ends, so only one table satisfies these equations."""
    kit = kit_for(2, 1, **options)
    rules, table = kit.rules, kit.bots.judge.duel()

    def chance(state):
        if rules.turn(state) is None:
            return 1.0
        if choices := rules.choices(state):
            return max(chance(rules.apply(state, choice)[0]) for choice in choices)
        (mine,), (theirs,) = state.pieces
        return table[mine, theirs] if state.turn == 0 else 1 - table[theirs, mine]

    board = rules.movement.board
    for mine, theirs in product(("waiting", *board.stands), repeat=2):
        if mine != theirs or mine not in board.bumped_to:
            state = rules.start()._replace(pieces=((mine,), (theirs,)))
            draws = [chance(rules.apply(state, draw)[0]) for draw in rules.outcomes(state)]
            assert table[mine, theirs] == pytest.approx(sum(draws) / 6, abs=1e-6)


@pytest.mark.slow
def test_the_file_of_three_pieces_is_what_a_plain_search_gives():
    """To write it anew after a change to the board or the rules, set LABYRINTHUS_RECORD=1."""
    if os.environ.get("LABYRINTHUS_RECORD"):
        FILE.write_text(trios_text(MOVEMENT), encoding="ascii")
    plain, solved = draws_to_go(), solved_trios(MOVEMENT)
    errors = [abs(draws - plain[team]) for team, draws in solved.items() if draws]
    assert len(errors) > 10_000
    assert max(errors) < 0.05


@pytest.mark.parametrize(
    "options",
    [
        {"bump": "everyone"},
        {"express": "wins"},
        {"first_six": "entrance"},
        {"board": "random", "seed": 1},
    ],
)
def test_no_other_game_gets_the_rulebooks_values(options):
    assert solved_trios(kit_for(1, 3, **options).rules.movement) == {}


def test_the_first_to_draw_on_level_10_wins_five_times_in_nine():
    # A turn finds the 1 with chance 1/5, since a 6 draws again: (1/5) / (1 - (4/5)**2).
    table = solve_duel(Movement(kit_for(2, 1).rules.movement.board, Variant()))
    assert table["a9", "a9"] == pytest.approx(5 / 9)


@pytest.mark.parametrize(
    ("pieces", "draw", "best"),
    [
        ("a9 b11 out / e8 e8 e8", 1, ("a9", "a10")),
        ("e8 d8 / e11 e11", 5, ("d8", "c8")),
        ("e1 / a3", 1, ("e1", "a3")),
        ("b9 b2 / e8 e8", 1, ("b9", "b10")),
    ],
)
def test_strong_finds_the_plainly_best_move(pieces, draw, best):
    kit, state = drawn(pieces, draw)
    assert kit.bots.choose(state, "strong", Random(0)) == ("move", *best)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seats", "games", "least"),
    [("strong,random", 200, 0.79), ("strong,normal", 400, 0.53), ("normal,easy", 400, 0.6)],
)
def test_each_level_beats_the_ones_below(run, seats, games, least):
    (result,) = run(
        f"simulate labyrinthus --pieces 3 --seats {seats} --games {games} --seed 1"
    ).json
    assert sum(result["wins"]) == result["games"] == games
    assert result["wins"][0] >= least * games


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "pieces", "draws"), [(2, 1, 75), (4, 3, 300)])
def test_games_last_as_long_as_is_known(run, seats, pieces, draws):
    levels, games = ",".join(["normal"] * seats), 40_000 // draws
    command = f"simulate labyrinthus --pieces {pieces} --seats {levels} --games {games} --seed 1"
    assert run(command).json[0]["mean_turns"] == pytest.approx(draws, rel=0.1)


@pytest.mark.parametrize(
    ("style", "move"), [("racer", ("d8", "c8")), ("bully", ("e8", "e7")), ("wary", ("e5", "e4"))]
)
def test_each_style_has_its_own_answer_to_one_draw(style, move):
    kit, state = drawn("e8 d8 e5 / e7 d8 e8", 5)
    assert kit.bots.choose(state, style, Random(0)) == ("move", *move)


@pytest.mark.parametrize("style", STYLES)
def test_no_style_passes_up_a_win(style):
    kit, state = drawn("b9 a11 / b11 e8", 1, express="wins")
    assert kit.bots.choose(state, style, Random(0)) == ("move", "b9", "b10")


@pytest.mark.slow
def test_the_styles_differ_in_what_a_player_hears():
    racer, bully, wary = (habits(kit_for(2, 3), style, 60) for style in STYLES)
    assert bully["bumps"] > 2 * max(racer["bumps"], wary["bumps"])
    assert wary["is bumped"] < 0.75 * min(racer["is bumped"], bully["is bumped"])


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"bump": "everyone"}])
def test_no_style_outdoes_strong_and_every_game_ends(options):
    wins = wins_a_seat(kit_for(4, 2, **options), ["strong", *STYLES], 60)
    assert wins["strong"] == max(wins.values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("levels", "options"),
    [
        ("strong strong normal", {}),
        ("strong normal normal", {"bump": "everyone"}),
        ("strong normal normal", {"express": "wins"}),
        ("strong normal strong normal", {"first_six": "entrance"}),
    ],
)
def test_strong_does_as_well_as_normal_at_a_mixed_table(levels, options):
    wins = wins_a_seat(kit_for(len(levels.split()), 2, **options), levels.split(), 84)
    assert wins["strong"] >= wins["normal"]


def test_strong_keeps_a_spare_piece_in_a_duel_and_hurries_in_a_crowd():
    for rivals, move in ((1, ("waiting", "a11")), (5, ("b9", "b10"))):
        kit, state = drawn("b9 waiting" + " / d5 d5" * rivals, 1)
        assert kit.bots.choose(state, "strong", Random(0)) == ("move", *move)
