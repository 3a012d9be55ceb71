"""A game told again turn by turn, aloud or as a text file. It holds no secret card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from labyrinthus_access.core.seats import Seat
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message, joined, sounded
from labyrinthus_access.narration.language import _, later, together
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.table.handle import SeatHandle

from ..shell.commands import PLAY
from ..shell.keypad import Button, Keypad
from ..shell.modes import Board, Panel, Pick
from ..shell.shell import Shell
from ..widgets.pager import HOW_TO_PAGE, Page, Pager
from .buttons import command_button


class _Turn(NamedTuple):
    page: Page
    view: Any


def _spoken_to(seats: Sequence[Seat]) -> tuple[int, ...]:
    """Whoever has a name is told of by that name, as a bot is, and is given no advice."""
    return tuple(at for at, seat in enumerate(seats) if not (seat.name or seat.bot))


def _turns(handle: SeatHandle, audience: Audience) -> list[_Turn]:
    narrator = handle.kit.narrator(replace(audience, lost_track=True))
    turns = []
    for events, view in handle.public_turns():
        if told := narrator.tell(events, view):
            turns.append(_Turn(Page(told, not narrator.idle(events)), view))
    if not turns:
        raise RefusalError(_("Nothing has happened in this game yet."))
    return turns


def history_text(handle: SeatHandle) -> bytes:
    """The whole game as the content of a text file."""
    audience = Audience(handle.players, present=_spoken_to(handle.players), coordinates="always")
    names = together(map(audience.name, range(len(audience.seats))))
    lines = [f"{_(handle.game.title)}. {names}.", ""]
    for number, turn in enumerate(_turns(handle, audience), start=1):
        lines.append(f"{number}: {joined(message.text for message in turn.page.messages)}")
    return "".join(f"{line}\n" for line in lines).encode()


def export_history(shell: Shell, handle: SeatHandle) -> None:
    """Write the history among the player's documents, and say where."""
    documents = shell.store.documents
    location = documents.free_name(documents.usual_folder() / f"{handle.game.name}-history.txt")
    shell.announcer.say(
        sounded(documents.write(location, history_text(handle), replace=False), "saved")
    )


class Replay(Pager):
    """It plays by itself until an arrow steps through it."""

    how_to_use = HOW_TO_PAGE._replace(
        keys=later("Space pauses and plays. Arrows step, and Escape leaves."),
        switch=later("The switch pauses and plays."),
        buttons=later("Previous and Next step through it, and Back leaves."),
    )
    commands = tuple(command for command in PLAY if command.name in ("score", "board", "export"))

    def __init__(self, shell: Shell, handle: SeatHandle) -> None:
        self._handle = handle
        self._audience = audience = shell.audience(handle.players, _spoken_to(handle.players))
        self._turns = _turns(handle, audience)
        super().__init__(shell, _("Replay"), [turn.page for turn in self._turns])
        self._running = shell.controls.keeps_pace
        adviser = handle.kit.adviser(audience)
        self.handlers = {
            "score": lambda _text: self._ask(adviser.score),
            "board": lambda _text: self._ask(adviser.overview),
            "export": lambda _text: export_history(shell, handle),
        }

    def _ask(self, question: Callable[[Any], Sequence[Message]]) -> None:
        self._running = False
        self._shell.announcer.say(*question(self._turns[self._index].view))

    @property
    def _at_end(self) -> bool:
        return self._index == len(self._turns) - 1

    def press(self, key: str) -> bool:
        if key in ("space", "enter") and not self._at_end:
            self._running = not self._running
            self._shell.announcer.say(
                Message(_("Playing on.") if self._running else _("Paused.")), keep=False
            )
            return True
        stepped = super().press(key)
        self._running &= not stepped
        return stepped

    def go(self, index: int) -> None:
        super().go(index)
        if index == len(self._turns) - 1:
            self._running = False
            self._shell.announcer.say(Message(_("End of the replay.")), keep=False, follow=True)

    def proceed(self) -> None:
        def play_on() -> None:
            self.go(self._index + 1)
            self._shell.proceed()

        if self._running and not self._at_end:
            self._shell.when_quiet(play_on)

    def picks(self) -> Sequence[Pick]:
        return () if self._running and not self._at_end else super().picks()

    def panel(self) -> Panel:
        return super().panel()._replace(cursor=None)

    def keypad(self) -> Keypad:
        label = _("Pause") if self._running else _("Continue")
        main = Button(label, partial(self.press, "enter"))
        tools = [command_button(self._shell, command.name) for command in self.commands]
        return super().keypad()._replace(main=main, tools=tools, selected=None)

    def _page_buttons(self) -> list[Button]:
        """A game has too many turns to list."""
        return []

    def board(self) -> Board:
        kit, view = self._handle.kit, self._turns[self._index].view
        square = kit.guide(self._audience).home(view, self._handle.lone_seat or 0)
        return Board(kit, self._audience, view, square)
