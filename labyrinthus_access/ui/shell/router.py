"""Finds the command that a key or a typed word means, and runs it."""

import unicodedata
from collections.abc import Callable, Mapping

from labyrinthus_access.games.protocol import Command
from labyrinthus_access.narration.controls import Controls
from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _, current_language
from labyrinthus_access.narration.refusal import folded, plain, quoted
from labyrinthus_access.narration.typed_words import meant, spellings
from labyrinthus_access.storage.settings import Settings

from .announcer import Announcer
from .commands import GENERAL, RESET_KEYS, Handler, first_key_name, key_name
from .keymap import remapped
from .modes import ModeStack
from .suggestions import nearest_word


def _is_other_script(key: str) -> bool:
    """Whether it is a letter of another alphabet, such as Cyrillic or Arabic."""
    is_letter = len(key) == 1 and key > "\u036f" and unicodedata.category(key)[0] in "LM"
    return is_letter and not unicodedata.name(key, "").startswith("LATIN")


class Router:
    """The mode on top is asked first. Then come its commands, and then the general ones."""

    def __init__(
        self,
        modes: ModeStack,
        announcer: Announcer,
        settings: Callable[[], Settings],
        controls: Controls,
    ) -> None:
        self._controls = controls
        self._modes = modes
        self._announcer = announcer
        self._settings = settings
        self.general: Mapping[str, Handler] = {}
        """The handlers of the commands that work everywhere."""

        self.again = 0
        """How often the running command has just been given, with no other input between."""

        self._ran: Command | None = None
        self._ran_before: Command | None = None
        self._named: tuple[object, dict[str, str]] = (None, {})

    @property
    def commands(self) -> tuple[Command, ...]:
        """Those that work now, with the player's own keys."""
        return remapped((*self._modes.top.commands, *GENERAL), self._settings().keys)

    @property
    def key_names(self) -> Mapping[str, str]:
        """The spoken name of each command's first key. Most answers need it, so it is kept."""
        sets, keys = [mode.commands for mode in self._modes], self._settings().keys
        if self._named[0] != (basis := (sets, dict(keys), current_language())):
            commands = remapped((command for own in (*sets, GENERAL) for command in own), keys)
            names = {c.name: first_key_name(c, self._controls) for c in commands if c.keys}
            has_delete = self._controls.has_f_keys or self._controls.in_browser
            names["reset"] = key_name(RESET_KEYS[0 if has_delete else 1])
            self._named = (basis, names)
        return self._named[1]

    def begin_input(self) -> None:
        """A command that runs now is a repeat only if the input just before ran it too."""
        self._ran_before, self._ran = self._ran, None

    def press(self, key: str) -> None:
        """Act on a key, or say what would work."""
        if self._modes.top.press(key):
            return
        if command := self.by_key(key):
            self.run(command)
        elif _is_other_script(key):
            self._announcer.refuse(
                _(
                    "Letter keys need a Latin keyboard layout. The arrows, Space, Enter and Escape "
                    "work in any layout, and Escape in a game leads to all commands."
                )
            )
        else:
            self._refuse_here(_("{key} does nothing here.", key=key_name(key, self._controls)))

    def paste(self, text: str) -> None:
        """Pasted text is never taken for keys."""
        if not self._modes.top.paste(text):
            self._refuse_here(_("Pasted text does nothing here."))

    def _refuse_here(self, text: str) -> None:
        self._announcer.refuse(joined((text, self._modes.top.advice())))

    def enter(self, line: str) -> None:
        """Act on a typed line, or suggest the command that it is nearest to."""
        line = plain(line)
        if self._modes.top.enter(line):
            return
        word, _space, argument = line.lstrip(":/").strip().partition(" ")
        if command := self.by_name(word) or self.by_key(word if len(word) == 1 else ""):
            self.run(command, argument)
            return
        fault = _("There is no command {word}.", word=quoted(word))
        nearest = nearest_word(line.lstrip(":/"), self.commands)
        advice = _("Did you mean {word}?", word=nearest) if nearest else ""
        self._announcer.refuse(joined((fault, advice or _("Type help for the commands."))))

    def run(self, command: Command, argument: str = "") -> None:
        """Run a command, with the text that was typed after its name."""
        if command.name not in ("earlier", "later", "braille", "repeat"):
            self._announcer.history.leave()
        if command.name in ("braille", "repeat"):
            self._ran = self._ran_before
        else:
            self.again = self.again + 1 if command == self._ran_before else 0
            self._ran = None if argument else command
        (self._modes.top.handlers.get(command.name) or self.general[command.name])(argument)

    def run_named(self, name: str) -> None:
        """Run the command with this English name."""
        self.run(self.command_named(name))

    def run_from_menu(self, command: Command) -> None:
        """Close the menu without a word, and run the command in the mode underneath."""
        self._modes.pop()
        self.run(command)

    def command_words(self) -> list[str]:
        """All that can be typed now. The words of the language in use come first."""
        own = (folded(word) for command in self.commands for word in spellings(command.name))
        english = (word for command in self.commands for word in (command.name, *command.aliases))
        return list(dict.fromkeys((*own, *english)))

    def command_named(self, name: str) -> Command:
        """The command with exactly this English name. It must be one of those that work now."""
        return next(command for command in self.commands if command.name == name)

    def by_name(self, word: str) -> Command | None:
        """The command that a typed word means, in English or in the language in use."""
        named = {name: command for command in self.commands for name in command.aliases}
        named |= {command.name: command for command in self.commands}
        return named.get(meant(word, named) or "")

    def by_key(self, key: str) -> Command | None:
        """The command that this key gives now, in either letter case."""
        key = key.lower()
        having = (command for command in self.commands if key in command.keys)
        return min(having, key=lambda command: command.yields, default=None)
