"""Typing a line key by key, with spoken echo and completion."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_lowercase, digits

from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.refusal import RefusalError, folded, plain

from ..shell.commands import key_name
from ..shell.keypad import Button, Field, Keypad
from ..shell.modes import Mode, Panel, Pick
from ..shell.shell import Shell
from .selection import stepped

LINE_LIMIT = 200
HOW_TO_SPELL = Wording(switch=later("Press the switch at each letter, and then at Done."))


def too_long() -> str:
    """The refusal of a line past the limit."""
    return _("A line can have at most {count} letters.", count=LINE_LIMIT)


class Entry(Mode):
    def __init__(
        self,
        shell: Shell,
        prompt: str,
        accept: Callable[[str], None],
        completions: Sequence[str] = (),
        *,
        retry: bool = True,
    ) -> None:
        """With ``retry``, a line that ``accept`` refuses stays here to be corrected."""
        self._shell = shell
        self._prompt = prompt
        self._accept = accept
        self._completions = completions
        self._retry = retry
        self._text = ""
        self._at = 0
        self._stem: str | None = None

    def arrive(self) -> None:
        how = self._shell.controls.advise(HOW_TO_SPELL)
        self._shell.announcer.say(Message(joined((self._prompt, how))), keep=False)

    def press(self, key: str) -> bool:
        if key != "tab":
            self._stem = None
        if key == "enter":
            self._shell.outlet.end_typing()
            self.enter(self._text)
        elif key == "escape":
            self._shell.outlet.end_typing()
            self._shell.modes.close()
        elif key == "tab" and self._completions:
            self._complete()
        elif key in ("backspace", "delete"):
            self._erase(self._at - (key == "backspace"))
        elif key in ("left", "right", "home", "end"):
            self._move(
                {"left": self._at - 1, "right": self._at + 1, "home": 0}.get(key, LINE_LIMIT)
            )
        elif key in ("up", "down"):
            self._shell.outlet.end_typing()
            self._shell.announcer.echo(Message(self._text or _("Empty.")))
        elif key == "space" or len(key) == 1:
            self._insert(" " if key == "space" else key, _spoken(key))
        else:
            self._shell.outlet.end_typing()
            return False
        return True

    def paste(self, text: str) -> bool:
        if len(text) <= LINE_LIMIT:
            text = plain(text)
        self._insert(text, text)
        return True

    def enter(self, line: str) -> bool:
        modes = self._shell.modes
        modes.pop()
        try:
            self._accept(plain(line))
        except RefusalError as refusal:
            if not self._retry:
                raise
            modes.push(self)
            self._shell.announcer.refuse(joined((str(refusal), _("Try again."))))
        return True

    def _insert(self, text: str, spoken: str) -> None:
        if len(self._text) + len(text) > LINE_LIMIT:
            self._shell.outlet.end_typing()
            raise RefusalError(too_long())
        self._text = self._text[: self._at] + text + self._text[self._at :]
        self._at += len(text)
        self._echo(spoken)

    def _erase(self, index: int) -> None:
        if index not in range(len(self._text)):
            self._echo(_("Nothing to erase."))
            return
        erased = self._text[index]
        self._text, self._at = self._text[:index] + self._text[index + 1 :], index
        self._echo(_("{letter} erased", letter=_spoken(erased)))

    def _move(self, index: int) -> None:
        self._at = max(0, min(index, len(self._text)))
        self._echo(_spoken(self._text[self._at]) if self._text[self._at :] else _("End of line."))

    def _complete(self) -> None:
        if self._stem is None:
            self._stem = folded(self._text)
        matches = [word for word in self._completions if word.startswith(self._stem)]
        if not matches:
            self._shell.outlet.end_typing()
            raise RefusalError(_("No command starts like that."))
        self._text = stepped(matches, self._text, 1)
        self._at = len(self._text)
        self._echo(self._text)

    def _echo(self, spoken: str) -> None:
        self._shell.announcer.speak_only(Message(spoken, self._text[-30:] or None))
        self._shell.outlet.show_typing(self._text, self._at)

    def picks(self) -> Sequence[Pick]:
        named = {"enter": _("Done"), "escape": _("Cancel"), "backspace": _("Erase")}
        named |= {key: _spoken(key) for key in (*ascii_lowercase, "space", ",", *digits)}
        return [Pick(name, partial(self.press, key)) for key, name in named.items()]

    def advice(self) -> str:
        if self._shell.controls.kind == "switch":
            return self._shell.controls.advise(HOW_TO_SPELL)
        if self._shell.controls.in_browser:
            return _("Type, then press Enter.")
        return joined(
            (
                _("Type, then press Enter."),
                _("Tab completes.") if self._completions else "",
                _("Up reads the line, and Escape cancels."),
            )
        )

    def panel(self) -> Panel:
        return Panel(self._prompt, [self._text], (self._at, 0))

    def keypad(self) -> Keypad:
        if self._shell.controls.kind == "switch":
            return Keypad(joined((self._prompt, self._text)))
        cancel = Button(_("Cancel"), self._shell.modes.close)
        field = Field("text", self._prompt, self._completions)
        return Keypad(self._prompt, back=cancel, field=field)


def _spoken(key: str) -> str:
    name = key_name("space" if key == " " else key)
    return key if name == _("That key") else name
