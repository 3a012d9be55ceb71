"""Lets someone who has only one switch turn on the play that needs no other key."""

from labyrinthus_access.narration.cues import Message, sounded
from labyrinthus_access.narration.language import _

from ..settings.editor import SettingsEditor
from ..shell.modes import Mode, Panel
from ..shell.scanner import SWITCH_KEYS
from ..shell.shell import Shell
from ..widgets.menu import Menu

ANSWER_SECONDS = 5


class FirstMenu(Menu):
    """It offers one switch to a player who waits, and has pressed no key that a switch can't."""

    patience = 6
    _offered = False

    def proceed(self) -> None:
        shell = self._shell
        if shell.controls.kind == "keys" and not (shell.has_keyboard or self._offered):
            shell.when_quiet(self._offer, self.patience)

    def _offer(self) -> None:
        self._offered = True
        self._shell.modes.open(_Offer(self._shell))
        self._shell.proceed()


class _Offer(Mode):
    """It takes two presses, since the first may have been meant for the menu."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._pressed = False

    def arrive(self) -> None:
        self._shell.announcer.say(Message(self.advice()), keep=False)

    def proceed(self) -> None:
        self._shell.when_quiet(self._shell.modes.close, ANSWER_SECONDS)

    def press(self, key: str) -> bool:
        shell = self._shell
        if key not in SWITCH_KEYS:
            shell.modes.pop()
            shell.router.press(key)
        elif self._pressed:
            SettingsEditor(shell).change(switch="on")
            told = _("One switch is on. The choices come in turn. Press when you hear yours.")
            shell.announcer.say(sounded(told, "select"))
            shell.modes.close()
        else:
            self._pressed = True
            self.arrive()
        return True

    def advice(self) -> str:
        if self._pressed:
            return _("Press again to play with one switch. Or wait, to go back to the menu.")
        return _("If you have only one switch, press it now.")

    def panel(self) -> Panel:
        return Panel(self.advice(), [""], (0, 0))
