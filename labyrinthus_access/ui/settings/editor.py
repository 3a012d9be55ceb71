"""Changing settings. Each change applies at once and is remembered."""

from collections.abc import Callable, Iterable

from labyrinthus_access.narration.audience import VERBOSITIES
from labyrinthus_access.narration.cues import Message, sounded
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import unremembered
from labyrinthus_access.narration.typed_words import typed_choice
from labyrinthus_access.storage.settings import SETTINGS, VERBOSITY, Setting

from ..shell.keymap import Keys
from ..shell.shell import Shell
from ..widgets.selection import stepped

NEED_DEVICES = frozenset(("speech", "device", "language"))
"""The settings whose change the devices may have something to say about."""


class SettingsEditor:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def apply(self, done: Callable[[str], None] | None = None, **values: object) -> None:
        """Use these values, without writing them down. This never waits for a device.

        After a change that needs the devices, ``done`` gets their notice, which is otherwise said.
        """
        shell, devices = self._shell, self._shell.outlet.devices
        for name, value in values.items():
            setattr(shell.settings, name, value)
        if "language" in values:
            shell.change_language(shell.settings.language)
        devices.follow(shell.settings)
        if values.keys() & NEED_DEVICES:
            speech = shell.settings.speech if "speech" in values else devices.speech
            devices.use_output(speech, done or self.tell_notice)

    def tell_notice(self, notice: str) -> None:
        """Say what the devices have reported, if anything."""
        if notice:
            self._shell.perform(lambda: self._shell.announcer.echo(Message(notice)))

    def change(self, news: Message | None = None, **values: object) -> None:
        """Use these values, say the news, and write them down."""
        self.apply(None, **values)
        if news:
            self._shell.announcer.echo(news)
        self.remember(*values)

    def change_keys(self, keys: Keys) -> None:
        """Use these keys in place of all the player's own, and write the difference down."""
        before, self._shell.settings.keys = self._shell.settings.keys, dict(keys)
        self.remember(commands=[name for name, _key in sorted(before.items() ^ keys.items())])

    def remember(self, *names: str, commands: Iterable[str] = ()) -> None:
        """Write these settings and these commands' keys down, or say why that fails."""
        try:
            kept = self._shell.store.kept_settings.remember(*names, commands=commands)
        except OSError as error:
            self._shell.announcer.refuse(unremembered(error))
            return
        if kept:
            self._shell.announcer.echo(
                Message(_("The broken settings file is kept as {name}.", name=kept))
            )

    def nudged(self, setting: Setting, step: int, *, wrap: bool = False) -> int:
        """A number's next value."""
        allowed, value = setting.numbers, getattr(self._shell.settings, setting.name)
        if wrap and value == allowed[-1]:
            return allowed[0]
        return max(allowed[0], min(int(value) + step * setting.step, allowed[-1]))

    def verbosity(self, level: str) -> None:
        """Change to the typed level, or else to the next."""
        if level:
            level = typed_choice(level, VERBOSITIES, _("Verbosity"))
        level = level or stepped(VERBOSITIES, self._shell.settings.verbosity, 1)
        self.change(Message(_("Verbosity {level}.", level=_(VERBOSITY[level]))), verbosity=level)

    def rate(self, step: int) -> None:
        """One step faster, or slower for -1."""
        rate = self.nudged(SETTINGS["rate"], step)
        if self._shell.outlet.kind == "voice":
            text = _("Rate {rate}.", rate=rate)
        else:
            text = _("Pace {rate} words a minute.", rate=rate)
        self.change(Message(text), rate=rate)

    def volume(self, step: int) -> None:
        """One step louder, or softer for -1."""
        volume = self.nudged(SETTINGS["volume"], step)
        text = _("Sounds {volume} percent.", volume=volume) if volume else _("Sounds off.")
        if step > 0 and self._shell.settings.earcons == "off":
            self.change(earcons="all")
        self.change(sounded(text, "select"), volume=volume)
