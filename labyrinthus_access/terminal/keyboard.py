"""Reads keys and draws the screen, on prompt_toolkit."""

import asyncio
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress

from prompt_toolkit.application import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import DummyOutput

from labyrinthus_access.ui.shell.shell import Shell
from labyrinthus_access.ui.widgets.entry import LINE_LIMIT

from .outlet import TerminalOutlet
from .scheduling import Inbox
from .screen import Screen

# How long an Escape waits to see whether it begins an arrow key.
ESCAPE_WAIT = 0.015
PASTE_GAP = 0.25
PASTE_VARIETY = 12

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


class Keyboard:
    """It runs until the shell is done, or until the screen has to open or close."""

    def __init__(self, shell: Shell, outlet: TerminalOutlet, inbox: Inbox) -> None:
        self._shell = shell
        self._outlet = outlet
        self._inbox = inbox
        self._screen = Screen(shell) if outlet.display == "screen" else None
        self._pasting_until = 0.0
        bindings = KeyBindings()
        # Eager bindings act at once, and win over the editing keys that come with the library.
        for key in Keys:
            if key not in _NOT_KEYS:
                bindings.add(key, eager=True)(self._on_key)
        self._app: Application[None] = Application(
            layout=self._screen.layout if self._screen else None,
            style=self._screen.style if self._screen else None,
            output=None if self._screen else DummyOutput(),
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

    def _start(self) -> None:
        loop = asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # The loop has just closed, and the next one will look.
                loop.call_soon_threadsafe(self._do, self._inbox.drain)

        self._inbox.wake, self._outlet.on_refresh = wake, self._redraw
        wake()
        # The library gathers its bindings at the first key, which would make that key slow.
        self._app.key_processor.feed(KeyPress(Keys.Ignore))
        loop.call_soon(self._app.key_processor.process_keys)

    def _on_key(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        if key == Keys.BracketedPaste:
            self._do(lambda: self._shell.paste(event.data))
        elif self._swallow_paste(event):
            return
        elif key not in _NOT_KEYS:
            name = key.value if isinstance(key, Keys) else key
            name = name if name.isprintable() else "unknown"
            self._do(lambda: self._shell.press(_RENAMED.get(name, name)))

    def _swallow_paste(self, event: KeyPressEvent) -> bool:
        """Without the screen, the terminal doesn't mark a paste, and it would act as keys."""
        waiting, going_on = event.key_processor.input_queue, time.monotonic() < self._pasting_until
        if not going_on:
            if len(waiting) < LINE_LIMIT:
                return False
            text = event.data + "".join(press.data for press in waiting)
            # A held key has no variety, and text has no arrows.
            if "\x1b" in text or len(set(text)) < PASTE_VARIETY:
                return False
            self._do(lambda: self._shell.paste(text))
        waiting.clear()
        self._pasting_until = time.monotonic() + PASTE_GAP
        return True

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
