"""A hand that follows the referee's words alone keeps a table the same as the game."""

import re

import pytest

from labyrinthus_access.core.grid import beside
from labyrinthus_access.games.doolhof.boards.shipped import shipped_board
from labyrinthus_access.games.shifting.rules.geometry import (
    FULL,
    NAMES,
    PLACES,
    tile_with,
    turnings,
)
from labyrinthus_access.games.shifting.rules.layout import BOXES
from labyrinthus_access.games.shifting.rules.maze import Maze
from labyrinthus_access.games.shifting.speech.shapes import SHAPE_NAMES
from tests.games.labyrinthus.positions import kit_for

SHAPES = ["circle", "square", "triangle", "cross", "star", "dome"]


def steps(way):
    return [side for side, count in re.findall(r"([a-z-]+) (\d)", way) for _ in range(int(count))]


def test_labyrinthus_ways_keep_between_the_walls(run):
    board = kit_for(1, 1).rules.movement.board
    heard = run("play labyrinthus --players= --bots 3 --dice own --seed 1").text
    place = r"column (\w), line (\d+)"
    moves = re.findall(rf"'s (\w+) from {place}, to {place}\. That is (.*?)\.", heard)
    assert {shape for shape, *_rest in moves} == set(SHAPES[:3])
    for _shape, column, line, to_column, to_line, way in moves:
        hand = column.lower() + line
        for side in steps(way):
            assert side in board.open_sides(hand)
            hand = beside(hand, side)
        assert hand == to_column.lower() + to_line


@pytest.mark.parametrize("verbosity", ["brief", "normal"])
def test_doolhof_ways_lead_from_the_piece_to_its_field(run, verbosity):
    board = shipped_board("full")
    heard = run(f"play doolhof --players= --bots 4 --dice own --seed 2 --verbosity {verbosity}")
    table, count, shape = dict(zip(SHAPES, board.homes, strict=True)), 0, None
    for line in heard.lines:
        if verbosity == "brief":
            found = re.fullmatch(
                r"(?:(\w+): )?((?:up|down|left|right)[a-z0-9, -]* \d)\.", line.lower()
            )
            shape, way = (found[1] or shape, found[2]) if found else (shape, "")
        elif found := re.search(r"'s (\w+) (.*?), to (.*?)\.", line):
            shape, way = found[1], found[2]
        else:
            continue
        for side in steps(way):
            table[shape], count = board.ways[table[shape]][side], count + 1
        if verbosity == "normal":
            column, number = table[shape][0].upper(), int(table[shape][1:])
            even = f"line {number}, half a field right of column {column}"
            assert found[3] == (f"column {column}, line {number}" if number % 2 else even)
            thrown = re.match(r"\w+, (\d)\.", line)
            if thrown and not re.search(r"dot|[Pp]ins|The goal|Home\.", line):
                assert len(steps(way)) <= int(thrown[1])
    assert count > 100
    assert any(table[one] == home for one, home in zip(SHAPES[:4], board.homes, strict=False))


class Table:
    """The printed Shifting Maze, laid out by the command tiles."""

    def __init__(self, lines):
        shapes = {name: shape for shape, name in SHAPE_NAMES.items()}
        lying = {at: tile.shape for at, tile in BOXES[7].fixed.items()}
        for line in lines:
            if laid := re.fullmatch(r"(\w+): tile \d+, (.*)\.", line):
                lying[PLACES[laid[1].lower()]] = shapes[laid[2]]
        self.maze = Maze.of([lying[at] for at in FULL.places])
        self.pieces = {"circle": 0, "triangle": 48}

    def follow(self, line):
        if push := re.search(r"is open (.*), and push (?:column|line) (\w) (\w+)\.", line):
            spare = tile_with(re.split(", | and ", push[1]))
            assert spare in turnings(self.maze.tile(PLACES["spare"]))
            entry = next(
                e
                for e in FULL.entries.values()
                if (e.line, e.direction) == (push[2].lower(), push[3])
            )
            self.maze, lane = self.maze.pushed(entry, spare), entry.squares
            for shape, at in self.pieces.items():
                assert (f" {shape} " in line.partition("Put")[2]) == (at == lane[-1])
                self.pieces[shape] = lane[(lane.index(at) + 1) % 7] if at in lane else at
        elif walk := re.search(r"Move .*?(circle|triangle) (.*), to (\w+)\.", line):
            for side in steps(walk[2]):
                self.pieces[walk[1]] = self.maze.ways_out(self.pieces[walk[1]])[side]
            assert NAMES[self.pieces[walk[1]]] == walk[3]
        elif back := re.search(r"Put .*?(circle|triangle) back on (\w+)\.", line):
            self.pieces[back[1]] = PLACES[back[2]]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_table_that_copies_the_shifting_maze_stays_the_same_as_the_game(run, seed):
    typed = "tiles\n" + "\n\n\n\nundo\nundo\n\n" * 4 + "tiles\n"
    heard = run(f"play shifting --seed {seed} --assist none --bot-level easy", typed).lines
    listed = [line for line in heard if ": tile " in line]
    table = Table(listed[:34])
    for line in heard:
        table.follow(line)
    assert sum(line.startswith("Bolt: Turn the spare") for line in heard) > 3
    assert "Undone." in " ".join(heard)
    assert [table.maze.tile(at) for at in FULL.squares] == [
        Table(listed[34:]).maze.tile(at) for at in FULL.squares
    ]


def test_the_shifting_referee_is_saved_and_can_be_turned_off(run):
    assert "Turn the spare so" in run("play shifting --seed 1 --referee", "\n\n").text
    assert "Turn the spare so" in run("resume", "\n\n").text
    assert "Turn the spare so" not in run("resume", "referee\n\n\n").text
    assert "Turn the spare so" not in run("play shifting --seed 1", "\n\n").text


def test_asking_for_the_tiles_says_once_that_the_referee_is_on(player):
    player.start("shifting")
    for news in (True, False):
        player.press(":")
        assert ("The command referee turns that off." in player.type("tiles 1")) == news
