"""Asks for a saved game's file. The front end fetches it, and opens the game."""

from collections.abc import Sequence

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _

from ..shell.keypad import Button, Field, Keypad
from ..shell.modes import Mode, Panel, Pick
from ..shell.shell import Shell


class Upload(Mode):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def arrive(self) -> None:
        self._shell.announcer.say(Message(self.advice()), keep=False)

    def press(self, key: str) -> bool:
        if key == "escape":
            self._shell.modes.close()
        return key == "escape"

    def picks(self) -> Sequence[Pick]:
        return [Pick(_("Back"), self._shell.modes.close)]

    def advice(self) -> str:
        return _("Choose the file of a saved game.")

    def panel(self) -> Panel:
        return Panel(_("Upload a saved game"))

    def keypad(self) -> Keypad:
        back = Button(_("Back"), self._shell.modes.close)
        return Keypad(self.panel().title, back=back, field=Field("file", self.advice()))
