"""Random mazes: what they hold, how they differ, and that they play, tour and print."""

import re
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from labyrinthus_access.core.chance import SEEDS
from labyrinthus_access.core.grid import beside
from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.labyrinthus.rules.board import AREA_KINDS, DRAWS, OUT, SIX, WAITING
from labyrinthus_access.games.labyrinthus.speech.places import Places
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.tactile.order import FORMATS
from tests.games.labyrinthus.positions import audience
from tests.games.test_protocol import check_answers
from tests.tactile import test_layout
from tests.tactile.meshes import check_printable
from tests.tactile.sets import make

GAME = GAMES["labyrinthus"]
FEW = (3, SEEDS[0], SEEDS[-1])
MANY = range(60)

PICTURE = """\
       a       b       c       d       e
   +-------+-------+-------+-------+-------+
 1 |  5      L5       .       .       3    |
   +       +-------+-------+-------+       +
 2 |  2    |  3      L3       3      L2    |
   +       +       +       +-------+       +
 3 |  4    |  .    | 1X    |  4      L1    |
   +       +       +-------+       +       +
 4 | L6      L4    |  5       2    |  .    |
   +       +       +-------+-------+       +
 5 |  2    |  3    |  .       .       2    |
   +       +       +       +-------+-------+
 6 |  .    | 1X    |  4       3       .    |
   +       +-------+-------+-------+       +
 7 | L7       3       5    |  .       .    |
   +       +-------+-------+       +-------+
 8 |  2    | 1X      .~    |  5       1    <
   +       +-------+       +-------+-------+
 9 | L8      2~      4~    |L10      1E    >
   +       +-------+       +       +-------+
10 |  3    |  .      L9    |  3       5    |
   +       +       +       +-------+       +
11 |  .       5    |  2       4       1    |
   +-------+-------+-------+-------+-------+"""


@cache
def maze(seed, seats=2, pieces=1):
    return GAME.set_up({"board": "random", "seed": seed, "pieces": pieces}, seats)


def board_of(seed):
    return maze(seed).rules.movement.board


def levels_with(board, kind):
    return tuple(
        level.number
        for level in board.levels.values()
        if any(at in board.area_at and board.area_at[at].kind == kind for at in level.opens)
    )


def fork(board):
    """The level where one draw opens two ways."""
    (number,) = (
        level.number
        for level, draw in product(board.levels.values(), DRAWS)
        if len(board.targets(level.square, draw)) > 1
    )
    return number


def plan(board):
    """How it plays, whatever its shape and its numbers."""
    beside_an_exit = tuple(
        n for n, level in board.levels.items() if {*level.opens} & {*board.express_exits}
    )
    sixes = tuple(level.six for level in board.levels.values())
    kinds = ("dead-end", "passage", "express-chamber", "exit-pathway")
    return (fork(board), sixes, beside_an_exit, *(levels_with(board, kind) for kind in kinds))


def plain_draws_left(board):
    """Sweeps over all squares, which assumes nothing about their order."""
    left = dict.fromkeys(board.pips, 0.0)
    ways = {at: [board.targets(at, draw) or (at,) for draw in DRAWS] for at in board.stands}
    for _ in range(300):
        for square, by_draw in ways.items():
            left[square] = 1 + sum(min(left[to] for to in way) for way in by_draw) / len(DRAWS)
    return left


def test_a_seed_always_gives_the_same_maze():
    kit = maze(3)
    drawing = kit.guide(audience()).draw(kit.rules.start(), "a1")
    assert "\n".join("".join(text for _, text in row).rstrip() for row in drawing.rows) == PICTURE


@pytest.mark.parametrize("seeds", [FEW, pytest.param(MANY, marks=pytest.mark.slow)])
def test_a_maze_has_the_rulebooks_parts_and_each_has_a_name_of_its_own(seeds):
    for seed in seeds:
        board = board_of(seed)
        places = Places(maze(seed).bots.judge, Audience(()), pieces=1, referee=False)
        assert list(board.levels) == list(range(1, 11))
        assert {area.kind for area in board.areas} == set(AREA_KINDS)
        assert {*board.pips, *board.area_at} == set(board.squares)
        assert len({places.name(square) for square in board.stands}) == len(board.stands)
        assert len({places.area(area) for area in board.areas}) == len(board.areas)


@pytest.mark.slow
def test_mazes_differ_in_their_walls_and_in_how_they_play():
    boards = [board_of(seed) for seed in MANY]
    assert len({board.openings for board in boards}) == len(boards)
    plans = [plan(board) for board in boards]
    assert len(set(plans)) == len(boards)
    for trait in zip(*plans, strict=True):
        assert len(set(trait)) >= 4
        assert max(Counter(trait).values()) < 0.7 * len(boards)


@pytest.mark.slow
def test_every_square_leads_out_in_about_the_rulebooks_time_and_the_solver_knows_how_soon():
    rulebook = GAME.set_up({}, 1).bots.judge.draws_left((WAITING,))
    for seed in MANY[:20]:
        judge, left = maze(seed).bots.judge, plain_draws_left(board_of(seed))
        for square in board_of(seed).stands:
            assert judge.draws_left((square,)) == pytest.approx(left[square], abs=1e-3)
        assert judge.draws_left((WAITING,)) == pytest.approx(rulebook, rel=0.13)


@pytest.mark.slow
@pytest.mark.parametrize("seed", MANY[:4])
def test_the_chances_of_a_duel_follow_from_one_another(seed):
    movement, duel = maze(seed).rules.movement, maze(seed).bots.judge.duel()
    for mine, theirs in product(movement.targets, repeat=2):
        if OUT in (mine, theirs) or (mine == theirs and mine in movement.board.bumped_to):
            continue
        pieces, total = ((mine,), (theirs,)), 0
        for draw in DRAWS:
            afters = [movement.after(pieces, 0, move) for move in movement.moves((mine,), draw)]
            total += max(
                duel[own, other] if draw == SIX else 1 - duel[other, own]
                for (own,), (other,) in afters or [pieces]
            )
        assert duel[mine, theirs] == pytest.approx(total / len(DRAWS), abs=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize("seed", MANY[:6])
def test_a_game_ends_and_every_question_is_answered(seed):
    kit = maze(seed, 2, 1 + seed % 3)
    match = Match(kit.rules, [Seat("Ana", "strong"), Seat("Bo", "normal")], seed)
    heard = audience(seats=(Seat("Ana"), Seat("Bo")))
    while (seat := match.turn) is not None:
        if len(match.actions) % 5 == 0:
            check_answers(GAME, kit, heard, match.state, seat)
        step = match.apply(match.bot_action(kit.bots))
        assert kit.narrator(heard).tell(step.events, match.state)
    for square in kit.rules.movement.board.squares:
        assert kit.guide(heard).way(match.state, square)


@pytest.mark.parametrize("seeds", [FEW, pytest.param(MANY, marks=pytest.mark.slow)])
def test_the_tour_leads_over_every_number_to_the_exit(seeds):
    for seed in seeds:
        board, hand, felt = board_of(seed), None, set()
        for stop in maze(seed).tour(Audience(())):
            if place := re.search(r"column (\w), line (\d+)", stop.text):
                felt.add(hand := place[1].lower() + place[2])
            elif slide := re.match(r"Go (\w+) (\d+)", stop.text):
                for _ in range(int(slide[2])):
                    assert slide[1] in board.open_sides(hand)
                    felt.add(hand := beside(hand, slide[1]))
        assert hand == board.main_exit
        assert felt >= set(board.pips)


@pytest.mark.slow
def test_the_file_of_a_maze_reads_back_the_same():
    for seed in (*FEW, *MANY[:8]):
        text = GAME.board_file.text({"board": "random", "seed": seed})
        assert GAME.board_file.read(text) == maze(seed).options["board"]


def test_play_and_the_board_file_give_the_same_maze(run, tmp_path):
    path, play = tmp_path / "maze.toml", "play labyrinthus --players Ana --bots 0 --seed 3"
    assert run(["board", "labyrinthus", "--board=random", "--seed=3", f"-o{path}"]).status == 0
    heard = run(f"{play} --board random", "board\n")
    assert heard == run([*play.split(), f"--board={path}"], "board\n")
    assert heard != run(play, "board\n")


@pytest.mark.parametrize("command", ["tour", "board", "print --format svg"])
def test_a_random_maze_needs_its_seed(run, command):
    refused = run(f"{command} labyrinthus --board random")
    assert refused.status == 2
    assert "Add --seed" in refused.error


def test_the_print_names_the_seed_until_the_maze_is_changed():
    printed = maze(3).print_set()
    rules = " ".join(printed.rules.paragraphs)
    assert printed.caption == "Labyrinthus, seed 3"
    assert "made at random, from seed 3." in rules
    assert "On level 2, a 3 opens more than one way" in rules
    assert "Special Passage: a 6 on square 4 leads to level 9." in rules
    assert "reconstruct" not in rules

    text = GAME.board_file.text({"board": "random", "seed": 3}).replace("seed = 3", "seed = 4")
    changed = GAME.set_up({"board": GAME.board_file.read(text)}, 2).print_set()
    assert "seed" not in " ".join((changed.caption, *changed.rules.paragraphs))


@pytest.mark.slow
@pytest.mark.parametrize("seed", [-987654321, SEEDS[-1]])
def test_the_print_keeps_clear_with_a_long_seed(language, seed):
    check = test_layout.test_print_keeps_clear_of_everything_and_all_keeps_within_the_margins
    check(maze(seed).print_set(), "swell", "letter")


@pytest.mark.slow
@pytest.mark.parametrize("name", FORMATS)
def test_a_maze_prints_in_every_format(tmp_path, name):
    content = make(maze(5).print_set(), name, "a4").content
    assert content
    for file in content if name == "stl" else ():
        if file.startswith("board"):
            Path(tmp_path, file).write_bytes(content[file])
            assert check_printable(tmp_path / file) == 1
