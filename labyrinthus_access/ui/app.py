"""Puts the interface together. A front end needs nothing else to get a working shell.

The challenges are loaded only when they are wanted, to keep the time to the first word short.
"""

from labyrinthus_access.core.scheduler import Scheduler
from labyrinthus_access.narration.controls import Controls
from labyrinthus_access.storage.store import Store
from labyrinthus_access.table.handle import SeatHandle

from .general_commands import general_handlers
from .learn.practice import Practice
from .menus.main_menu import main_menu
from .play.play import Play
from .play.sitting import Sitting
from .play.watcher import Watcher
from .shell.modes import Mode
from .shell.outlet import Outlet
from .shell.shell import Routes, Shell


def game_mode(shell: Shell, handle: SeatHandle) -> Mode:
    """Playing the seats of this handle."""
    if handle.stage:
        from .challenges.stages import resumed_stage

        if mode := resumed_stage(shell, handle):
            return mode
    sitting = Sitting(shell, handle)
    return Play(shell, sitting, Practice(shell, sitting) if handle.kit.practice else Watcher())


def _review_mode(shell: Shell, handle: SeatHandle) -> Mode:
    from .challenges.review import review_mode

    return review_mode(shell, handle)


def new_shell(
    outlet: Outlet, scheduler: Scheduler, store: Store, controls: Controls, language: str = ""
) -> Shell:
    """A shell with no mode yet, in the language of the store's settings. See ``Shell.start``.

    ``language`` is that of the player's device, where that isn't this computer.
    """
    routes = Routes(main_menu, game_mode, _review_mode, general_handlers)
    return Shell(outlet, scheduler, store, controls, routes, language)
