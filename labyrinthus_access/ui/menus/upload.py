"""Asks for a file. The front end fetches it, and opens it."""

from collections.abc import Sequence

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _

from ..shell.keypad import Button, Field, Keypad
from ..shell.modes import Mode, Panel, Pick
from ..shell.shell import Shell


class Upload(Mode):
    def __init__(self, shell: Shell, title: str, prompt: str) -> None:
        self._shell = shell
        self._title = title
        self._prompt = prompt

    def arrive(self) -> None:
        self._shell.announcer.say(Message(self.advice()), keep=False)

    def press(self, key: str) -> bool:
        if key == "escape":
            self._shell.modes.close()
        return key == "escape"

    def picks(self) -> Sequence[Pick]:
        return [Pick(_("Back"), self._shell.modes.close)]

    def advice(self) -> str:
        return self._prompt

    def panel(self) -> Panel:
        return Panel(self._title)

    def keypad(self) -> Keypad:
        back = Button(_("Back"), self._shell.modes.close)
        return Keypad(self._title, back=back, field=Field("file", self.advice()))
