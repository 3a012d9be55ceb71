"""Reads the Windows console so that the Control key is seen by itself."""

import sys
from collections.abc import Iterator
from ctypes.wintypes import DWORD
from typing import Any

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from .bursts import CONTROL_ALONE, PASTE_VARIETY

assert sys.platform == "win32"

from prompt_toolkit.input.win32 import ConsoleInputReader, Win32Input  # noqa: E402

KEY_EVENT = 1
VK_CONTROL = 0x11


class _Reader(ConsoleInputReader):
    _control_is_down = False

    def _get_keys(self, read: DWORD, input_records: Any) -> Iterator[KeyPress]:
        for record in input_records[: read.value]:
            event = record.Event.KeyEvent
            if record.EventType != KEY_EVENT:
                continue
            if event.VirtualKeyCode == VK_CONTROL:
                # A held key repeats, and would cut off the answer to Control with a letter.
                if event.KeyDown and not self._control_is_down:
                    yield KeyPress(CONTROL_ALONE, "")
                self._control_is_down = bool(event.KeyDown)
            elif event.KeyDown:
                yield from self._event_to_key_presses(event)

    @staticmethod
    def _is_paste(keys: list[KeyPress]) -> bool:
        """The library would take Space and Enter for a paste, if they came while it was busy."""
        return len({key.data for key in keys if not isinstance(key.key, Keys)}) >= PASTE_VARIETY


def windows_input() -> Win32Input:
    """It reads key codes. The escape sequences of newer consoles have none for Control."""
    console = Win32Input()
    console._use_virtual_terminal_input = False
    console.console_input_reader = _Reader()
    return console
