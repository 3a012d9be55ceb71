"""Takes a shell's cues to the outputs, and its words to the terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from labyrinthus_access.core.scheduler import Task
from labyrinthus_access.narration.cues import Earcon, Message
from labyrinthus_access.output.output import Output
from labyrinthus_access.ui.shell.outlet import Display

from .devices import TerminalDevices
from .typed_line import TypedLine
from .wipe import wipe_terminal


class TerminalOutlet:
    def __init__(
        self,
        output: Output,
        devices: TerminalDevices,
        write: Callable[[str], None],
        *,
        plain: bool,
        on_terminal: bool,
    ) -> None:
        """With ``plain``, it appends lines and writes no escape code."""
        self._output = output
        self.devices = devices
        self._write = write
        self._plain = plain
        self._on_terminal = on_terminal
        self._typed = TypedLine()
        self._nudged = False
        self.on_refresh: Task = lambda: None

    @property
    def kind(self) -> str:
        return self._output.kind

    @property
    def display(self) -> Display:
        kind, board = self._output.kind, self.devices.settings.board
        # A screen reader reads whatever appears, so it would say everything twice.
        overheard = self._output.reader_running and self._on_terminal and kind != "text"
        wants_board = board == "on" or (board, kind, overheard) == ("auto", "voice", False)
        if wants_board and not self._plain:
            return "screen"
        return "nothing" if overheard else "text"

    def connect(
        self, on_notice: Callable[[str, bool], None], on_mended: Callable[[str], None]
    ) -> None:
        self._output.on_notice, self._output.on_mended = on_notice, on_mended

    def say(self, cue: Message) -> None:
        self._output.say(cue)

    def stop(self) -> None:
        self._output.stop()

    def when_quiet(self, task: Task, delay: float) -> None:
        self._output.when_quiet(task, delay)

    def pass_over(self, earcons: tuple[Earcon, ...]) -> None:
        self._output.log_earcons(earcons)

    def show(self, text: str) -> None:
        if text and self.display == "text":
            self.end_typing()
            # NVDA takes a shorter line for the echo of a key, and doesn't read it.
            self._write(f"{text.ljust(3, '.') if self._on_terminal else text}\n")

    def show_typing(self, text: str, at: int) -> None:
        if self.display == "text":
            self._typed.show(text, at, self._write)

    def end_typing(self) -> None:
        self._typed.end(self._write)

    @property
    def typing(self) -> bool:
        """Whether the terminal's cursor is in a line that is being typed."""
        return self._typed.is_open

    def nudge_cursor(self) -> None:
        """Move it by one cell where nothing is shown, for a reader that waits for it to move."""
        if self.display == "nothing":
            self._nudged = not self._nudged
            self._write(" " if self._nudged else "\b")

    def wipe(self) -> None:
        if self._on_terminal and self.display == "text":
            wipe_terminal(self._write, plain=self._plain)

    def refresh(self) -> None:
        self.on_refresh()

    @contextmanager
    def holding_text(self) -> Iterator[None]:
        """Text that is printed while the screen is open would vanish with it, so it waits."""
        held: list[str] = []
        write, self._write = self._write, held.append
        try:
            yield
        finally:
            self._write = write
        write("".join(held))
