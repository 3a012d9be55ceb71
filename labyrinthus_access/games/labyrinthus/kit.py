"""Sets up Labyrinthus for a table."""

from functools import lru_cache
from typing import Any

from labyrinthus_access.core.rules import Action, Options
from labyrinthus_access.games.board_files import read_once
from labyrinthus_access.games.protocol import Kit
from labyrinthus_access.games.scene import Scene
from labyrinthus_access.games.teaching import Problem
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.tactile.model import PrintSet

from .boards.data import read_board
from .boards.shipped import chosen_board_data, shipped_board_data
from .bots.judge import Judge
from .bots.players import LabyrinthusBots
from .options import (
    ASSIST,
    BOARD,
    DICE,
    HEAD_START,
    OPTIONS,
    PIECES,
    PRACTICE,
    read_start,
    read_variant,
)
from .rules.actions import LabyrinthusRules, Movement, State, Variant
from .rules.board import Board
from .speech.adviser import LabyrinthusAdviser
from .speech.guide import LabyrinthusGuide
from .speech.narrator import LabyrinthusNarrator
from .speech.offers import Offers
from .speech.places import Places
from .speech.sums import Sums
from .speech.tour import Tour

_read_board = read_once(read_board)


@lru_cache(maxsize=8)
def shared_judge(board: Board, variant: Variant) -> Judge:
    """Games on the same board share it, since its tables are most of what a game weighs."""
    return Judge(Movement(board, variant))


def set_up(options: Options, seats: int) -> Kit[State]:
    # The board is saved with the game, so a corrected board never spoils a game in progress.
    board_data = chosen_board_data(options)
    pieces, dice = int(PIECES.read(options)), DICE.read(options)
    judge = shared_judge(_read_board(board_data), read_variant(options))
    movement = judge.movement
    start, assist = read_start(options, movement.board), ASSIST.read(options)
    rules = LabyrinthusRules(movement, seats, pieces, start)
    bots = LabyrinthusBots(rules, judge)

    def places(audience: Audience) -> Places:
        return Places(judge, audience, pieces=pieces, referee=dice == "own", assist=assist)

    def printed() -> PrintSet:
        from .print.print_set import print_set

        in_print = Places(judge, Audience(()), pieces=1, referee=False)
        return print_set(in_print, reconstructed=board_data == shipped_board_data())

    def pictured(audience: Audience, state: State, _chooser: object) -> Scene:
        from .picture import scene

        return scene(movement.board, audience, state)

    def problems(audience: Audience, state: State, draw: Action) -> list[Problem]:
        return Sums(places(audience)).problems(state, int(draw[1]))

    saved: dict[str, Any] = {o.name: board_data if o is BOARD else o.read(options) for o in OPTIONS}
    if HEAD_START in options:
        saved[HEAD_START] = movement.board.level_at[start].number
    return Kit(
        options=saved,
        rules=rules,
        bots=bots,
        own_dice=dice == "own",
        narrator=lambda audience: LabyrinthusNarrator(places(audience), dice, start),
        adviser=lambda audience: LabyrinthusAdviser(places(audience), bots),
        chooser=lambda audience, state: Offers(places(audience), bots).chooser(state),
        guide=lambda audience: LabyrinthusGuide(places(audience)),
        scene=pictured,
        print_set=printed,
        tour=lambda audience: Tour(places(audience)).stops(),
        practice=problems if PRACTICE.read(options) == "yes" else None,
    )
