"""Reads keys and draws the screen, on prompt_toolkit."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress

from prompt_toolkit.application import Application
from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import DummyOutput

from labyrinthus_access.ui.shell.shell import Shell
from labyrinthus_access.ui.widgets.entry import Entry

from .bursts import CONTROL_ALONE, UnmarkedPaste, take_rest_of_key
from .outlet import TerminalOutlet
from .scheduling import Inbox
from .screen import Screen

# How long an Escape waits to see whether it begins an arrow key.
ESCAPE_WAIT = 0.015

_RENAMED = {
    " ": "space",
    "c-m": "enter",
    "c-j": "enter",
    "c-i": "tab",
    "c-h": "backspace",
    "c-d": "c-c",
    "<sigint>": "c-c",
}
_NOT_KEYS = (Keys.CPRResponse, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent, Keys.Ignore)


def _console() -> Input | None:
    if sys.platform == "win32":
        from .windows_input import windows_input

        return windows_input()
    return None


class Keyboard:
    """It runs until the shell is done, the screen has to open or close, or the game is stopped."""

    def __init__(
        self, shell: Shell, outlet: TerminalOutlet, inbox: Inbox, press: Callable[[str], None]
    ) -> None:
        self._shell = shell
        self._press = press
        self._outlet = outlet
        self._inbox = inbox
        self._screen = Screen(shell) if outlet.display == "screen" else None
        self._paste = UnmarkedPaste()
        self._suspending = False
        bindings = KeyBindings()
        # Eager bindings act at once, and win over the editing keys that come with the library.
        for key in Keys:
            if key not in _NOT_KEYS:
                bindings.add(key, eager=True)(self._on_key)
        self._app: Application[None] = Application(
            layout=self._screen.layout if self._screen else None,
            style=self._screen.style if self._screen else None,
            output=None if self._screen else DummyOutput(),
            input=_console(),
            key_bindings=bindings,
            full_screen=bool(self._screen),
            include_default_pygments_style=False,
            # Elsewhere a signal tells of a new size, and polling would wake an idle game.
            terminal_size_polling_interval=0.5
            if sys.platform == "win32" and self._screen
            else None,
        )
        self._app.ttimeoutlen = ESCAPE_WAIT

    def run(self) -> None:
        with self._outlet.holding_text() if self._screen else nullcontext():
            self._app.run(pre_run=self._start)
        if sys.platform != "win32" and self._suspending:
            signal.raise_signal(signal.SIGTSTP)

    def _follow_job_control(self, loop: asyncio.AbstractEventLoop) -> None:
        """The shell takes the terminal while the game is stopped, so it is set up anew after."""

        def leave(*, suspending: bool) -> None:
            self._suspending |= suspending
            if not self._app.is_done:
                self._app.exit()

        if sys.platform != "win32":
            with suppress(RuntimeError):  # Only the main thread gets signals.
                loop.add_signal_handler(signal.SIGTSTP, lambda: leave(suspending=True))
                loop.add_signal_handler(signal.SIGCONT, lambda: leave(suspending=False))

    def _start(self) -> None:
        loop = asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # The loop has just closed, and the next one will look.
                loop.call_soon_threadsafe(self._do, self._inbox.drain)

        self._inbox.wake, self._outlet.on_refresh = wake, self._redraw
        self._follow_job_control(loop)
        wake()
        # The library gathers its bindings at the first key, which would make that key slow.
        self._app.key_processor.feed(KeyPress(Keys.Ignore))
        loop.call_soon(self._app.key_processor.process_keys)

    def _on_key(self, event: KeyPressEvent) -> None:
        key, waiting = event.key_sequence[0].key, event.key_processor.input_queue
        if key == Keys.BracketedPaste:
            self._do(lambda: self._shell.paste(event.data))
        elif (text := self._paste.take(event.data, waiting)) is not None:
            if text:
                self._do(lambda: self._shell.paste(text))
        elif key == CONTROL_ALONE and sys.platform == "win32":
            self._do(self._shell.hush)
        elif key not in _NOT_KEYS:
            name = key.value if isinstance(key, Keys) else key
            if not name.isprintable() or (key == Keys.Escape and self._begins_a_key(event)):
                name = "unknown"
            self._do(lambda: self._press(_RENAMED.get(name, name)))

    def _begins_a_key(self, escape: KeyPressEvent) -> bool:
        typing = isinstance(self._shell.modes.top, Entry)
        return take_rest_of_key(escape.data, escape.key_processor.input_queue, typing=typing)

    def _do(self, task: Callable[[], None]) -> None:
        if self._shell.done:
            return
        try:
            task()
            self._end_if_need_be()
        except Exception as error:
            self._shell.done = True
            if not self._app.is_done:
                self._app.exit(exception=error)

    def _end_if_need_be(self) -> None:
        changed = (self._outlet.display == "screen") != bool(self._screen)
        if (self._shell.done or changed) and not self._app.is_done:
            self._app.exit()

    def _redraw(self) -> None:
        if self._screen:
            self._screen.outdate()
            self._app.invalidate()
