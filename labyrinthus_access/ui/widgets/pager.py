"""A text that is heard piece by piece, at the listener's own pace."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.typed_words import meant

from ..shell.keypad import Button, Keypad
from ..shell.modes import Mode, Panel, Pick
from ..shell.shell import Shell

HOW_TO_PAGE = Wording(
    keys=later("Space goes on, Up goes back a step, and Escape leaves."),
    lines=later("Enter goes on. Type previous for the last step, or back to leave."),
    switch=later("Press to go on, or wait for the other choices."),
    buttons=later("Continue goes on, and Back leaves."),
)


class Page(NamedTuple):
    messages: Sequence[Message]
    marked: bool = True
    """Whether Left and Right stop here."""


class Pager(Mode):
    how_to_use = HOW_TO_PAGE

    def __init__(self, shell: Shell, title: str, pages: Sequence[Page]) -> None:
        self._shell = shell
        self._title = title
        self._pages = pages
        self._index = 0

    def arrive(self) -> None:
        intro = Message(joined((f"{self._title}.", self.advice())))
        self._shell.announcer.say(intro, *self._pages[self._index].messages)

    def press(self, key: str) -> bool:
        marks = [at for at, page in enumerate(self._pages) if page.marked]
        onward = next((at for at in marks if at > self._index), len(self._pages))
        back = max((at for at in marks if at < self._index), default=0)
        targets = {
            **dict.fromkeys(("space", "enter", "down"), self._index + 1),
            **dict.fromkeys(("right", "tab"), onward),
            **dict.fromkeys(("left", "s-tab"), back),
            "up": max(self._index - 1, 0),
            "home": 0,
            "end": len(self._pages) - 1,
            "escape": len(self._pages),
        }
        if key in targets:
            self.go(targets[key])
        return key in targets

    def enter(self, line: str) -> bool:
        keys = {"next": "down", "previous": "up", "back": "escape"}
        return self.press(keys.get(meant(line or "next", keys) or "", ""))

    def go(self, index: int) -> None:
        """Past the last page, it closes."""
        if index == len(self._pages):
            self._shell.modes.close()
        else:
            self._index = index
            self._shell.announcer.say(*self._pages[index].messages)

    def picks(self) -> Sequence[Pick]:
        named = {"enter": _("Continue"), "up": _("One step back"), "escape": _("Leave")}
        return [Pick(name, partial(self.press, key)) for key, name in named.items()]

    def advice(self) -> str:
        return self._shell.controls.advise(self.how_to_use)

    def panel(self) -> Panel:
        place = _("{number} of {count}.", number=self._index + 1, count=len(self._pages))
        return Panel(self._title, [place], (0, 0))

    def keypad(self) -> Keypad:
        return Keypad(
            self._title,
            Button(_("Continue"), partial(self.press, "enter")),
            self._page_buttons(),
            self._index,
            lambda by: self.press("down" if by > 0 else "up"),
            Button(_("Back"), partial(self.press, "escape")),
        )

    def _page_buttons(self) -> list[Button]:
        """The whole text, for those who would rather read it."""
        return [
            Button(joined(message.text for message in page.messages), partial(self.go, at))
            for at, page in enumerate(self._pages)
        ]
