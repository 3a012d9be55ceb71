"""Giving commands other keys."""

from collections.abc import Sequence
from functools import partial

from labyrinthus_access.games.protocol import Command
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Message, joined, sounded
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.narration.typed_words import meant

from ..shell.commands import key_name, with_keys
from ..shell.keymap import FIXED, Keys, clashes, command_sets, read_key, remapped, taken, usable
from ..shell.keypad import Button, Keypad
from ..shell.modes import Mode, Panel, Pick
from ..shell.shell import Shell
from ..widgets.menu import HOW_TO_LEAVE, Item, Menu, ask_first
from .editor import SettingsEditor

HOW_TO_GIVE_A_KEY = Wording(
    keys=later("Press the new key."),
    lines=later("Type the name of the new key."),
    switch=later("Press the new key."),
    buttons=later("Press the new key."),
)


def open_keys_menu(shell: Shell) -> None:
    """Open the commands, grouped by game."""
    sets = list(command_sets({}))
    common = [command for command in sets[0] if all(command in other for other in sets)]
    groups = {_("Keys of every game"): common} | {
        _(game.title): [command for command in commands if command not in common]
        for game, commands in zip(GAMES.values(), sets, strict=True)
    }

    def open_group(title: str) -> None:
        shell.modes.open(Menu(shell, title, partial(_items, shell, groups[title])))

    def reset() -> None:
        SettingsEditor(shell).change_keys({})
        shell.announcer.echo(sounded(_("Reset."), "select"))
        shell.modes.top.arrive()

    items = [Item(title, partial(open_group, title)) for title in groups]
    question = partial(ask_first, shell, _("Reset all keys?"), _("Yes, reset them"), reset)
    shell.modes.open(Menu(shell, _("Keys"), lambda: [*items, Item(_("Reset all keys"), question)]))


def _items(shell: Shell, commands: Sequence[Command]) -> list[Item]:
    def capture(command: Command) -> None:
        shell.modes.open(_Capture(shell, command))

    return [
        Item(
            with_keys(command, shell.controls),
            partial(capture, command),
            _("Choose it to give it another key."),
            partial(_reset, shell, command.name),
        )
        for command in remapped(commands, shell.settings.keys)
    ]


def _reset(shell: Shell, name: str) -> None:
    """A command that had taken this one's old key gets its own back too."""
    keys = {other: key for other, key in shell.settings.keys.items() if other != name}
    while clashing := [other for other in keys if clashes(other, keys)]:
        del keys[clashing[0]]
    SettingsEditor(shell).change_keys(keys)


class _Capture(Mode):
    def __init__(self, shell: Shell, command: Command) -> None:
        self._shell = shell
        self._command = command

    def arrive(self) -> None:
        self._shell.announcer.say(Message(self.advice()), keep=False)

    def press(self, key: str) -> bool:
        if key == "escape":
            self._shell.modes.close()
        elif key != "c-c":
            self._assign(usable(key))
        return key != "c-c"

    def enter(self, line: str) -> bool:
        return self.press("escape" if not line or meant(line, ["back"]) else read_key(line))

    def _assign(self, key: str) -> None:
        shell, name = self._shell, self._command.name
        keys = {**shell.settings.keys, name: key}
        if not (others := clashes(name, keys)):
            self._keep(keys)
            return
        old = next((key for key in self._command.keys if key not in FIXED), "")
        keys |= {other.name: old for other in others}
        in_use = taken(key, others, shell.controls)
        if not old or any(clashes(other, keys) for other in keys):
            raise RefusalError(joined((in_use, _("Choose another key."))))
        swap = _("Yes, the other command gets {key}", key=key_name(old, shell.controls))
        question = joined((in_use, _("Swap the keys?")))
        ask_first(shell, question, swap, partial(self._keep, keys))

    def _keep(self, keys: Keys) -> None:
        SettingsEditor(self._shell).change_keys(keys)
        self._shell.modes.close()

    def picks(self) -> Sequence[Pick]:
        return [Pick(_("Back"), self._shell.modes.close)]

    def advice(self) -> str:
        return joined(map(self._shell.controls.advise, (HOW_TO_GIVE_A_KEY, HOW_TO_LEAVE)))

    def panel(self) -> Panel:
        return Panel(_(self._command.label), [self.advice()], (0, 0))

    def keypad(self) -> Keypad:
        back = Button(_("Back"), self._shell.modes.close)
        return Keypad(self.panel().title, back, back=back, wants_keys=True)
