"""Trying out another output or sound device, which changes back unless the player confirms it."""

from collections.abc import Callable
from functools import partial

from labyrinthus_access.narration.controls import by_enter
from labyrinthus_access.narration.cues import Message, joined, sounded
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.refusal import RefusalError

from ..shell.keypad import Button, Keypad
from ..shell.modes import Mode, Panel
from ..shell.shell import Shell
from .editor import SettingsEditor

TRIAL_SECONDS = 10
HOW_TO_KEEP = by_enter(
    later("Press Enter to keep this."),
    later("Press the switch to keep this."),
    later("Press Confirm to keep this."),
)


def try_out(shell: Shell, name: str, value: str, then: Callable[[], None]) -> None:
    """For a change that could leave the player unable to hear how to change it back."""
    if shell.controls.keeps_pace and value != getattr(shell.settings, name):
        shell.modes.open(_Trial(shell, name, value, then))
    else:
        SettingsEditor(shell).change(None, **{name: value})
        then()


class _Trial(Mode):
    """It takes keys from the start, although a device that is stuck needs seconds to give up."""

    def __init__(self, shell: Shell, name: str, value: str, then: Callable[[], None]) -> None:
        self._shell = shell
        self._editor = SettingsEditor(shell)
        self._name = name
        self._value = value
        self._then = then
        self._before = getattr(shell.settings, name), shell.outlet.devices.speech
        self._opened = False

    def arrive(self) -> None:
        self._editor.apply(self._ask, **{self._name: self._value})

    def _ask(self, notice: str) -> None:
        def ask() -> None:
            self._opened = True
            self._editor.tell_notice(notice)
            self._shell.announcer.say(Message(self.advice()), keep=False)

        if self._shell.modes.top is self:
            self._shell.interrupt(ask)

    def proceed(self) -> None:
        if self._opened:
            self._shell.when_quiet(self._change_back, TRIAL_SECONDS)

    def press(self, key: str) -> bool:
        if key in ("enter", "space"):
            self._keep()
        elif key != "c-c":
            self._change_back()
        return key != "c-c"

    def _keep(self) -> None:
        if not self._opened:
            raise RefusalError(self.advice())
        self._editor.remember(self._name)
        self._shell.modes.pop()
        self._then()

    def _change_back(self) -> None:
        shell, (value, speech) = self._shell, self._before
        shell.modes.pop()
        setattr(shell.settings, self._name, value)
        shell.outlet.devices.follow(shell.settings)
        # A flag may have chosen another output than the settings name, and that one comes back.
        shell.outlet.devices.use_output(speech, partial(self._changed_back, shell.modes.top))

    def _changed_back(self, menu: Mode, notice: str) -> None:
        def tell() -> None:
            self._editor.tell_notice(notice)
            self._shell.announcer.echo(sounded(_("Changed back."), "undo"))

        def tell_and_return() -> None:
            tell()
            menu.arrive()

        # By now the player may have gone on to something that must not be cut short.
        if self._shell.modes.top is menu:
            self._shell.interrupt(tell_and_return)
        else:
            self._shell.perform(tell)

    def advice(self) -> str:
        if not self._opened:
            return _("Still working.")
        return joined(
            (
                self._shell.controls.advise(HOW_TO_KEEP),
                _("If you don't, it changes back in {count} seconds.", count=TRIAL_SECONDS),
            )
        )

    def panel(self) -> Panel:
        return Panel(self.advice(), [""], (0, 0))

    def keypad(self) -> Keypad:
        back = Button(_("Back"), self._change_back)
        return Keypad(self.advice(), Button(_("Confirm"), self._keep), back=back)
