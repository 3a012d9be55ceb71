"""The line mode: typed commands in, plain narration out, with no waiting."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TextIO

from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.ui.shell.shell import Shell
from labyrinthus_access.ui.widgets.entry import LINE_LIMIT, too_long

from .scheduling import Inbox

SCRIPT_PATIENCE = 1.0


def limited_lines(stream: TextIO, limit: int) -> Iterator[str | None]:
    """The lines of a stream, with None for each that is longer than the limit."""
    while line := stream.readline(limit + 1):
        if len(line) <= limit or line.endswith("\n"):
            yield line
            continue
        yield None
        while line and not line.endswith("\n"):
            line = stream.readline(1 << 16)


class LineLoop:
    """While it waits for a line, a thread of its own passes on what the devices report."""

    def __init__(self, shell: Shell, scheduler: InlineScheduler, inbox: Inbox) -> None:
        self._shell = shell
        self._scheduler = scheduler
        self._inbox = inbox
        self._at_work = threading.Lock()
        self._posted = threading.Event()
        self._ended = False

    def wait_briefly(self, finished: threading.Event) -> None:
        """A script gets a device's answer before its next line, unless that device is stuck."""
        finished.wait(SCRIPT_PATIENCE)
        self._inbox.drain()

    def run(self, open_input: Callable[[], TextIO]) -> None:
        """Obey each line until the shell is done or the input ends."""
        shell = self._shell
        self._scheduler.drain()
        # Opening a pipe waits for its first bytes, which a game of bots alone doesn't need.
        if shell.done:
            return
        lines = limited_lines(open_input(), LINE_LIMIT)
        self._inbox.wake = self._posted.set
        self._posted.set()
        threading.Thread(target=self._pass_on_reports, daemon=True).start()
        try:
            while not shell.done:
                line = next(lines, "")
                with self._at_work:
                    self._obey(line)
        finally:
            with self._at_work:
                self._ended = True
                self._posted.set()

    def _obey(self, line: str | None) -> None:
        shell = self._shell
        if line is None:
            shell.perform(lambda: shell.announcer.refuse(too_long()))
        elif line:
            shell.enter(line)
        else:
            shell.quit()
        self._scheduler.drain()

    def _pass_on_reports(self) -> None:
        while self._posted.wait():
            # If the terminal has gone, the next line or its answer ends the game.
            with self._at_work, suppress(OSError):
                self._posted.clear()
                if self._ended or self._shell.done:
                    return
                self._inbox.drain()
