"""Labyrinthus as the interface sees it."""

from labyrinthus_access.core.rules import Options
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import later

from ..protocol import Control, Game, Kit
from .adviser import LabyrinthusAdviser
from .analysis import analyse
from .board_file import read_board, shipped_board_data
from .bots import Judge, LabyrinthusBots
from .guide import LabyrinthusGuide
from .narrator import LabyrinthusNarrator
from .options import DICE, OPTIONS, PIECES, SEATS, read_variant
from .places import Places
from .rules import LabyrinthusRules, Movement, State

HOW_TO_PLAY = (
    later("Get all your pieces out of the maze first. On your turn you draw a number from 1 to 6."),
    later("A piece enters with a 1 or a 6. If you can move, you must."),
    later("The maze has ten levels. Only a 6 takes you onto a level, and every 6 draws again."),
    later(
        "Between the levels lie numbered squares. There you go to the number that you drew, "
        "or add it to your square's number, or take it away."
    ),
    later("Land on another piece and you bump it back. On a level, nobody can be bumped."),
    later("Levels 2 and 4 have a dead end. It takes a 6 to get back."),
    later(
        "Only a 1 takes a piece out: from level 10, or by an express exit. Those lie at level 7, "
        "in the Special Passage from level 3 or 8, and in the chamber beside level 6."
    ),
    later("Labyrinthus is by Professor Francisco Lima. This board is rebuilt from his rulebook."),
)


def set_up(options: Options, seats: int) -> Kit[State]:
    # The board is saved with the game, so a corrected board never spoils a game in progress.
    board_data = options.get("board") or shipped_board_data()
    pieces, dice = int(PIECES.read(options)), DICE.read(options)
    movement = Movement(read_board(board_data), read_variant(options))
    rules, judge = LabyrinthusRules(movement, seats, pieces), Judge(movement)
    bots = LabyrinthusBots(rules, judge)

    def places(audience: Audience) -> Places:
        return Places(judge, audience, pieces=pieces, referee=dice == "own")

    return Kit(
        options={option.name: option.read(options) for option in OPTIONS} | {"board": board_data},
        rules=rules,
        bots=bots,
        own_dice=dice == "own",
        narrator=lambda audience: LabyrinthusNarrator(places(audience), dice),
        adviser=lambda audience: LabyrinthusAdviser(places(audience), bots),
        guide=lambda audience: LabyrinthusGuide(places(audience)),
    )


LABYRINTHUS = Game(
    name="labyrinthus",
    title=later("Labyrinthus"),
    seats=SEATS,
    options=OPTIONS,
    directions=(
        Control("up", ("up",), later("Explore one square up")),
        Control("down", ("down",), later("Explore one square down")),
        Control("left", ("left",), later("Explore one square left")),
        Control("right", ("right",), later("Explore one square right")),
    ),
    landmarks=(
        Control("piece", ("o",), later("Jump to the next piece")),
        Control("level", ("j",), later("Jump to the next level")),
        Control("goal", ("g",), later("Jump to the next exit")),
    ),
    how_to_play=HOW_TO_PLAY,
    set_up=set_up,
    analyse=analyse,
)
