"""Sets up Labyrinthus for a table."""

from labyrinthus_access.core.rules import Action, Options
from labyrinthus_access.games.protocol import (
    Kit,
)
from labyrinthus_access.games.teaching import Problem
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.tactile.model import PrintSet

from .boards.data import read_board
from .boards.shipped import chosen_board_data, shipped_board_data
from .bots.players import Judge, LabyrinthusBots
from .options import BOARD, DICE, OPTIONS, PIECES, PRACTICE, read_variant
from .rules.actions import LabyrinthusRules, Movement, State
from .speech.adviser import LabyrinthusAdviser
from .speech.guide import LabyrinthusGuide
from .speech.narrator import LabyrinthusNarrator
from .speech.places import Places
from .speech.sums import Sums
from .speech.tour import Tour


def set_up(options: Options, seats: int) -> Kit[State]:
    # The board is saved with the game, so a corrected board never spoils a game in progress.
    board_data = chosen_board_data(options)
    pieces, dice = int(PIECES.read(options)), DICE.read(options)
    movement = Movement(read_board(board_data), read_variant(options))
    rules, judge = LabyrinthusRules(movement, seats, pieces), Judge(movement)
    bots = LabyrinthusBots(rules, judge)

    def places(audience: Audience) -> Places:
        return Places(judge, audience, pieces=pieces, referee=dice == "own")

    def printed() -> PrintSet:
        from .print.print_set import print_set

        in_print = Places(judge, Audience(()), pieces=1, referee=False)
        return print_set(in_print, reconstructed=board_data == shipped_board_data())

    def problems(audience: Audience, state: State, draw: Action) -> list[Problem]:
        return Sums(places(audience)).problems(state, int(draw[1]))

    return Kit(
        options={o.name: board_data if o is BOARD else o.read(options) for o in OPTIONS},
        rules=rules,
        bots=bots,
        own_dice=dice == "own",
        narrator=lambda audience: LabyrinthusNarrator(places(audience), dice),
        adviser=lambda audience: LabyrinthusAdviser(places(audience), bots),
        chooser=lambda audience, state: LabyrinthusAdviser(places(audience), bots).chooser(state),
        guide=lambda audience: LabyrinthusGuide(places(audience)),
        print_set=printed,
        tour=lambda audience: Tour(places(audience)).stops(),
        practice=problems if PRACTICE.read(options) == "yes" else None,
    )
