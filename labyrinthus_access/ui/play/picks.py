"""What one switch can choose during play."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from labyrinthus_access.games.chooser import Chooser
from labyrinthus_access.narration.language import _

from ..shell.modes import Pick
from ..shell.shell import Shell
from ..widgets.selection import starting_at
from . import advice
from .moves import Moves
from .phase import Phase
from .sitting import Sitting


def command_pick(shell: Shell, name: str) -> Pick:
    """Offers a command by its label."""
    label = _(shell.router.command_named(name).label)
    return Pick(label, partial(shell.router.run_named, name))


def exploring_picks(shell: Shell, sitting: Sitting) -> list[Pick]:
    """The square itself, each direction, and the way back to the game."""
    ways = (direction.name for direction in sitting.game.directions)
    return [command_pick(shell, name) for name in ("square", *ways, "explore")]


def playing_picks(shell: Shell, sitting: Sitting, moves: Moves, also: Sequence[str]) -> list[Pick]:
    """The first is what Enter would do in this phase. ``also`` names further commands."""
    menu = Pick(_("Game menu"), partial(shell.router.run_named, "menu"))
    others = [command_pick(shell, name) for name in also]
    more = [command_pick(shell, "hint"), command_pick(shell, "where"), *others, menu]
    if sitting.phase is Phase.OVER:
        return [menu, *others]
    if chooser := sitting.chooser:
        if sitting.hot_seat.shared and "need" not in chooser.also_needed:
            more.insert(0, command_pick(shell, "need"))
        choices = _choices(chooser, moves)
        after_first = 2 if choices[0].leads_in else 1
        needed = (command_pick(shell, name) for name in chooser.also_needed)
        return [*choices[:after_first], *needed, *choices[after_first:], *more]
    if sitting.phase is Phase.DRAW and sitting.kit.own_dice:
        numbers = range(1, len(sitting.position.outcomes) + 1)
        return [menu, *(Pick(str(n), partial(moves.number, n)) for n in numbers)]
    return [Pick(advice.next_step(sitting), moves.next), *more]


def _choices(chooser: Chooser[Any], moves: Moves) -> list[Pick]:
    def show(index: int) -> None:
        moves.carry_out(chooser.select(index))

    picks = [Pick(partial(show, at), moves.next) for at in range(len(chooser.choices))]
    if chooser.selected is None:
        return [Pick(_("Confirm the move"), moves.next, leads_in=chooser.draft is None), *picks]
    return starting_at(picks, chooser.selected)
