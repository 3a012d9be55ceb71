"""A disc of 10 mm passes every open way and no wall, and the pieces fit, on paper and in 3D."""

import math
import random
from itertools import combinations, product

import numpy as np
import pytest

from labyrinthus_access.core.grid import SIDES, beside, locate
from labyrinthus_access.games.doolhof.print import solids as doolhof_solids
from labyrinthus_access.games.doolhof.rules import board as hexagons
from labyrinthus_access.games.labyrinthus.print import solids as labyrinthus_solids
from labyrinthus_access.games.labyrinthus.print import squares
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.games.shifting.print import faces
from labyrinthus_access.games.shifting.print import solids as shifting_solids
from labyrinthus_access.games.shifting.print.full_size import FIXED, LOOSE, LOOSE_PLACES, SQUARES
from labyrinthus_access.games.shifting.rules.geometry import FULL, NAMES, turned
from labyrinthus_access.games.shifting.rules.maze import Maze
from labyrinthus_access.tactile import solid_parts
from labyrinthus_access.tactile.board_sheets import corner, tile
from labyrinthus_access.tactile.order import Order
from labyrinthus_access.tactile.sheet import Stroke, Text, moved
from labyrinthus_access.tactile.solid_board import PLATE, SEAT
from labyrinthus_access.tactile.solids import fused
from tests.conftest import require
from tests.tactile.finger import PER_MM, Hand, cut_through, raised_on_paper
from tests.tactile.measure import PAPERS
from tests.tactile.sets import make, pages_and_files, set_of

pytestmark = pytest.mark.slow

RANDOM = [{"board": "random", "seed": seed} for seed in (1, 2, 3, 4)]
GRAIN = 1.35
"""No grain of the rough floor is wider, and every braille dot is."""

TOUCH = 1e-3


@pytest.fixture(autouse=True)
def _tools():
    require("pdftoppm")


def game(name, options):
    kit = GAMES[name].set_up(options, 2)
    return kit.rules.movement.board if name == "labyrinthus" else kit.rules.board, kit.print_set()


def paper_pieces(printed):
    """The outline along which each piece is cut."""
    order = Order("swell", players=printed.players)
    (pieces,) = (c for c in printed.cutouts(order) if c.faces[0][0].layer == "player-1")
    return [np.array(face[-1].points) for face in pieces.faces]


def board_hands(printed, paper, folder):
    """For each swell sheet of the board: a hand on it, its lines, and where its squares start."""
    path, tiling = folder / "board.pdf", tile(printed, PAPERS[paper])
    path.write_bytes(make(printed, "swell", paper, parts=["board"]).content)
    left, top = corner(printed)
    assert len(tiling.columns) == 1
    for page, lines in enumerate(tiling.lines, start=1):
        start = np.array([left, top - lines.start * tiling.square[1]])
        yield Hand(raised_on_paper(path, page)), lines, start, np.array(tiling.square)


def wrong_labyrinthus_ways(board, hand, lines, start, size):
    def middle(square):
        return start + (np.array(locate(square)) - 0.5) * size

    here = [square for square in board.squares if locate(square)[1] - 1 in lines]
    return {
        (square, there)
        for square, side in product(here, ("right", "down"))
        if (there := beside(square, side)) in here
        and hand.passes(middle(square), middle(there), size[abs(SIDES[side][0])])
        != (there in board.neighbours(square))
    }


def short_of_room(board, hand, lines, start, size, piece):
    """The squares on which a piece, or on a level two, would cover something."""
    return [
        square
        for square in board.stands
        if locate(square)[1] - 1 in lines
        and hand.seats(start + (np.array(locate(square)) - 0.5) * size, size, piece, grain=GRAIN)
        < 1 + (square not in board.bumped_to)
    ]


@pytest.mark.parametrize(
    ("options", "paper"),
    [*product([{}], PAPERS), *zip(RANDOM, ("tabloid", "a3", "letter", "tabloid"), strict=True)],
)
def test_labyrinthus_on_swell_paper(options, paper, tmp_path):
    board, printed = game("labyrinthus", options)
    piece = np.max([np.ptp(outline, axis=0) for outline in paper_pieces(printed)], axis=0)
    for sheet in board_hands(printed, paper, tmp_path):
        assert wrong_labyrinthus_ways(board, *sheet) == set()
        assert short_of_room(board, *sheet, piece) == []


def test_the_finger_finds_zigzags_in_a_passage_and_pieces_that_are_too_large(monkeypatch, tmp_path):
    zigzag = [Stroke("texture", tuple((1.4 * (-1) ** at, 3 * at - 9) for at in range(7)), 1.1)]
    both = moved(zigzag, -15, 0) + moved(zigzag, 15, 0)
    monkeypatch.setattr(squares.symbols, "grains", lambda *_where: both)
    board, printed = game("labyrinthus", {})
    (sheet,) = board_hands(printed, "a3", tmp_path)
    assert {("b6", "c6"), ("c8", "d8")} <= wrong_labyrinthus_ways(board, *sheet)
    assert set(board.level_at) <= set(short_of_room(board, *sheet, (24, 24)))


def upright(shape, size):
    """A 3D piece as it is played, with its peg below the height 0."""
    piece = solid_parts.piece(shape, size).rotate((180, 0, 0))
    return piece.translate((0, 0, solid_parts.PIECE_HEIGHT + 0.01))


def holes_in(solid, height):
    outlines = solid.slice(height).to_polygons()
    return [one.mean(axis=0) for one in outlines if np.abs(np.ptp(one, axis=0) - 5).max() < 0.1]


def check_pegs(solid, holes, rest, size, shapes):
    """However a piece is turned, it touches nothing but its seat, and its peg holds it."""
    outlines = [upright(shape, size).project().to_polygons()[0] for shape in range(shapes)]
    reach = max(np.hypot(*outline.T).max() for outline in outlines)
    above = Hand(cut_through(solid, rest + 0.1, solid.bounding_box()[3:5]))
    rows, columns = np.nonzero(above.raised)
    for x, y in holes:
        assert np.hypot((columns + 0.5) / PER_MM - x, (rows + 0.5) / PER_MM - y).min() > reach - 0.2
    for at in range(shapes):
        piece = upright(at, size).translate((*holes[at], rest))
        assert (solid ^ piece).volume() < TOUCH < (solid ^ piece.translate((1, 0, 0))).volume()
    return reach


@pytest.mark.parametrize("options", [{}, *RANDOM[:2]])
def test_labyrinthus_in_3d(options):
    board, printed = game("labyrinthus", options)
    solid = fused(model.solid for model in labyrinthus_solids.board_sections(board, printed))
    size = np.array([labyrinthus_solids.WIDTH, labyrinthus_solids.HEIGHT])
    hand = Hand(cut_through(solid, PLATE + 0.2, size * (board.columns, board.lines) + 2))
    assert wrong_labyrinthus_ways(board, hand, range(board.lines), np.zeros(2), size) == set()
    holes = holes_in(solid, PLATE / 2)
    reach = check_pegs(solid, holes, SEAT, squares.PIECE, 6)
    assert min(math.dist(*pair) for pair in combinations(holes, 2)) >= 2 * reach
    symbols = Hand(cut_through(solid, PLATE + 0.55, size * (board.columns, board.lines)))
    rows, columns = np.nonzero(symbols.raised)
    for square in board.squares:
        middle = (np.array(locate(square)) - 0.5) * size
        own = [hole for hole in holes if np.all(np.abs(hole - middle) < size / 2)]
        assert len(own) == (square in board.stands) + (square in board.stands) * (
            square not in board.bumped_to
        )
        for x, y in own:
            apart = np.hypot(columns / PER_MM - x, rows / PER_MM - y)
            assert not ((apart > 5.3) & (apart < reach)).any(), f"a piece hides part of {square}"


def wrong_doolhof_ways(board, hand, fields, middle, width):
    return {
        (field, there)
        for field, way in product(fields, hexagons.DIRECTIONS)
        if (there := hexagons.beside(field, way)) in fields
        and hand.passes(middle(field), middle(there), width / math.sqrt(3))
        != (way in board.ways[field])
    }


@pytest.mark.parametrize(
    ("options", "paper"),
    [({}, "a3"), ({}, "letter"), ({"board": "small"}, "a4"), *product(RANDOM[:3], ["tabloid"])],
)
def test_doolhof_on_swell_paper(options, paper, tmp_path):
    board, printed = game("doolhof", options)
    outlines = paper_pieces(printed)
    assert len({len(outline) for outline in outlines}) == 6, "each has an outline of its own"
    reach = max(np.hypot(*outline.T).max() for outline in outlines)
    for hand, lines, start, size in board_hands(printed, paper, tmp_path):

        def middle(field, start=start, size=size):
            return start + size * ((hexagons.halves(field) + 1) / 2, locate(field)[1] - 0.5)

        fields = [field for field in board.fields if locate(field)[1] - 1 in lines]
        assert wrong_doolhof_ways(board, hand, fields, middle, size[0]) == set()
        assert min(hand.room_at(middle(field)) for field in fields) > reach


@pytest.mark.parametrize("options", [{}, *RANDOM[:2]])
def test_doolhof_in_3d(options):
    board, printed = game("doolhof", options)
    solid = fused(model.solid for model in doolhof_solids.board_sections(board, printed))
    hand = Hand(cut_through(solid, PLATE + 0.2, solid.bounding_box()[3:5]))
    middle, width = doolhof_solids.centre, doolhof_solids.WIDTH
    assert wrong_doolhof_ways(board, hand, board.fields, middle, width) == set()
    holes = holes_in(solid, PLATE / 2)
    assert len(holes) == len(board.fields)
    assert check_pegs(solid, holes, SEAT, doolhof_solids.PIECE, 6) < doolhof_solids.DOTS_APART - 2


def dealt(seed):
    """For each square of a random maze: its tile, and how many quarters that is turned."""
    chance = random.Random(seed)
    loose = zip(LOOSE_PLACES, chance.sample(LOOSE, len(LOOSE)), strict=True)
    lying = {at: (one, chance.randrange(4)) for at, one in loose}
    return lying | {at: (one, 0) for at, one in FIXED.items()}


def check_shifting_ways(lying, hand, pitch):
    maze = Maze.of([turned(lying[at][0].shape, lying[at][1]) for at in FULL.places])

    def middle(square):
        return (square % 7 + 0.5) * pitch, (square // 7 + 0.5) * pitch

    for square, side in product(SQUARES, ("right", "down")):
        if (there := FULL.neighbour(square, side)) is not None:
            is_open = side in maze.ways_out(square)
            assert hand.passes(middle(square), middle(there), pitch) == is_open, (square, side)


def test_the_shifting_maze_on_swell_paper(monkeypatch, tmp_path):
    """The tiles are cut out of the rendered sheets, and laid as three random mazes."""
    printed, path = set_of("shifting", numbered="yes"), tmp_path / "set.pdf"
    path.write_bytes(make(printed, "swell", "letter", parts=["board"]).content)
    pages, _files = pages_and_files(monkeypatch, printed, "swell", "letter", parts=["board"])
    tiles, half = {}, round(faces.TILE / 2 * PER_MM)
    for page, (sheet, _style) in enumerate(pages, start=1):
        cuts = [np.array(shape.points) for shape in sheet.shapes if shape.layer == "cut"]
        raised = raised_on_paper(path, page) if cuts else None
        for middle in (cut.mean(axis=0) for cut in cuts if np.ptp(cut, axis=0).min() > 45):
            x, y = (middle * PER_MM).round().astype(int)
            for shape in sheet.shapes:
                if isinstance(shape, Text) and np.abs(shape.at - middle).max() < faces.TILE / 2:
                    tiles[shape.text] = raised[y - half : y + half, x - half : x + half]
    for seed in range(3):
        lying = dealt(seed)
        laid = [
            np.rot90(tiles[str(lying[at][0].number or NAMES[at])], -lying[at][1]) for at in SQUARES
        ]
        hand = Hand(np.block([laid[start : start + 7] for start in range(0, 49, 7)]))
        check_shifting_ways(lying, hand, faces.TILE)
    reach = max(np.hypot(*outline.T).max() for outline in paper_pieces(printed))
    for picture in tiles.values():
        places = (np.argwhere(picture)[:, ::-1] + 0.5) / PER_MM - faces.TILE / 2
        assert np.hypot(*(places - faces.SEAT).T).min() > reach - 0.2, "a piece covers nothing"


def test_the_shifting_maze_in_3d():
    solids, lying = shifting_solids, dealt(5)
    parts = [model.solid for model in solids.base_sections(set_of("shifting"))]
    for at in LOOSE_PLACES[:-1]:
        one, quarters = lying[at]
        lain = solids.loose_tile(one, numbered=True).rotate((0, 0, 90 * quarters))
        parts.append(lain.translate((*solids.centre(at), solids.FLOOR)))
    whole, top = fused(parts), solids.FLOOR + solids.TILE_HEIGHT
    hand = Hand(cut_through(whole, top + 0.2, (7 * solids.PITCH,) * 2))
    check_shifting_ways(lying, hand, solids.PITCH)
    holes = holes_in(whole, top - 1)
    assert len(holes) == len(SQUARES)
    check_pegs(whole, holes, top, faces.PIECE, 4)
