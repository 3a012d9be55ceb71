"""A menu that first has something to tell, such as how a puzzle went."""

from collections.abc import Sequence

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _

from ..shell.modes import Board
from ..shell.shell import Shell
from .menu import Item, Menu


class Report(Menu):
    def __init__(
        self,
        shell: Shell,
        title: str,
        told: Sequence[Message],
        items: Sequence[Item],
        *,
        board: Board | None = None,
        is_end: bool = False,
    ) -> None:
        """With ``is_end``, an empty line quits, as after a game, so that a script comes to rest."""
        again = Item(_("Hear that again"), self._tell_again)
        leave = Item(_("Leave"), shell.go_back)
        super().__init__(shell, title, lambda: [*items, again, leave], leave=shell.go_back)
        self._told = told
        self._board = board
        self._is_end = is_end
        self._arrived = False

    def arrive(self) -> None:
        if self._arrived:
            self.announce()
            return
        self._arrived = True
        self._shell.announcer.say(*self._told)
        self.announce(follow=True)
        self._shell.announcer.braille_from_start()

    def _tell_again(self) -> None:
        self._shell.announcer.say(*self._told, keep=False)
        self._shell.announcer.braille_from_start()

    def enter(self, line: str) -> bool:
        if self._is_end and not line and not self._shell.controls.stays_when_over:
            self._shell.quit()
            return True
        return super().enter(line)

    def board(self) -> Board | None:
        return self._board
