"""Key help: a key says what it is for, and does nothing else."""

from collections.abc import Sequence

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Message, joined, sounded
from labyrinthus_access.narration.language import _, later, together
from labyrinthus_access.narration.refusal import RefusalError

from ..shell.commands import GENERAL, RESET_KEYS, as_sentence, key_name
from ..shell.keymap import command_sets, read_key, remapped
from ..shell.keypad import Button, Keypad
from ..shell.modes import Mode, Panel, Pick
from ..shell.shell import Shell

HOW_TO_LEAVE = Wording(keys=later("Escape goes back."), switch=later("The switch goes back."))


class KeyHelp(Mode):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def start(self, text: str) -> None:
        shell = self._shell
        if text and (command := shell.router.by_name(text)):
            shell.announcer.say(Message(as_sentence(command)), keep=False)
        elif text:
            self._describe(read_key(text))
        elif not shell.controls.has_text_box:
            raise RefusalError(_("Type describe and a key or a command."))
        else:
            shell.modes.open(self)

    def arrive(self) -> None:
        self._shell.announcer.say(
            Message(joined((f"{self.panel().title}.", self.advice()))), keep=False
        )

    def press(self, key: str) -> bool:
        if key == "escape":
            self._shell.modes.close()
        elif key != "c-c":
            self._describe(key.lower())
        return key != "c-c"

    def _describe(self, key: str) -> None:
        uses = [self._in_lists(key), *self._uses(key)]
        name = key_name(key, self._shell.controls)
        text = joined((f"{name}.", joined(uses) or _("It does nothing.")))
        self._shell.announcer.say(sounded(text, "menu"), keep=False)

    def _in_lists(self, key: str) -> str:
        if key in ("up", "down", "home", "end"):
            return _("Moves in a list.")
        if key in ("left", "right"):
            return _("Changes a value in a menu.")
        if key in RESET_KEYS:
            return _("Resets a setting.")
        return _("Picks the choice with that number.") if key in tuple("123456789") else ""

    def _uses(self, key: str) -> list[str]:
        """In the game that is being played, or else in each game."""
        keys, own = self._shell.settings.keys, self._shell.modes.bottom.commands
        if own:
            return [as_sentence(c) for c in remapped((*own, *GENERAL), keys) if key in c.keys]
        games: dict[str, list[str]] = {}
        for game, commands in zip(GAMES.values(), command_sets(keys), strict=True):
            for command in commands:
                if key in command.keys:
                    games.setdefault(as_sentence(command), []).append(_(game.title))
        return [
            use if len(titles) == len(GAMES) else f"{together(titles)}: {use}"
            for use, titles in games.items()
        ]

    def picks(self) -> Sequence[Pick]:
        return [Pick(_("Back"), self._shell.modes.close)]

    def advice(self) -> str:
        leave = self._shell.controls.advise(HOW_TO_LEAVE)
        return joined((_("Press any key to hear what it does."), leave))

    def panel(self) -> Panel:
        return Panel(_("Key help"), [self.advice()], (0, 0))

    def keypad(self) -> Keypad:
        back = Button(_("Back"), self._shell.modes.close)
        return Keypad(self.panel().title, back, back=back, wants_keys=True)
