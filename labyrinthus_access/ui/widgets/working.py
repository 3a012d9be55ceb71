"""Stands in for a mode that takes a moment to make. Keys wait, and then go to that mode."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from labyrinthus_access.core.scheduler import Outcome
from labyrinthus_access.narration.language import _

from ..shell.modes import Mode, Panel
from ..shell.shell import Shell

T = TypeVar("T")


class Working(Mode, Generic[T]):
    def __init__(self, shell: Shell, work: Callable[[], T], then: Callable[[T], Mode]) -> None:
        self._shell = shell
        self._work = work
        self._then = then

    def arrive(self) -> None:
        shell = self._shell
        shell.pause()
        shell.scheduler.run(self._work, lambda done: shell.resume(partial(self._finish, done)))

    def _finish(self, outcome: Outcome[T]) -> None:
        try:
            mode = self._then(outcome())
        except Exception:
            self._shell.go_back()
            raise
        self._shell.modes.replace(mode)

    def advice(self) -> str:
        return _("Still working.")

    def panel(self) -> Panel:
        return Panel(self.advice())
